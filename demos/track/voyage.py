"""Prints the GPX log of a made-up voyage: a yacht that steers for each mark, and wanders."""

from __future__ import annotations

import math
from collections.abc import Iterator

# Those with no name keep the yacht off the land and in the trade winds.
MARKS = [("Falmouth", 50.13, -5.03), ("", 43.3, -10.8), ("Lisbon", 38.65, -9.4),
         ("Madeira", 32.6, -16.7), ("", 27.5, -19.5), ("Mindelo", 16.92, -25.0), ("", 13.5, -38.0),
         ("Barbados", 13.05, -59.5), ("Antigua", 17.0, -61.65), ("Bermuda", 32.38, -64.65),
         ("", 38.5, -50.0), ("Horta", 38.5, -28.6), ("", 46.5, -18.0), ("", 49.6, -5.3)]
STEP = 0.05  # degrees between fixes


def fixes() -> Iterator[tuple[float, float]]:
    _, north, east = MARKS[0]
    sailed = 0.0
    for _, mark_north, mark_east in [*MARKS[1:], MARKS[0]]:
        while True:
            shrink = math.cos(math.radians(north))
            ahead = mark_north - north, (mark_east - east) * shrink
            if (left := math.hypot(*ahead)) < STEP:
                break
            yield north, east
            wander = 0.45 * math.sin(sailed / 1.3) + 0.3 * math.sin(sailed / 0.37)
            course = math.atan2(*ahead) + wander * min(1, left / 2)
            north, east = north + STEP * math.sin(course), east + STEP * math.cos(course) / shrink
            sailed += STEP


if __name__ == "__main__":
    print('<gpx version="1.1" creator="litcube" xmlns="http://www.topografix.com/GPX/1/1">')
    for name, lat, lon in MARKS:
        if name:
            print(f'<wpt lat="{lat}" lon="{lon}"><name>{name}</name></wpt>')
    print("<trk><trkseg>")
    for lat, lon in fixes():
        print(f'<trkpt lat="{lat:.4f}" lon="{lon:.4f}"/>')
    print("</trkseg></trk></gpx>")
