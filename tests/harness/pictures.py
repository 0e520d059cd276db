"""Image files in the many ways that programs save them, and what litcube makes of one."""

from __future__ import annotations

import io
import struct
import zlib
from typing import Any

import numpy as np
from PIL import Image, ImageCms

from . import reference, samples
from .program import Litcube
from .reference import Array


def encoded(image: Image.Image, kind: str, **how: Any) -> bytes:
    out = io.BytesIO()
    image.save(out, kind, **how)
    return out.getvalue()


def png_chunk(content: bytes) -> bytes:
    """`content` starts with the chunk's name."""
    return struct.pack(">I", len(content) - 4) + content + struct.pack(">I", zlib.crc32(content))


def with_chunks(png: bytes, *chunks: bytes, after_pixels: bool = False) -> bytes:
    at = len(png) - 12 if after_pixels else 33
    return png[:at] + b"".join(map(png_chunk, chunks)) + png[at:]


def red_and_blue_swapped() -> bytes:
    """An ICC profile."""
    profile: bytes = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return profile.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")


def as_read(litcube: Litcube, data: bytes, size: int, mode: str = "RGB") -> Array:
    """The pixels that litcube takes from a square picture, under a name that tells it nothing."""
    (litcube.folder / "picture.dat").write_bytes(data)
    page = litcube.ok("cube", "picture.dat", "--format=png", f"--texture-size={size}",
                      *["--fill=inside"] * (mode == "RGBA")).stdout
    return samples.decode(samples.embedded_files(page)[0], mode)


def narrow_view(photo: Array, across: float, down: float, fov: float,
                stage: tuple[int, int]) -> Array:
    """The view at the middle of a photo that covers only so many degrees."""
    rays = reference.pixel_rays(stage, stage[0] / 2 / np.tan(np.radians(fov) / 2), 1)
    x, y, z = np.moveaxis(reference.unit(rays), -1, 0)
    return reference.sample(photo, np.degrees(np.arctan2(x, -z)) / across + 0.5,
                            np.degrees(np.arcsin(y)) / down + 0.5)
