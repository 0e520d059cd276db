"""The ray caster's sphere, and places on it."""

from __future__ import annotations

import numpy as np

from .reference import Array, Light, Texture, View, orientation, pixel_rays, shrink, unit

BARE = ("--background=#ff00ff", "--atmosphere=none", "--sky=plain")


def place(latitude: float, longitude: float) -> Array:
    north, east = np.radians([latitude, longitude])
    return np.array([np.cos(north) * np.sin(east), -np.sin(north), np.cos(north) * np.cos(east)])


def on_stage(view: View, direction: Array) -> tuple[int, int]:
    """The row and the column at which a point of the surface is seen."""
    x, y, z = orientation(view) @ direction * view.size / 2
    nearness = view.perspective / (view.perspective - z)
    return int(view.stage[1] / 2 + y * nearness), int(view.stage[0] / 2 + x * nearness)


def sphere(day: Texture, view: View, light: Light, *, water: Texture | None = None,
           night: Texture | None = None) -> tuple[Array, Array]:
    """The picture of a globe on magenta, and the mask of the pixels that it covers."""
    rays = unit(pixel_rays(view.stage, view.perspective, 2))
    distance = 2 * view.perspective / view.size
    nearest = -rays[..., 2] * distance
    depth_squared = 1 - (distance ** 2 - nearest ** 2)
    hit = depth_squared > 0
    normals = rays[hit] * (nearest[hit] - np.sqrt(depth_squared[hit]))[:, None] + (0, 0, distance)
    points = normals @ orientation(view)
    matte, shine = (term[:, None] for term in light.terms(normals))
    color = day(points) * matte
    if night:
        color += night(points) * (-5 * normals @ light.direction()).clip(0, 1)[:, None]
    color = color.clip(0, 255)
    picture = np.broadcast_to([255.0, 0, 255], rays.shape).copy()
    picture[hit] = color + shine.clip(0, 1) * (water(points) / 255 if water else 1) * (255 - color)
    return shrink(picture, 2), shrink(hit[..., None], 2)[..., 0] == 1
