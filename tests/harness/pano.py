"""A panorama's folder of tiles, read back as pictures."""

from __future__ import annotations

import re
from pathlib import Path

import numpy as np
from PIL import Image

from . import reference
from .reference import Array

BORDER = 2
TILE_NAME = re.compile(r"(?P<side>[a-z]+)(?P<level>\d)-(?P<column>\d+)-(?P<row>\d+)-\w{8}\.\w+")


def levels(names: list[str]) -> set[int]:
    """The levels of the tiles among these file names or paths."""
    return {int(found["level"]) for name in names if (found := TILE_NAME.search(name))}


def finest_level(folder: Path) -> int:
    return max(levels([path.name for path in folder.iterdir()]))


def stitch(folder: Path, side: str, level: int) -> Array:
    """One whole face, put together from its tiles."""
    tiles = {(int(found["row"]), int(found["column"])): reference.load(path)
             for path in folder.glob(f"{side}{level}-*") if (found := TILE_NAME.match(path.name))}
    grid = range(1 + max(tiles)[0])
    return np.vstack([np.hstack([tiles[row, column][BORDER:-BORDER, BORDER:-BORDER]
                                 for column in grid]) for row in grid])


def ideal_rows(photo: Array, side: str, size: int, rows: range, samples: int = 3) -> Array:
    """Rows of a face, with samples × samples rays a pixel."""
    normal, right, down = (np.array(axis) for axis in reference.FACES[side])
    across = (np.arange(size * samples) + 0.5) / (size * samples) * 2 - 1
    u, v = np.meshgrid(across, across[rows.start * samples:rows.stop * samples])
    points = normal + u[..., None] * right + v[..., None] * down
    return reference.shrink(reference.equirect(photo)(points), samples)


def save_with_gpano(path: Path, pixels: Array, as_elements: bool = False, **fields: object) -> Path:
    """Write a JPEG whose XMP packet holds these GPano properties."""
    attributes = "".join(f' GPano:{name}="{value}"' for name, value in fields.items())
    elements = "".join(f"<GPano:{name}>{value}</GPano:{name}>" for name, value in fields.items())
    packet = ('<?xpacket begin="\ufeff"?><x:xmpmeta xmlns:x="adobe:ns:meta/">'
              '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">'
              '<rdf:Description xmlns:GPano="http://ns.google.com/photos/1.0/panorama/"'
              + (f">{elements}" if as_elements else f"{attributes}>")
              + '</rdf:Description></rdf:RDF></x:xmpmeta><?xpacket end="w"?>')
    segment = b"http://ns.adobe.com/xap/1.0/\0" + packet.encode()
    Image.fromarray(pixels.astype("uint8")).save(path, "JPEG", quality=95)
    jpeg = path.read_bytes()
    path.write_bytes(jpeg[:2] + b"\xff\xe1" + (len(segment) + 2).to_bytes(2) + segment + jpeg[2:])
    return path
