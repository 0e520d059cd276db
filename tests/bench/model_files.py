"""How the time and memory to convert a model grow with its size."""

import os
import subprocess
import tempfile
from pathlib import Path

import numpy as np

from harness.program import PROGRAM

SIDES = 224, 448, 708  # a torus has twice the square of this many triangles


def write_torus(path: Path, side: int) -> None:
    steps = np.arange(side)
    around, through = np.meshgrid(steps * 2 * np.pi / side, steps * 2 * np.pi / side)
    tube = 0.4 + 0.05 * np.sin(7 * around) * np.cos(5 * through)
    reach = 1 + tube * np.cos(through)
    points = np.stack([reach * np.cos(around), reach * np.sin(around), tube * np.sin(through)], -1)
    a = np.arange(1, side * side + 1).reshape(side, side)
    b, c, d = np.roll(a, -1, 1), np.roll(a, (-1, -1), (0, 1)), np.roll(a, -1, 0)
    with path.open("w", encoding="ascii") as file:
        np.savetxt(file, points.reshape(-1, 3), "v %.6f %.6f %.6f")
        np.savetxt(file, np.stack([a, b, c, a, c, d], -1).reshape(-1, 3), "f %d %d %d")


def write_cylinder(path: Path, sides: int) -> None:
    """Four triangles to a side, with a fan for each cap."""
    angles = np.repeat(np.arange(sides) * 2 * np.pi / sides, 2)
    rims = np.c_[np.cos(angles), np.tile([0, 2], sides), np.sin(angles)]
    a = 3 + 2 * np.arange(sides)
    b, low = np.roll(a, -1), np.ones_like(a)
    faces = [a, a + 1, b + 1, a, b + 1, b, low, a, b, low + 1, b + 1, a + 1]
    with path.open("w", encoding="ascii") as file:
        np.savetxt(file, np.vstack([[0, 0, 0], [0, 2, 0], rims]), "v %.6f %.6f %.6f")
        np.savetxt(file, np.stack(faces, -1).reshape(-1, 3), "f %d %d %d")


def convert(path: Path) -> tuple[float, float]:
    """Processor seconds, and peak megabytes."""
    with subprocess.Popen([PROGRAM, "mesh", path, "-q"], stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        raise RuntimeError(f"litcube could not convert {path}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1000


def main() -> None:
    print("| Triangles | OBJ, MB | Processor time, s | Peak memory, MB | Memory / file |")
    print("|--:|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "torus.obj")
        for side in SIDES:
            write_torus(path, side)
            size, (seconds, peak) = path.stat().st_size / 1e6, convert(path)
            print(f"| {2 * side * side:,} | {size:.0f} | {seconds:.1f} | {peak:.0f} "
                  f"| {peak / size:.1f} |")
        write_torus(path, 316)
        torus_seconds = convert(path)[0]
        write_cylinder(path, 50_000)
        print("\nA fan-capped cylinder of 200,000 slivers takes "
              f"{convert(path)[0] / torus_seconds:.1f} times as long as a torus of as many.")


if __name__ == "__main__":
    main()
