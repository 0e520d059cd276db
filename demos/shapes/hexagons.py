"""hexagons.py CITIES: writes cells.geojson and cells.csv, the townspeople of India by hexagon."""

from __future__ import annotations

import csv
import json
import math
import sys
from collections import defaultdict
from pathlib import Path

RADIUS = 0.9  # degrees from a hexagon's middle to its corners
ACROSS, DOWN = RADIUS * math.sqrt(3), RADIUS * 1.5


def middle_near(longitude: float, latitude: float) -> tuple[float, float]:
    first = math.floor(latitude / DOWN)
    middles = [((round(longitude / ACROSS - row % 2 / 2) + row % 2 / 2) * ACROSS, row * DOWN)
               for row in (first, first + 1)]
    return min(middles, key=lambda middle: math.dist(middle, (longitude, latitude)))


def hexagon(x: float, y: float) -> list[list[float]]:
    return [[round(x + RADIUS * math.sin(n * math.pi / 3), 4),
             round(y + RADIUS * math.cos(n * math.pi / 3), 4)] for n in range(7)]


def main(cities: Path) -> None:
    towns: dict[tuple[float, float], list[tuple[int, str]]] = defaultdict(list)
    for row in (line.split("\t") for line in cities.read_text(encoding="utf-8").splitlines()):
        if row[8] == "IN":
            towns[middle_near(float(row[5]), float(row[4]))].append((int(row[14]), row[1]))
    cells = {f"Around {max(found)[1]}": (at, sum(people for people, _ in found))
             for at, found in towns.items()}
    Path("cells.geojson").write_text(json.dumps({"type": "FeatureCollection", "features": [
        {"type": "Feature", "properties": {"name": name},
         "geometry": {"type": "Polygon", "coordinates": [hexagon(*at)]}}
        for name, (at, _) in cells.items()]}))
    with open("cells.csv", "w", encoding="utf-8", newline="") as table:
        csv.writer(table).writerows([("name", "people in towns"),
                                     *((name, people) for name, (_, people) in cells.items())])


if __name__ == "__main__":
    main(Path(sys.argv[1]))
