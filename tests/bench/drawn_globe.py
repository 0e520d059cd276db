"""Drawn globes beside cobe and globe.gl, at 600×600. With no GPU, all are drawn in software."""

from __future__ import annotations

import gzip
import json
import random
import shutil
import tempfile
import time
from pathlib import Path

from harness import NODE_MODULES
from harness.browser import launch
from harness.program import Litcube

SECONDS = 2
FRAME = ("--stage=600x600", "--size=480", "--motion=spin,scroll", "--minify")
CITIES = [(37.8, -122.4), (40.7, -74), (51.5, -0.1), (6.5, 3.4), (25.2, 55.3), (13, 77.6),
          (1.4, 103.8), (35.7, 139.7), (-33.9, 151.2)]
GEONAMES = Path("/usr/share/libtimezonemap/ui/countryInfo.txt")
COBE = """<!DOCTYPE html><canvas style="width:600px;height:600px"></canvas><script type=module>
import createGlobe from './index.esm.js';
const cities = CITIES, globe = createGlobe(document.querySelector('canvas'), {
  devicePixelRatio: 1, width: 600, height: 600, phi: 0, theta: 0.3, dark: 1, diffuse: 1.2,
  mapSamples: 16000, mapBrightness: 6, baseColor: [0.3, 0.3, 0.6], markerColor: [1, 0.3, 0.3],
  glowColor: [0.2, 0.2, 0.6], markers: cities.map(location => ({location, size: 0.03})),
  arcs: cities.slice(1).map((to, n) => ({from: cities[n], to}))});
const turn = time => { globe.update({phi: time / 9000}); requestAnimationFrame(turn) };
turn(0);
</script>"""
GLOBE_GL = """<!DOCTYPE html><div></div><script src=globe.gl.min.js></script><script type=module>
const {features} = await (await fetch('OUTLINES')).json();
new Globe(document.querySelector('div')).width(600).height(600).polygonsData(features)
  .polygonCapColor(shape => `hsl(${shape.properties.POP_EST % 360} 60% 50%)`)
  .polygonSideColor(() => '#0000').controls().autoRotate = true;
</script>"""
# The outlines of globe.gl's own example, which are coarser than litcube's.
OUTLINES = "globe.gl/example/datasets/ne_110m_admin_0_countries.geojson"


def row(name: str, page: Path, *others: Path, seconds: str = "") -> None:
    size = sum(len(gzip.compress(file.read_bytes())) for file in (page, *others))
    with launch(trace="benchmark") as browser:
        browser.open(page)
        time.sleep(3)
        rate = browser.frame_rate(SECONDS)
        cost = browser.main_thread_share(SECONDS)
    print(f"| {name} | {size / 1000:.0f} | {cost:.1f} | {rate:.0f} | {seconds} |", flush=True)


def ours(folder: Path, name: str, *flags: str) -> None:
    start = time.perf_counter()
    page = Litcube(folder).make("globe.html", "globe", *flags, *FRAME)
    row(name, page, seconds=f"{time.perf_counter() - start:.2f}")


def peer(folder: Path, name: str, markup: str, *files: str) -> None:
    (page := folder / "peer.html").write_text(markup)
    row(name, page, *(Path(shutil.copy(NODE_MODULES / file, folder)) for file in files))


def write_tables(folder: Path) -> None:
    rows = [line.split("\t") for line in GEONAMES.read_text(encoding="utf-8").splitlines()]
    (folder / "people.csv").write_text("country,people\n" + "".join(
        f"{cells[0]},{cells[7]}\n" for cells in rows if len(cells[0]) == 2 and len(cells) > 7))
    draw = random.Random(1).uniform
    for count in 3376, 100_000:
        (folder / f"{count}.csv").write_text("name,lat,lon\n" + "".join(
            f"Place {n},{draw(-60, 70):.4f},{draw(-180, 180):.4f}\n" for n in range(count)))


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_tables(folder)
        print("| Globe | kB, gzipped | Main thread, ms/s | Frames/s | Seconds to make |")
        print("|---|--:|--:|--:|--:|")
        ours(folder, "dots, 9 pins and 8 arcs", "--style=dots", "--route=pins", "--route-style=arc",
             *(f"--pin={north},{east}" for north, east in CITIES))
        peer(folder, "the same in cobe", COBE.replace("CITIES", json.dumps(CITIES)),
             "cobe/dist/index.esm.js")
        ours(folder, "a value for each country", "--regions=people.csv", "--color-by=people")
        peer(folder, "the same in globe.gl", GLOBE_GL.replace("OUTLINES", Path(OUTLINES).name),
             "globe.gl/dist/globe.gl.min.js", OUTLINES)
        ours(folder, "3,376 places on a map", "--style=map", "--pins=3376.csv")
        ours(folder, "100,000 places on a map", "--style=map", "--pins=100000.csv")


if __name__ == "__main__":
    main()
