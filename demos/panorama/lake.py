"""lake.py DUSK NIGHT: paints a mountain lake twice, as equirectangular maps."""

from __future__ import annotations

import sys

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Array = NDArray[np.float32]

WIDTH = 4096
ROWS = WIDTH // 4  # from the zenith to the horizon
RANDOM = np.random.default_rng(7)
EAST = np.linspace(-np.pi, np.pi, WIDTH, endpoint=False, dtype=np.float32)[None, :]
UP = ((ROWS - 0.5 - np.arange(ROWS, dtype=np.float32)) / ROWS * np.pi / 2)[:, None]
SUN_HEIGHT = 0.125


def paint(amount: Array, *colour: float) -> Array:
    return amount[..., None] * np.array(colour, np.float32)


def mix(under: Array, over: Array, cover: Array) -> Array:
    return np.asarray(under + (over - under) * cover.clip(0, 1)[..., None])


def noise(shape: tuple[int, ...], smoothness: float, lowest: float) -> Array:
    """Repeats on every axis, with less of each finer scale."""
    axes = np.meshgrid(*(np.fft.fftfreq(n, 1 / n) for n in shape), indexing="ij")
    frequency = np.sqrt(sum(axis ** 2 for axis in axes) + lowest ** 2)
    field = np.fft.ifftn(np.fft.fftn(RANDOM.normal(size=shape)) / frequency ** smoothness).real
    return np.asarray((field - field.mean()) / field.std(), np.float32)


def on_plane(texture: Array, scale_x: float, scale_z: float) -> Array:
    """A texture on a level plane, as it looks from each direction."""
    distance = np.cos(UP) / (np.sin(UP) + 0.04)
    x, z = scale_x * distance * np.sin(EAST), scale_z * distance * np.cos(EAST)
    left, top = np.floor(x), np.floor(z)
    column, row, side = left.astype(np.int32), top.astype(np.int32), len(texture)
    near, far = (texture[(row + step) % side, column % side] * (left + 1 - x)
                 + texture[(row + step) % side, (column + 1) % side] * (x - left)
                 for step in (0, 1))
    return np.asarray(near + (far - near) * (z - top), np.float32)


def dusk_sky() -> tuple[Array, Array]:
    """The sky, and the colour of the haze along the horizon."""
    sunward = (1 + np.cos(EAST)) / 2
    from_sun = np.hypot(EAST * np.cos(UP), UP - SUN_HEIGHT)
    low = np.exp(-UP / 0.22)
    sky = (paint(np.ones_like(from_sun), 0.03, 0.07, 0.2)
           + paint(np.exp(-UP / 0.6) + 0 * EAST, 0.1, 0.16, 0.3)
           + paint(low * sunward ** 3, 1.5, 0.42, -0.2)
           + paint(low * (1 - sunward ** 3), 0.5, 0.14, 0.08))
    haze = sky[-ROWS // 20] * 0.55
    glow = np.exp(-from_sun / 0.09) * sunward
    sky += paint(glow, 2.2, 1.2, 0.3) + paint(((0.02 - from_sun) * 700).clip(0, 1), 9, 7, 4)
    density = on_plane(noise((1024, 1024), 1.55, 5), 70, 130)
    edge = paint(0.25 + sunward ** 2 * np.exp(-UP / 0.7), 1.7, 0.62, 0.4) + paint(glow, 3, 2, 1)
    cloud = mix(edge, sky * 0.45 + 0.03, (density - 0.6) * 0.75)
    return mix(sky, cloud, (density - 0.25).clip(0, 1) * ((UP - 0.08) * 6).clip(0, 1)), haze


def night_sky() -> tuple[Array, Array]:
    sky = paint(0.25 + np.exp(-UP / 0.3) + 0 * EAST, 0.008, 0.02, 0.05)
    for foot in 0.2, 0.36:
        above = UP - foot - 0.055 * noise((WIDTH,), 2.6, 5)
        rays = (1 + 0.4 * noise((WIDTH,), 0.95, 20)).clip(0) * ((1 + np.cos(EAST - 2)) / 2) ** 3
        curtain = rays * np.exp(-np.square(above.clip(max=0) / 0.02)) * np.cos(UP) ** 2
        sky += (paint(curtain * np.exp(-above.clip(0) / 0.085), 0.03, 0.6, 0.2)
                + paint(curtain * np.exp(-np.square((above - 0.25) / 0.13)), 0.05, 0.005, 0.08))
    haze = sky[-ROWS // 20] * 0.8
    for height, column in zip(np.arcsin(RANDOM.random(7000)), RANDOM.integers(0, WIDTH, 7000)):
        row, reach = int(ROWS * (1 - height / (np.pi / 2))), min(int(3 / np.cos(height)), 200)
        rows, columns = np.ogrid[max(row - 2, 0):min(row + 3, ROWS), -reach:reach + 1]
        spot = np.exp(-np.square(rows - row) - np.square(columns * np.cos(height)))
        brightness = 0.05 + 2 * RANDOM.random() ** 9
        sky[rows, (column + columns) % WIDTH] += paint(spot * brightness, 0.9, 0.95, 1)
    return sky, haze


def skyline() -> list[tuple[Array, float]]:
    """Each ridge's height and clearness, from the farthest to the pines on the shore."""
    valley = 1 - 0.62 * np.exp(-np.square(EAST / 0.3))
    ridges = [(valley * height * (1.25 - 0.36 * np.abs(noise((WIDTH,), 1.45, 7))), clearness)
              for height, clearness in ((0.19, 0.25), (0.13, 0.55), (0.075, 0.8))]
    pines = np.zeros(WIDTH, np.float32)
    offsets = np.arange(-12, 13)
    for middle in RANDOM.integers(0, WIDTH, 1500):
        columns = (middle + offsets) % WIDTH
        outline = RANDOM.uniform(0.01, 0.028) - np.abs(offsets) * 0.0042
        pines[columns] = np.maximum(pines[columns], outline)
    return [*ridges, ((pines + 0.014 + 0.007 * noise((WIDTH,), 2, 4)) * valley, 0.97)]


def lake(sky: Array, haze: Array, ridges: list[tuple[Array, float]], ripples: Array) -> Image.Image:
    for height, clearness in ridges:
        mist = np.exp(-UP / 0.035) * 0.3 * (1 - clearness) + (1 - clearness) * 0.7
        sky = mix(sky, haze * mist[..., None] + 0.003, (height - UP) * WIDTH / (2 * np.pi) + 0.5)
    rows = np.arange(ROWS)[:, None] + ripples * 16 * np.sqrt(UP) * np.cos(UP)
    mirrored = sky[rows.clip(0, ROWS - 1).astype(np.int32), np.arange(WIDTH)]
    water = mirrored * (0.16 + 0.6 * (1 - np.sin(UP + 0.03 * ripples)) ** 3)[..., None]
    light = np.vstack([sky, water[::-1] + np.array([0, 0.004, 0.008], np.float32)]).clip(0)
    return Image.fromarray((255 * (1 - np.exp(-1.3 * light)) ** 0.55).astype(np.uint8))


def main() -> None:
    ridges, ripples = skyline(), on_plane(noise((512, 512), 2.6, 24), 45, 110)
    for path, (sky, haze) in zip(sys.argv[1:], (dusk_sky(), night_sky()), strict=True):
        lake(sky, haze, ridges, ripples).save(path, quality=95)


if __name__ == "__main__":
    main()
