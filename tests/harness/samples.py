"""Generated input images. None has any symmetry, and none holds magenta."""

from __future__ import annotations

import base64
import io
import re
from pathlib import Path

import numpy as np
from PIL import Image

from . import reference
from .compare import save
from .reference import Array


def pattern(width: int, height: int, seed: int = 0) -> Array:
    """Smooth blobs of colour, different for each seed."""
    coarse = np.random.default_rng(seed).integers(30, 226, (6, max(2, 6 * width // height), 3))
    coarse[..., 1] = np.maximum(coarse[..., 1], coarse[..., ::2].min(-1))
    image = Image.fromarray(coarse.astype("uint8"))
    return np.asarray(image.resize((width, height), Image.Resampling.BICUBIC), float)


def face_images(size: int = 128, seed: int = 0) -> dict[str, Array]:
    return {name: pattern(size, size, 6 * seed + n) for n, name in enumerate(reference.FACES)}


def faces(folder: Path, size: int = 128, seed: int = 0) -> tuple[Path, reference.Texture]:
    """Write front.png and the other five; return the folder and the texture that they make."""
    images = face_images(size, seed)
    for name, pixels in images.items():
        save(folder / f"{name}.png", pixels)
    return folder, reference.six(images)


def directions(width: int) -> Array:
    """The unit vector of each pixel of an equirectangular map."""
    height = width // 2
    east, south = np.meshgrid(((np.arange(width) + 0.5) / width - 0.5) * 2 * np.pi,
                              ((np.arange(height) + 0.5) / height - 0.5) * np.pi)
    return np.stack([np.sin(east) * np.cos(south), np.sin(south), np.cos(east) * np.cos(south)], -1)


def world(width: int = 1024, seed: int = 0) -> Array:
    """An equirectangular map of waves, continuous over the whole sphere."""
    random = np.random.default_rng(seed)
    waves = np.sin(directions(width) @ random.normal(0, 5, (3, 9)) + random.uniform(0, 7, 9))
    pixels = 128 + 35 * waves.reshape(width // 2, width, 3, 3).sum(-1)
    pixels[..., 1] = np.maximum(pixels[..., 1], pixels[..., ::2].min(-1))
    return np.asarray(pixels.round())


def embedded_files(page: str) -> list[bytes]:
    """The content of each data: URL in a page, in order."""
    return [base64.b64decode(data)
            for data in re.findall(r"data:image/\w+;base64,([\w+/=]+)", page)]


def decode(data: bytes, mode: str = "RGB") -> Array:
    return np.asarray(Image.open(io.BytesIO(data)).convert(mode), float)
