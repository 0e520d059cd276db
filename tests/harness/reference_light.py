"""The ray caster's cube under a lamp, a tint, Blinn's highlight or relief."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from . import reference
from .reference import Array, Light, Texture, View, face_normals, unit

UNLIT = Light(ambient=1, diffuse=0, specular=0)


def dot(a: Array, b: Array) -> Array:
    return np.asarray((a * b).sum(-1, keepdims=True))


def cube(texture: Texture, view: View, light: Light, *, globe: bool = False, blinn: bool = False,
         distance: float = 0, tint: tuple[int, int, int] = (255, 255, 255),
         bend: Callable[[Array, Array], Array] | None = None) -> tuple[Array, Array]:
    """`bend(points, normals)` gives the normals for diffuse light, in the cube's axes."""
    matrix = reference.orientation(view)

    def shaded(points: Array) -> Array:
        smooth = unit(points) if globe else face_normals(points)
        bent = unit(bend(points, smooth)) if bend else smooth
        to_light, to_eye = light.direction(), np.array([0.0, 0, 1])
        if distance:
            centres = face_normals(points) @ matrix.T * view.size / 2
            to_light = unit(distance * to_light - centres)
            to_eye = unit(view.perspective * to_eye - centres)
        normals = smooth @ matrix.T
        facing = dot(normals, to_light)
        aligned = (dot(normals, unit(to_light + to_eye)) if blinn
                   else dot(2 * facing * normals - to_light, to_eye))
        shine = light.specular * aligned.clip(0) ** light.shininess * (facing > 0)
        matte = light.ambient + light.diffuse * dot(bent @ matrix.T, to_light).clip(0)
        color = texture(points) * tint / 255
        if not globe:
            return np.asarray(color * (matte + shine))
        color = (color * matte).clip(0, 255)
        return np.asarray(color + shine.clip(0, 1) * (tint - color))

    return reference.cube(shaded, view, UNLIT)


def painted_on(texture: reference.Texture, view: reference.View,
               light: reference.Light) -> reference.Texture:
    """A cube's texture with the light of one pose painted into it."""
    def painted(points: reference.Array) -> reference.Array:
        matte, shine = light.terms(reference.face_normals(points) @ reference.orientation(view).T)
        return np.asarray(texture(points) * (matte + shine)[:, None])

    return painted
