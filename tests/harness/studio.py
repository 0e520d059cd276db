"""Shapes and measures for models in studio light."""

from __future__ import annotations

from pathlib import Path

import numpy as np

from .compare import MAGENTA, blur, cracks, erode, error
from .models import box, triangles, write
from .reference import Array

EMPTY_STAGE = (f"--background={MAGENTA}", "--shadow=none", "--stage=600x400")
# Seen level and from the front, with nothing else on the stage.
BARE = (*EMPTY_STAGE, "--yaw=0", "--pitch=0", "--size=300")


def ball(around: int = 32, down: int = 16) -> Array:
    """The triangles of a unit sphere, with UVs."""
    u, v = np.meshgrid(np.linspace(0, 1, around + 1), np.linspace(0, 1, down + 1))
    ring, y = np.sin(np.pi * v), np.cos(np.pi * v)
    x, z = ring * np.cos(2 * np.pi * u), ring * np.sin(2 * np.pi * u)
    return triangles(np.stack([x, y, z, u, v], -1))


def dumbbell(folder: Path) -> Path:
    """Two parts, each of which covers the other from some side."""
    return write(folder / "bell.obj", ("Kd 0.6 0.6 0.6", ball(24, 12)),
                 ("Kd 0.8 0.2 0.1", box((1.8, 0.3, 0.2), (0.8, 0.8, 0.8))))


def write_stl(path: Path, corners: Array) -> Path:
    records = np.zeros(len(corners), [("normal", "<f4", 3), ("at", "<f4", (3, 3)), ("", "<u2")])
    records["at"] = corners[..., :3].round(6) + 0.0
    path.write_bytes(bytes(80) + len(corners).to_bytes(4, "little") + records.tobytes())
    return path


def outline(picture: Array) -> Array:
    """Where the magenta background does not show."""
    return np.asarray(np.abs(picture - (255, 0, 255)).sum(-1) > 60)


def assert_same_view(seen: Array, wanted: Array) -> None:
    inside = outline(wanted)
    off, leaks = error(seen, wanted, inside), cracks(seen, wanted, erode(inside, 1))
    assert off < 3 and leaks < 0.2, f"error {off:.2f}/255, cracks {leaks:.2f}%"


def kinks(picture: Array, inside: Array) -> float:
    """How sharply the shading bends, at the worst hundredth of the pixels: facets' edges."""
    grey = blur(picture, 2)[..., 1]
    bend = sum(np.roll(grey, step, axis) - grey for step in (1, -1) for axis in (0, 1))
    return float(np.percentile(np.abs(bend)[inside], 99))
