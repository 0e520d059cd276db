"""The ray caster's models: a reader for clean OBJ files, and their picture."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from .reference import Array, Light, View, load, orientation, pixel_rays, sample, shrink, unit


@dataclass(frozen=True)
class Triangle:
    corners: Array  # 3 x 3 in the model's own axes, y up
    uvs: Array | None
    paint: Array  # an RGB colour, or an image


def load_obj(path: Path) -> list[Triangle]:
    """Read a clean OBJ file whose faces are convex."""
    points, uvs, triangles = [], [], []
    paints: dict[str, Array] = {}
    paint = grey = np.full(3, 204.0)
    for word, *rest in filter(None, map(str.split, path.read_text("latin-1").splitlines())):
        if word == "v":
            points.append([float(n) for n in (rest + ["0"])[:3]])
        elif word == "vt":
            uvs.append([float(n) for n in rest[:2]])
        elif word == "mtllib":
            paints |= load_mtl(path.parent / " ".join(rest))
        elif word == "usemtl":
            paint = paints.get(" ".join(rest), grey)
        elif word == "f":
            refs = [[int(n) - (int(n) > 0) for n in r.split("/")[:2] if n] for r in
                    (r.split("//")[0] for r in rest)]
            for fan in ([refs[0], b, c] for b, c in zip(refs[1:], refs[2:])):
                mapped = np.array([uvs[r[1]] for r in fan]) if paint.ndim == 3 else None
                triangles.append(Triangle(np.array([points[r[0]] for r in fan]), mapped, paint))
    return triangles


def load_mtl(path: Path) -> dict[str, Array]:
    paints: dict[str, Array] = {}
    for word, *rest in filter(None, map(str.split, path.read_text("latin-1").splitlines())):
        if word == "newmtl":
            name = " ".join(rest)
        elif word == "Kd" and name not in paints:
            paints[name] = 255 * np.array(rest[:3], float)
        elif word == "map_Kd":
            paints[name] = load(path.parent / " ".join(rest).replace("\\", "/"))
    return paints


def mesh(triangles: list[Triangle], view: View, light: Light) -> tuple[Array, Array]:
    """The picture of a flat-shaded mesh without its back faces, and the mask that it covers."""
    corners = np.array([t.corners for t in triangles])
    low, high = corners.min((0, 1)), corners.max((0, 1))
    corners = (corners - (low + high) / 2) * [1, -1, 1] * view.size / (high - low).max()
    rays = pixel_rays(view.stage, view.perspective, 2)
    eye = np.array([0, 0, view.perspective])
    picture, depth = np.zeros(rays.shape), np.full(rays.shape[:2], np.inf)
    for triangle, p in zip(triangles, corners @ orientation(view).T):
        normal = np.cross(p[2] - p[0], p[1] - p[0])
        if normal @ (eye - p[0]) <= 1e-9:
            continue
        screen = 2 * (p[:, :2] * view.perspective / (view.perspective - p[:, 2:])) + view.stage
        (x0, y0), (x1, y1) = screen.min(0).clip(0).astype(int), screen.max(0).clip(0).astype(int)
        box = np.s_[y0:y1 + 1, x0:x1 + 1]
        weights = rays[box] @ np.linalg.inv(p - eye)
        reach = 1 / weights.sum(-1)
        front = (weights >= -1e-12).all(-1) & (reach < depth[box])
        paint = triangle.paint
        if triangle.uvs is not None:
            u, v = ((weights[front] * reach[front, None]) @ triangle.uvs).T
            paint = sample(paint, u, 1 - v, repeat=True)
        picture[box][front] = (paint * sum(light.terms(unit(normal)))).clip(0, 255)
        depth[box][front] = reach[front]
    return shrink(picture, 2), shrink(np.isfinite(depth)[..., None], 2)[..., 0] == 1
