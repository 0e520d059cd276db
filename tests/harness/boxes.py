"""A package's six pictures, and what the ray caster makes of a box."""

from __future__ import annotations

from pathlib import Path

import numpy as np

from . import reference, samples
from .compare import save
from .reference import FACES, Array, Light, View

EDGES = (120, 180, 48)
EVEN_LIGHT = Light(-10, 20, ambient=0.68, diffuse=0.4, specular=0)


def package(folder: Path) -> tuple[Path, reference.Texture]:
    """Write the faces of a box of EDGES; return the folder and their texture."""
    images = {name: samples.pattern(abs(np.dot(right, EDGES)), abs(np.dot(down, EDGES)), seed)
              for seed, (name, (_, right, down)) in enumerate(FACES.items())}
    for name, image in images.items():
        save(folder / f"{name}.png", image)
    return folder, reference.six(images)


def box(texture: reference.Texture, view: View, light: Light) -> tuple[Array, Array]:
    """The picture of a box of EDGES, black around it, and its outline."""
    turn = reference.orientation(view)
    half = np.array(EDGES) / max(EDGES) * view.size / 2
    eye = np.array([0, 0, view.perspective]) @ turn / half
    rays = reference.pixel_rays(view.stage, view.perspective, 1) @ turn / half
    planes = (np.array([-1, 1])[:, None, None, None] - eye) / rays
    near, far = planes.min(0).max(-1), planes.max(0).min(-1)
    mask = near < far
    points = (eye + near[..., None] * rays)[mask]
    matte, shine = light.terms(reference.face_normals(points) @ turn.T)
    picture = np.zeros(rays.shape)
    picture[mask] = (texture(points) * (matte + shine).reshape(-1, 1)).clip(0, 255)
    return picture, mask
