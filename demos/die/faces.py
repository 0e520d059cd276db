"""Writes the six faces of a die into colour/, and their heights into height/."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Array = NDArray[np.float64]

SIZE = 512
PIP_RADIUS, PIP_SPACING, BEVEL = 0.17, 0.48, 0.12
LACQUER, IVORY = np.array([214, 24, 48]), np.array([255, 248, 230])
# Opposite faces add up to seven.
COUNTS = {"front": 5, "back": 2, "right": 3, "left": 4, "top": 1, "bottom": 6}


def pips(count: int) -> list[tuple[int, int]]:
    pairs = [(1, -1), (1, 1), (1, 0)][:count // 2]
    return [(0, 0)] * (count % 2) + pairs + [(-x, -y) for x, y in pairs]


def save(path: Path, pixels: Array) -> None:
    path.parent.mkdir(exist_ok=True)
    Image.fromarray(pixels.round().astype(np.uint8)).save(path)


def main() -> None:
    steps = (np.arange(SIZE) + 0.5) * 2 / SIZE - 1
    x, y = np.meshgrid(steps, steps)
    bevel = sum(((np.abs(axis) - 1 + BEVEL) / BEVEL).clip(0) ** 2 for axis in (x, y))
    lacquer = LACQUER * (1 - 0.1 * (x * x + y * y))[..., None]
    for name, count in COUNTS.items():
        reach = np.min([np.hypot(x - PIP_SPACING * across, y - PIP_SPACING * down)
                        for across, down in pips(count)], axis=0) / PIP_RADIUS
        paint = ((0.94 - reach) * PIP_RADIUS * SIZE / 2 + 0.5).clip(0, 1)[..., None]
        save(Path(f"colour/{name}.png"), lacquer + paint * (IVORY - lacquer))
        save(Path(f"height/{name}.png"), 255 - 120 * bevel - 150 * (1 - reach**2).clip(0))


if __name__ == "__main__":
    main()
