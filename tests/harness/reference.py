"""What a litcube page must look like: a ray caster that shares no code with the program.

Vectors use CSS axes (x right, y down, z toward the viewer), angles are degrees, and colours are
sRGB values from 0 to 255, multiplied as they stand because CSS filters do the same.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

Array = NDArray[Any]
Texture = Callable[[Array], Array]  # points on the cube [-1, 1]^3 -> RGB

# Outward normal, then the directions of the image's right and of its down, seen from outside.
FACES = {
    "front": ((0, 0, 1), (1, 0, 0), (0, 1, 0)),
    "right": ((1, 0, 0), (0, 0, -1), (0, 1, 0)),
    "back": ((0, 0, -1), (-1, 0, 0), (0, 1, 0)),
    "left": ((-1, 0, 0), (0, 0, 1), (0, 1, 0)),
    "top": ((0, -1, 0), (1, 0, 0), (0, 0, 1)),
    "bottom": ((0, 1, 0), (1, 0, 0), (0, 0, -1)),
}
MATERIAL = ("ambient", "diffuse", "specular", "shininess")


@dataclass(frozen=True)
class View:
    yaw: float = 0
    pitch: float = 0
    roll: float = 0
    order: str = "zxy"
    size: float = 200
    perspective: float = 1000
    stage: tuple[int, int] = (600, 400)

    def flags(self) -> list[str]:
        return [f"--yaw={self.yaw}", f"--pitch={self.pitch}", f"--roll={self.roll}",
                f"--order={self.order}", f"--size={self.size}",
                f"--perspective={self.perspective}", "--stage={}x{}".format(*self.stage)]

    def hooks(self) -> dict[str, str]:
        return {f"--lc-{name}": f"{getattr(self, name)}deg" for name in ("yaw", "pitch", "roll")}


@dataclass(frozen=True)
class Light:
    azimuth: float = 45
    elevation: float = 30
    ambient: float = 0.3
    diffuse: float = 0.5
    specular: float = 1
    shininess: float = 20

    def flags(self) -> list[str]:
        return [f"--light={self.azimuth},{self.elevation}",
                *(f"--{name}={getattr(self, name)}" for name in MATERIAL)]

    def hooks(self) -> dict[str, str]:
        return {"--lc-light-azimuth": f"{self.azimuth}deg",
                "--lc-light-elevation": f"{self.elevation}deg",
                **{f"--lc-{name}": str(getattr(self, name)) for name in MATERIAL}}

    def direction(self) -> Array:
        az, el = np.radians([self.azimuth, self.elevation])
        return np.array([np.sin(az) * np.cos(el), -np.sin(el), np.cos(az) * np.cos(el)])

    def terms(self, normals: Array) -> tuple[Array, Array]:
        """Phong's ambient plus diffuse term, and its specular term, for normals in view space."""
        light = self.direction()
        n_dot_l = normals @ light
        r_dot_v = 2 * n_dot_l * normals[..., 2] - light[2]
        shine = self.specular * np.maximum(0, r_dot_v) ** self.shininess * (n_dot_l > 0)
        return self.ambient + self.diffuse * np.maximum(0, n_dot_l), shine


def rotate(axis: str, degrees: float) -> Array:
    """The matrix of CSS's rotateX(), rotateY() or rotateZ()."""
    c, s = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return np.array({
        "x": [[1, 0, 0], [0, c, -s], [0, s, c]],
        "y": [[c, 0, s], [0, 1, 0], [-s, 0, c]],
        "z": [[c, -s, 0], [s, c, 0], [0, 0, 1]],
    }[axis])


def orientation(view: View) -> Array:
    angle = {"x": view.pitch, "y": view.yaw, "z": view.roll}
    a, b, c = (rotate(axis, angle[axis]) for axis in view.order)
    return a @ b @ c


def load(path: Path) -> Array:
    return np.asarray(ImageOps.exif_transpose(Image.open(path)).convert("RGB"), float)


