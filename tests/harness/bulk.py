"""Inputs of every kind, in any amount, for timing."""

from __future__ import annotations

import base64
import json
from pathlib import Path

import numpy as np
from PIL import Image

from . import models, samples, studio
from .reference import Array

CITIES = "Lisbon Oslo Tokyo Nairobi Mumbai Quito Jakarta Cairo Seoul Warsaw".split()
COUNTRIES = "PT NO JP KE IN EC ID EG KR PL BR CA AU CN FR DE ZA MX AR TR".split()


def photo(width: float, height: float) -> Image.Image:
    """Smooth shapes under a sensor's grain."""
    size = round(width), round(height)
    smooth = np.asarray(Image.fromarray(samples.world(512).astype("uint8")).resize(size))
    grain = np.random.default_rng(1).integers(0, 8, (size[1], size[0], 1), dtype=np.uint8)
    return Image.fromarray(np.minimum(smooth, 247) + grain)


def write_pictures(folder: Path, amount: int) -> None:
    side = amount ** 0.5
    world = photo(2 * round(1295 * side), round(1295 * side))
    world.save(folder / "map.jpg", quality=90)
    world.convert("L").save(folder / "grey.png", compress_level=1)
    cover = photo(1000 * side, 1500 * side)
    for suffix in "jpg", "tif", "webp":
        cover.save(folder / f"cover.{suffix}")
    photo(2100 * side, 1500 * side).save(folder / "jacket.jpg")
    (folder / "front.html").write_text("<h2>Work</h2>" + "<p>A <a href='/'>link</a>" * 20 * amount)


def write_places(folder: Path, amount: int) -> None:
    random = np.random.default_rng(2)

    def table(name: str, header: str, rows: list[str]) -> None:
        (folder / name).write_text("\n".join([header, *rows]) + "\n")

    spots = random.uniform((-60, -180, 1), (70, 180, 99), (10_000 * amount, 3))
    table("crowd.csv", "lat,lon,value", [f"{a:.3f},{b:.3f},{c:.0f}" for a, b, c in spots])
    table("labels.csv", "lat,lon,name",
          [f"{a:.3f},{b:.3f},Site {n}" for n, (a, b, _) in enumerate(spots[:20 * amount])])
    table("names.csv", "city", CITIES * amount)
    table("countries.csv", "code,value",
          [f"{code},{n}" for n, code in enumerate(COUNTRIES[:2 * amount])])
    walk = (46, 8) + random.normal(0, 0.002, (10_000 * amount, 2)).cumsum(0)
    (folder / "walk.gpx").write_text("<gpx><trk><trkseg>" + "".join(
        f'<trkpt lat="{a:.5f}" lon="{b:.5f}"/>' for a, b in walk) + "</trkseg></trk></gpx>")
    turns = np.append(np.linspace(0, 2 * np.pi, 99, endpoint=False), 0)
    ring = np.stack([np.cos(turns), np.sin(turns)], 1) * (2 + np.sin(7 * turns) / 2)[:, None]
    (folder / "shapes.geojson").write_text(json.dumps({"type": "FeatureCollection", "features": [
        {"type": "Feature", "properties": {"value": round(value)}, "geometry": {
            "type": "Polygon", "coordinates": [(ring + (0.9 * lon, lat)).round(4).tolist()]}}
        for lat, lon, value in spots[:100 * amount]]}))


def write_breathing(path: Path, corners: Array) -> None:
    """A glTF whose one animation swells it sideways."""
    points = corners[..., :3].reshape(-1, 3)
    arrays = [points, points * (0.3, 0, 0), np.array([[0], [1], [2]]), np.array([[0], [1], [0]])]
    blobs = [array.astype("<f4").tobytes() for array in arrays]
    path.write_text(json.dumps({
        "asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "targets": [{"POSITION": 1}]}]}],
        "animations": [{"samplers": [{"input": 2, "output": 3}],
                        "channels": [{"sampler": 0, "target": {"node": 0, "path": "weights"}}]}],
        "accessors": [{"bufferView": n, "componentType": 5126, "count": len(array),
                       "type": "VEC3" if n < 2 else "SCALAR"} for n, array in enumerate(arrays)],
        "bufferViews": [{"buffer": n, "byteLength": len(blob)} for n, blob in enumerate(blobs)],
        "buffers": [{"byteLength": len(blob), "uri": "data:application/octet-stream;base64,"
                     + base64.b64encode(blob).decode()} for blob in blobs]}))


def write_bulk(folder: Path, amount: int) -> None:
    """With an amount of 10, the map is 8K wide, the crowd 100,000 and the rock 40,000 triangles."""
    write_pictures(folder, amount)
    write_places(folder, amount)
    rock = models.boulder(round(63 * amount ** 0.5), round(32 * amount ** 0.5))
    models.write(folder / "rock.obj", ("Kd 0.6 0.5 0.4", rock))
    studio.write_stl(folder / "rock.stl", rock)
    write_breathing(folder / "rock.gltf", rock)
