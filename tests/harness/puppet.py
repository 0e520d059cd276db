"""A small animated glTF file: a ball that bends, a box that goes round it, and one that jumps."""

from __future__ import annotations

import base64
import json
from pathlib import Path
from typing import Any

import numpy as np

from .models import box
from .reference import Array
from .studio import ball

SECONDS = 4


def puppet(folder: Path) -> Path:
    """A still post is taller than all that moves, and a still floor wider, so that every moment has
    the bounding box of the whole animation."""
    blobs: list[bytes] = []
    accessors: list[dict[str, Any]] = []

    def accessor(rows: Array | list[Any]) -> int:
        values = np.array(rows, "<f4").reshape(len(rows), -1)
        width = values.shape[1]
        accessors.append({"bufferView": 0, "byteOffset": sum(map(len, blobs)), "count": len(values),
                          "componentType": 5126, "type": f"VEC{width}" if width > 1 else "SCALAR",
                          "min": values.min(0).tolist(), "max": values.max(0).tolist()})
        blobs.append(values.tobytes())
        return len(accessors) - 1

    def mesh(points: Array, **more: object) -> dict[str, Any]:
        return {"primitives": [{"attributes": {"POSITION": accessor(points)}, "material": 0,
                                **more}]}

    def block(centre: tuple[float, ...], size: tuple[float, ...]) -> Array:
        return box(centre, size)[:, [0, 1, 2, 0, 2, 3], :3].reshape(-1, 3)

    skin = ball(12, 6)[..., :3].reshape(-1, 3).round(6)
    meshes = [mesh(skin, targets=[{"POSITION": accessor(skin[:, 1:2] ** 2 * (0.6, 0, 0))}]),
              mesh(block((2, 0, 0), (0.6, 0.6, 0.6))), mesh(block((0, 1.4, 0), (0.5, 0.5, 0.5))),
              mesh(np.r_[block((0, -1.5, 0), (5, 0.2, 5)),
                         block((2.3, 0.4, -2.3), (0.3, 3.6, 0.3))])]
    halves = np.linspace(0, np.pi, 5)
    channels: list[tuple[str, str, list[Any]]] = [
        ("weights", "LINEAR", [0, 1, 0]),
        ("rotation", "LINEAR", [[0, np.sin(half), 0, np.cos(half)] for half in halves]),
        ("translation", "STEP", [[0, 0, 0], [-1.5, 0, 0], [0, 0, 0]])]
    samplers = [{"input": accessor(np.linspace(0, SECONDS, len(keys))), "output": accessor(keys),
                 "interpolation": kind} for _, kind, keys in channels]
    data = b"".join(blobs)
    path = folder / "puppet.gltf"
    path.write_text(json.dumps({
        "asset": {"version": "2.0"}, "scenes": [{"nodes": [0, 1, 2, 3]}], "meshes": meshes,
        "nodes": [{"mesh": n} for n in range(4)], "accessors": accessors,
        "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [0.2, 0.6, 0.2, 1]}}],
        "animations": [{"name": "Play", "samplers": samplers, "channels": [
            {"sampler": n, "target": {"node": n, "path": channel[0]}}
            for n, channel in enumerate(channels)]}],
        "bufferViews": [{"buffer": 0, "byteLength": len(data)}],
        "buffers": [{"byteLength": len(data), "uri": "data:application/octet-stream;base64,"
                     + base64.b64encode(data).decode()}]}))
    return path
