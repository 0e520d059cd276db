"""Writes lighthouse.obj and lighthouse.mtl: a low-poly lighthouse on an island."""

import math
import random
from itertools import pairwise
from pathlib import Path

Point = tuple[float, float, float]
Ring = list[Point]
Face = tuple[str, Ring]

PAINTS = {
    "deep": "1769aa", "sea": "2aa5dc", "shallows": "7fe0e6", "sand": "f6dfa4", "rock": "a39a98",
    "grass": "7ccb55", "pine": "2f9461", "wood": "9a6238", "white": "fffaf0", "red": "ee4438",
    "iron": "3c4660", "lamp": "ffe45c",
}
FINISHES = {"lamp": "Ke 0.9 0.6 0.1", "red": "Pr 0.4", "sea": "Pr 0.9"}
ROUND = 24  # sides, which are few enough degrees apart to be shaded as one curve
SEA, LAND = 0.0, 1.3


def ring(centre: Point, radius: float, sides: int, turn: float = 0.5) -> Ring:
    """Counter-clockwise from above, starting `turn` of a side round."""
    x, y, z = centre
    angles = (math.tau * (n + turn) / sides for n in range(sides))
    return [(x + radius * math.sin(angle), y, z + radius * math.cos(angle)) for angle in angles]


def edges(points: Ring) -> list[tuple[Point, Point]]:
    return list(pairwise(points + points[:1]))


def walls(paint: str, low: Ring, high: Ring) -> list[Face]:
    return [(paint, [a, b, d, c]) for (a, b), (c, d) in zip(edges(low), edges(high), strict=True)]


def facets(paint: str, low: Ring, high: Ring) -> list[Face]:
    """Triangles between two rings, of which the second is half a side further round."""
    return [(paint, corners) for (a, b), (c, d) in zip(edges(low), edges(high), strict=True)
            for corners in ([a, b, c], [b, d, c])]


def spire(paint: str, base: Ring, tip: Point) -> list[Face]:
    return [(paint, [a, b, tip]) for a, b in edges(base)]


def island() -> list[Face]:
    chance = random.Random(5)

    def rough(step: int, radius: float, height: float, bumps: float = 0) -> Ring:
        return [(x * (scale := 0.93 + 0.14 * chance.random()), y + bumps * (chance.random() - 0.5),
                 z * scale) for x, y, z in ring((0, height, 0), radius, 12, step / 2)]

    rim, bed = ring((0, SEA, 0), 5.8, 12, 0), ring((0, -0.7, 0), 5.4, 12, 0)
    rings = [rim, rough(1, 4.3, SEA), rough(2, 3.8, SEA), rough(3, 3.2, 0.25, 0.15),
             rough(4, 2.95, 1.0, 0.35), rough(5, 2.6, LAND)]
    paints = "sea", "shallows", "sand", "rock", "grass"
    slopes = [face for paint, (low, high) in zip(paints, pairwise(rings), strict=True)
              for face in facets(paint, low, high)]
    return [*slopes, *walls("deep", bed, rim), ("deep", bed[::-1]), ("grass", rings[-1])]


def tower(x: float, z: float) -> list[Face]:
    """Each step of the outline is a paint, and the radius and height that it reaches."""
    stripes = [("white" if n % 2 else "red", 1.0 - 0.08 * n, 0.85 * n) for n in range(1, 6)]
    outline = [("rock", 1.14, 0.22), ("rock", 0.98, 0.22), *stripes, ("iron", 0.95, 4.52),
               ("iron", 0.95, 4.64), ("white", 0.5, 4.64), ("white", 0.5, 4.85),
               ("lamp", 0.5, 5.45), ("red", 0.7, 5.45), ("red", 0.7, 5.53), ("red", 0.42, 5.9),
               ("red", 0.07, 6.12)]
    faces, low = [], ring((x, LAND, z), 1.14, ROUND)
    for paint, radius, height in outline:
        high = ring((x, LAND + height, z), radius, ROUND)
        faces += walls(paint, low, high)
        low = high
    for px, y, pz in ring((x, LAND + 4.85, z), 0.52, 6):
        faces += walls("iron", ring((px, y, pz), 0.04, 3), ring((px, y + 0.6, pz), 0.04, 3))
    for radius, height in (0.86, 1.3), (0.725, 2.98):
        for px, y, pz in ring((x, LAND + height, z), radius - 0.12, 2, 0):
            sill, lintel = ring((px, y - 0.2, pz), 0.21, 4), ring((px, y + 0.2, pz), 0.21, 4)
            faces += [*walls("iron", sill, lintel), ("iron", lintel)]
    return faces + spire("iron", low, (x, LAND + 6.55, z))


