"""Models that tests and benchmarks make for themselves, as OBJ files."""

from __future__ import annotations

import itertools
import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from .compare import save
from .reference import Array
from .samples import pattern

SUFFIXES = ".obj", ".glb", ".gltf", ".stl", ".ply"
SQUARE = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], float)


def write(path: Path, *parts: tuple[str, Sequence[Array] | Array]) -> Path:
    """Each part is a material's MTL lines and its polygons, with corners x y z or x y z u v."""
    lines, materials = [f"mtllib {path.stem}.mtl"], []
    for n, (material, polygons) in enumerate(parts):
        materials.append(f"newmtl m{n}\n{material}\n")
        lines.append(f"usemtl m{n}")
        for polygon in polygons:
            for x, y, z, u, v, *_ in np.pad(polygon, ((0, 0), (0, 2))):
                lines.append(f"v {x:.5f} {y:.5f} {z:.5f}\nvt {u:.5f} {v:.5f}")
            lines.append("f " + " ".join(f"{i}/{i}" for i in range(-len(polygon), 0)))
    path.with_suffix(".mtl").write_text("".join(materials))
    path.write_text("\n".join(lines) + "\n")
    return path


def box(centre: Sequence[float], size: Sequence[float], steps: int = 1) -> Array:
    """Outward quads with UVs, steps by steps on each side."""
    quads = []
    for axis, sign, *cell in itertools.product(range(3), (1, -1), range(steps), range(steps)):
        uvs = ((SQUARE + cell) / steps)[::sign]
        points = np.roll(np.c_[np.full(4, sign / 2), uvs - 0.5], axis, 1)
        quads.append(np.c_[points * size + centre, uvs])
    return np.array(quads)


def triangles(grid: Array) -> Array:
    a, b, c, d = grid[:-1, :-1], grid[:-1, 1:], grid[1:, 1:], grid[1:, :-1]
    return np.asarray(np.stack([a, b, c, a, c, d], 2).reshape(-1, 3, grid.shape[-1]))


def boulder(around: int = 40, down: int = 25) -> Array:
    """A rough ball of 2 · around · down triangles with UVs, no two of them in one plane."""
    u, v = np.meshgrid(np.linspace(0, 1, around + 1), np.linspace(0, 1, down + 1))
    lon, lat = 2 * np.pi * u, 0.05 + (np.pi - 0.1) * v
    radius = np.random.default_rng(1).uniform(126, 130, u.shape)
    radius[:, -1] = radius[:, 0]
    ring, y = radius * np.sin(lat), radius * np.cos(lat)
    return triangles(np.stack([ring * np.cos(lon), y, ring * np.sin(lon), u, v], -1))


def torus(around: int = 12, across: int = 6) -> Array:
    """An upright, twisted ring: it hides parts of itself, and no fixed order is exact for it."""
    u, v = np.meshgrid(np.linspace(0, 1, around + 1), np.linspace(0, 1, across + 1))
    big, small = 2 * np.pi * u, 2 * np.pi * (v + 2 * u / across)
    reach, z = 1 + 0.4 * np.cos(small), 0.4 * np.sin(small)
    return triangles(np.stack([reach * np.cos(big), reach * np.sin(big), z, u, v], -1))


def texture(folder: Path) -> str:
    """Writes a picture, and returns the MTL line that names it."""
    save(folder / "paint.png", pattern(256, 256))
    return "map_Kd paint.png"


def toy(folder: Path) -> Path:
    """A textured ring, a textured slab that runs through it, and a plain bar through both."""
    paint = texture(folder)
    return write(folder / "toy.obj", (paint, torus()), (paint, box((0, -0.9, 0), (2, 0.4, 1.6))),
                 ("Kd 0.9 0.7 0.2", box((0.3, -0.2, 0.1), (0.3, 2.2, 0.5))))


def given() -> list[Path]:
    """The model files under the folder that $MODELS names."""
    folder = os.environ.get("MODELS")
    found = Path(folder).resolve().rglob("*") if folder else ()
    return sorted(path for path in found if path.suffix in SUFFIXES)
