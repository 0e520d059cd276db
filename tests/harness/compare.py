"""How far a screenshot is from the ray caster's picture."""

from __future__ import annotations

from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

from . import ROOT
from .reference import Array

MAGENTA = "#ff00ff"  # a background that shows through every crack
STILL = ("--motion=still", f"--background={MAGENTA}")
MISMATCH = ROOT / "build/mismatch.png"


def blur(image: Array, sigma: float = 1.5) -> Array:
    reach = round(3 * sigma)
    kernel = np.exp(-0.5 * (np.arange(-reach, reach + 1) / sigma) ** 2)
    image = np.pad(image, ((reach, reach), (reach, reach), (0, 0)), "edge")
    for axis in 0, 1:
        image = sliding_window_view(image, len(kernel), axis) @ (kernel / kernel.sum())
    return image


def erode(mask: Array, steps: int) -> Array:
    for _ in range(steps):
        wide = np.pad(mask, 1)
        mask = mask & wide[:-2, 1:-1] & wide[2:, 1:-1] & wide[1:-1, :-2] & wide[1:-1, 2:]
    return mask


def error(picture: Array, wanted: Array, mask: Array) -> float:
    """Mean difference out of 255 inside the outline, after a blur that forgives resampling."""
    return float(np.abs(blur(picture - wanted))[erode(mask, 4)].mean())


def cracks(picture: Array, wanted: Array, mask: Array) -> float:
    """Percent of the pixels inside the outline where the magenta background shows through."""
    def magenta(image: Array) -> Array:
        return np.asarray(np.minimum(image[..., 0], image[..., 2]) - image[..., 1])

    leaks = magenta(picture) - np.maximum(0, magenta(wanted)) > 40
    return float(100 * leaks[erode(mask, 2)].mean())


def difference(first: Array, second: Array) -> float:
    """Mean difference out of 255 between two whole pictures."""
    return float(np.abs(first - second).mean())


def save(path: Path, pixels: Array) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(pixels.round().clip(0, 255).astype("uint8")).save(path)
    return path


def assert_matches(picture: Array, wanted: Array, mask: Array | None = None, *,
                   max_error: float = 3, max_cracks: float = 0.1) -> None:
    """A mirrored face or a missing highlight makes an error of 7 or more."""
    assert picture.shape == wanted.shape, f"the picture is {picture.shape}, not {wanted.shape}"
    mask = np.ones(wanted.shape[:2], bool) if mask is None else mask
    off, leaks = error(picture, wanted, mask), cracks(picture, wanted, mask)
    assert off <= max_error and leaks <= max_cracks, (
        f"error {off:.2f}/255, cracks {leaks:.2f}%; seen beside wanted: "
        f"{save(MISMATCH, np.hstack([picture, wanted]))}")
