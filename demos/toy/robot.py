"""Writes robot.gltf: a wind-up toy of rigid parts, with one animation."""

from __future__ import annotations

import base64
import json
import math
import struct
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

Point = tuple[float, float, float]
COLOURS = {"teal": (0.05, 0.42, 0.48), "tin": (0.62, 0.66, 0.7), "red": (0.75, 0.07, 0.04),
           "gold": (0.95, 0.6, 0.08), "ink": (0.02, 0.025, 0.04)}
SECONDS, STEPS = 2.4, 48

data = bytearray()
gltf: dict[str, Any] = {name: [] for name in ("nodes", "meshes", "accessors", "bufferViews")}
march: dict[str, Any] = {"name": "March", "channels": [], "samplers": []}


def add(name: str, item: dict[str, Any]) -> int:
    gltf[name].append(item)
    return len(gltf[name]) - 1


def accessor(rows: Sequence[Sequence[float]]) -> int:
    width, start = len(rows[0]), len(data)
    for row in rows:
        data.extend(struct.pack(f"<{width}f", *row))
    view = add("bufferViews", {"buffer": 0, "byteOffset": start, "byteLength": len(data) - start})
    return add("accessors", {"bufferView": view, "componentType": 5126, "count": len(rows),
                             "type": "SCALAR" if width == 1 else f"VEC{width}",
                             "min": [*map(min, zip(*rows))], "max": [*map(max, zip(*rows))]})


def prism(colour: str, centre: Point, size: Point, axis: int = 1, sides: int = 4,
          taper: float = 1) -> dict[str, Any]:
    """A box or a drum along an axis, whose far end is `taper` times as wide."""
    def corner(side: int, end: int) -> list[float]:
        angle = 2 * math.pi * (side + 0.5) / sides
        reach = (taper if end else 1) / 2 / math.cos(math.pi / sides)
        at = end - 0.5, reach * math.cos(angle), reach * math.sin(angle)
        return [centre[i] + size[i] * at[(i - axis) % 3] for i in range(3)]

    corners = [(n + step, end) for n in range(sides)
               for step, end in ((0, 0), (1, 0), (1, 1), (0, 0), (1, 1), (0, 1))]
    for n in range(1, sides - 1):
        corners += [(0, 1), (n, 1), (n + 1, 1), (0, 0), (n + 1, 0), (n, 0)]
    return {"attributes": {"POSITION": accessor([corner(n % sides, end) for n, end in corners])},
            "material": list(COLOURS).index(colour)}


def part(joint: Point, axis: int, degrees: Callable[[float], float], *shapes: dict[str, Any],
         children: Sequence[int] = ()) -> int:
    """Shapes that turn about a joint, by so many degrees at each share of the animation."""
    node = add("nodes", {"translation": joint, "mesh": add("meshes", {"primitives": shapes}),
                         **({"children": children} if children else {})})
    halves = [math.radians(degrees(n / STEPS)) / 2 for n in range(STEPS + 1)]
    turns = [[*(math.sin(half) * (i == axis) for i in range(3)), math.cos(half)] for half in halves]
    march["channels"].append({"sampler": len(march["samplers"]),
                              "target": {"node": node, "path": "rotation"}})
    march["samplers"].append({"input": accessor([[SECONDS * n / STEPS] for n in range(STEPS + 1)]),
                              "output": accessor(turns)})
    return node


def swing(degrees: float, times: int = 2) -> Callable[[float], float]:
    return lambda share: degrees * math.sin(2 * math.pi * times * share)


def limbs(side: int) -> list[int]:
    return [part((0.3 * side, -0.55, 0), 0, swing(24 * side),
                 prism("tin", (0, -0.36, 0), (0.28, 0.7, 0.28), sides=10),
                 prism("red", (0, -0.82, 0.1), (0.44, 0.22, 0.72), taper=0.8)),
            part((0.78 * side, 0.36, 0), 0, swing(-38 * side),
                 prism("red", (0, 0, 0), (0.3, 0.36, 0.36), axis=0, sides=10),
                 prism("tin", (0, -0.43, 0), (0.18, 0.5, 0.18), sides=8),
                 prism("gold", (0, -0.78, 0), (0.26, 0.2, 0.26), sides=8, taper=0.8))]


head = part((0, 0.6, 0), 1, swing(22, 1),
            prism("tin", (0, 0.06, 0), (0.36, 0.12, 0.36), sides=10),
            prism("teal", (0, 0.47, 0), (0.96, 0.7, 0.76)),
            *(prism(colour, (x, 0.56, z), (width, width, 0.04), axis=2, sides=12)
              for x in (-0.22, 0.22) for colour, z, width in (("gold", 0.4, 0.28),
                                                              ("ink", 0.44, 0.13))),
            prism("ink", (0, 0.26, 0.39), (0.44, 0.08, 0.02)),
            prism("red", (0, 0.99, 0), (0.24, 0.34, 0.24), sides=8, taper=0.2))
key = part((0, 0.05, -0.42), 2, lambda share: 360 * share,
           prism("gold", (0, 0, -0.25), (0.1, 0.1, 0.5), axis=2, sides=6),
           *(prism("gold", (0, y, -0.5), (0.07, 0.4, 0.4), axis=0, sides=10)
             for y in (-0.25, 0.25)))
body = part((0, 0, 0), 2, swing(2.5),
            prism("teal", (0, 0.025, 0), (1.26, 1.15, 0.84)),
            prism("tin", (0, 0.1, 0.43), (0.8, 0.56, 0.02)),
            *(prism(colour, (x, 0.1, 0.47), (0.16, 0.16, 0.06), axis=2, sides=8)
              for colour, x in (("red", -0.24), ("gold", 0), ("ink", 0.24))),
            children=[head, key, *limbs(-1), *limbs(1)])
Path("robot.gltf").write_text(json.dumps(gltf | {
    "asset": {"version": "2.0"}, "scenes": [{"nodes": [body]}], "animations": [march],
    "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [*colour, 1], "metallicFactor": 0,
                                            "roughnessFactor": 0.5}}
                  for colour in COLOURS.values()],
    "buffers": [{"byteLength": len(data), "uri": "data:application/octet-stream;base64,"
                 + base64.b64encode(data).decode()}]}))