def sample(image: Array, u: Array, v: Array, repeat: bool = False) -> Array:
    """Bilinear lookup, with u and v from 0 to 1 across the image."""
    def neighbours(position: Array, count: int) -> tuple[Array, Array, Array]:
        at = position * count - 0.5
        low = np.floor(at).astype(int)
        first, second = (n % count if repeat else n.clip(0, count - 1) for n in (low, low + 1))
        return first, second, (at - low)[..., None]

    (x0, x1, across), (y0, y1, down) = neighbours(u, image.shape[1]), neighbours(v, image.shape[0])
    upper, lower = (image[y, x0] * (1 - across) + image[y, x1] * across for y in (y0, y1))
    return np.asarray(upper * (1 - down) + lower * down)


def unit(vectors: Array) -> Array:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True))


def face_normals(points: Array) -> Array:
    return np.where(np.arange(3) == np.abs(points).argmax(-1)[..., None], np.sign(points), 0)


def equirect(image: Array) -> Texture:
    def texture(points: Array) -> Array:
        x, y, z = np.moveaxis(unit(points), -1, 0)
        return sample(image, np.arctan2(x, z) / (2 * np.pi) + 0.5, np.arcsin(y) / np.pi + 0.5)

    return texture


def six(images: dict[str, Array]) -> Texture:
    def texture(points: Array) -> Array:
        out, normals = np.zeros(points.shape), face_normals(points)
        for name, (normal, right, down) in FACES.items():
            on = normals @ normal > 0.5
            u, v = ((points[on] @ axis + 1) / 2 for axis in (right, down))
            out[on] = sample(images[name], u, v)
        return out

    return texture


def pixel_rays(stage: tuple[int, int], distance: float, samples: float) -> Array:
    width, height = stage
    xs = (np.arange(round(width * samples)) + 0.5) / samples - width / 2
    ys = (np.arange(round(height * samples)) + 0.5) / samples - height / 2
    x, y = np.meshgrid(xs, ys)
    return np.stack([x, y, np.full_like(x, -distance)], -1)


def shrink(image: Array, samples: float) -> Array:
    if samples <= 1:
        return image
    n = int(samples)
    blocks = image.reshape(image.shape[0] // n, n, image.shape[1] // n, n, -1)
    return np.asarray(blocks.mean((1, 3)))


def cube(texture: Texture, view: View, light: Light, *, globe: bool = False,
         water: Texture | None = None, night: Texture | None = None,
         samples: float = 2) -> tuple[Array, Array]:
    """The picture of a cube, and the mask of the pixels that it covers."""
    matrix = orientation(view)
    eye = np.array([0, 0, view.perspective]) @ matrix / (view.size / 2)
    rays = pixel_rays(view.stage, view.perspective, samples) @ matrix + 1e-12
    low, high = (-1 - eye) / rays, (1 - eye) / rays
    enter = np.minimum(low, high).max(-1)
    hit = enter < np.maximum(low, high).min(-1)
    points = eye + rays[hit] * enter[hit, None]
    normals = (unit(points) if globe else face_normals(points)) @ matrix.T
    matte, shine = (term[:, None] for term in light.terms(normals))
    glint = water or globe
    colour = texture(points) * (matte if glint else matte + shine)
    if night:
        colour += night(points) * np.clip(-5 * (normals @ light.direction()), 0, 1)[:, None]
    if glint:
        cover = shine.clip(0, 1) * (water(points) / 255 if water else 1)
        colour += cover * (255 - colour.clip(0, 255))
    picture = np.zeros(rays.shape)
    picture[hit] = colour.clip(0, 255)
    return shrink(picture, samples), shrink(hit[..., None], samples)[..., 0] == 1


def panorama(image: Array, yaw: float, pitch: float, fov: float,
             stage: tuple[int, int], samples: float = 2) -> Array:
    """The view from the middle of an equirectangular image; fov is horizontal."""
    rays = pixel_rays(stage, stage[0] / 2 / np.tan(np.radians(fov) / 2), samples) * [1, 1, -1]
    return shrink(equirect(image)(rays @ (rotate("y", yaw) @ rotate("x", pitch)).T), samples)