def boulder(x: float, z: float, size: float) -> list[Face]:
    foot = ring((x, SEA, z), size, 5, x)
    shoulder = ring((x, SEA + 0.7 * size, z), 0.75 * size, 5, x + 0.5)
    return [*facets("rock", foot, shoulder), *spire("rock", shoulder, (x, SEA + 1.1 * size, z))]


def cottage(x: float, z: float) -> list[Face]:
    def at(*points: Point) -> Ring:
        return [(x + dx, LAND + dy, z + dz) for dx, dy, dz in points]

    faces = []
    for s in (1, -1):
        w, d = 0.6 * s, 0.75 * s
        roof = at((1.25 * w, 0.68, 1.15 * d), (1.25 * w, 0.68, -1.15 * d), (0, 1.43, -1.15 * d),
                  (0, 1.43, 1.15 * d))
        faces += [
            ("white", at((-w, 0, d), (w, 0, d), (w, 0.8, d), (0, 1.4, d), (-w, 0.8, d))),
            ("white", at((w, 0, d), (w, 0, -d), (w, 0.8, -d), (w, 0.8, d))),
            ("red", roof),
            ("wood", at((-w / 3, 0, 1.03 * d), (w / 3, 0, 1.03 * d), (w / 3, 0.65, 1.03 * d),
                        (-w / 3, 0.65, 1.03 * d))),
            ("lamp", at((1.04 * w, 0.25, d / 3), (1.04 * w, 0.25, -d / 3), (1.04 * w, 0.55, -d / 3),
                        (1.04 * w, 0.55, d / 3))),
        ]
    return faces


def pine(x: float, z: float, size: float) -> list[Face]:
    def level(height: float, radius: float, sides: int = 5) -> Ring:
        return ring((x, LAND + size * height, z), size * radius, sides, x)

    return [*walls("wood", level(0, 0.1, 3), level(0.3, 0.1, 3)),
            *walls("pine", level(0.3, 0.52), level(0.9, 0.2)),
            *spire("pine", level(0.9, 0.38), (x, LAND + 1.7 * size, z))]


def boat(x: float, z: float) -> list[Face]:
    def at(*points: Point) -> Ring:
        return [(x + dx, SEA + dy, z + dz) for dx, dy, dz in points]

    deck = at((0.85, 0.25, 0), (0.1, 0.25, -0.28), (-0.65, 0.25, -0.2), (-0.65, 0.25, 0.2),
              (0.1, 0.25, 0.28))
    keel = [(x + 0.7 * (px - x), SEA, z + 0.6 * (pz - z)) for px, _, pz in deck]
    sails = [at((-0.65, 0.38, 0), (0.1, 0.38, 0), (0.1, 1.7, 0)),
             at((0.18, 0.34, 0), (0.8, 0.34, 0), (0.18, 1.4, 0))]
    return [*walls("red", keel, deck), ("wood", deck),
            *(("white", sail[::way]) for sail in sails for way in (1, -1))]


def main() -> None:
    faces = [*island(), *tower(-0.5, -0.4), *cottage(1.35, 0.5), *boat(-0.6, 4.9),
             *pine(-1.7, 1.0, 1.1), *pine(-0.7, 1.75, 0.8), *pine(1.0, -1.7, 1.2),
             *boulder(4.2, 1.6, 0.5), *boulder(4.7, 0.8, 0.3), *boulder(-4.3, -1.6, 0.55)]
    lines = ["mtllib lighthouse.mtl"]
    for paint, corners in faces:
        lines += [f"v {x:.5f} {y:.5f} {z:.5f}" for x, y, z in corners]
        lines += [f"usemtl {paint}", "f " + " ".join(map(str, range(-len(corners), 0)))]
    Path("lighthouse.obj").write_text("\n".join(lines) + "\n", encoding="utf-8")
    Path("lighthouse.mtl").write_text("".join(
        f"newmtl {name}\nKd {' '.join(f'{byte / 255:.4f}' for byte in bytes.fromhex(colour))}\n"
        f"{FINISHES.get(name, '')}\n" for name, colour in PAINTS.items()), encoding="utf-8")


if __name__ == "__main__":
    main()
