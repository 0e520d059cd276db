"""Models beside their peers: page size, time to generate, frame rate, and faces in a post.

MODELS may name a folder of models to measure besides the generated ones. docs/figures.md lists the
four for which the peers' sizes are known.
"""

from __future__ import annotations

import re
import tempfile
import time
from pathlib import Path

import numpy as np

from harness import models
from harness.browser import launch
from harness.program import Litcube
from harness.reference import Array, unit

GREY = "Kd 0.8 0.8 0.8"
SPINNING = "--motion=spin", "--size=260"
# Recorded, not measured here: the smaller page of obj-to-html's and PolyCSS 0.2.11's, by default.
PEER_BYTES = {"spot.obj": 262_397, "car_taxi.obj": 189_149, "building_A.obj": 148_983,
              "tree_oak.obj": 56_473}
PEER_INLINE = {"flat": "657", "textured": "84 to 150"}


def faces_in(page: Path) -> int:
    return len(re.findall(r"<[ib] style", page.read_text()))


def sizes(litcube: Litcube, paths: list[Path]) -> None:
    print("| Spinning model, fixed light | Faces | Bytes | Smaller than the better peer "
          "| Wrong pixels | Seconds |\n|---|--:|--:|--:|--:|--:|")
    for path in paths:
        seconds = []
        for _ in range(3):
            start = time.perf_counter()
            done = litcube.ok("mesh", path, *SPINNING, "--lighting=fixed", "-o", "size.html")
            seconds.append(time.perf_counter() - start)
        page = litcube.folder / "size.html"
        size, wrong = page.stat().st_size, re.findall(r"([\d.]+%) of pixels wrong", done.stderr)
        ratio = f"{PEER_BYTES[path.name] / size:.1f}×" if path.name in PEER_BYTES else ""
        print(f"| {path.name} | {faces_in(page):,} | {size:,} | {ratio} | {wrong[0]} "
              f"| {min(seconds):.2f} |")


def bordered(triangles: Array) -> str:
    """The usual technique: a box with two borders for each triangle, sorted by the browser."""
    origins, edges = triangles[:, 0, :3], (triangles[:, 1:, :3] - triangles[:, :1, :3]) / 32
    normals = unit(np.cross(edges[:, 0], edges[:, 1]))
    columns = np.stack([edges[:, 0], edges[:, 1], normals, origins], 1)
    matrices = np.dstack([columns, np.tile([0, 0, 0, 1], (len(columns), 1))]).reshape(-1, 16)
    return ("<!DOCTYPE html><style>body { perspective: 1000px }"
            "@keyframes spin { to { rotate: y 360deg } }"
            "p { width: 0; margin: 200px auto; animation: spin 20s linear infinite;"
            " transform-style: preserve-3d } i { position: absolute; transform-origin: 0 0;"
            " border: solid 16px transparent; border-top-color: grey; border-left-color: grey;"
            " backface-visibility: hidden }</style><p>"
            + "".join(f'<i style="transform:matrix3d({",".join(map(str, m))})"></i>'
                      for m in matrices.round(4)))


def frame_rates(litcube: Litcube, ball: Path) -> None:
    usual = litcube.folder / "usual.html"
    usual.write_text(bordered(models.boulder()))
    variants = {"2,000, sorted ahead": ["--max-faces=2000", "--sort=ahead"],
                "2,000, `--sort browser`": ["--max-faces=2000", "--sort=browser"],
                "500, baked light": ["--max-faces=500", "--lighting=baked"],
                "150, live light": ["--max-faces=150", "--lighting=live"]}
    pages = {"2,000 sorted border triangles": usual} | {
        name: litcube.make(f"{n}.html", "mesh", ball, *SPINNING, *flags)
        for n, (name, flags) in enumerate(variants.items())}
    print("| Spinning triangles | Frames/s | Against border triangles |\n|---|--:|--:|")
    rates = []
    for name, page in pages.items():
        with launch(trace="benchmark") as browser:
            browser.open(page)
            rates.append(browser.frame_rate())
        print(f"| {name} | {rates[-1]:.1f} | {rates[-1] / rates[0]:.1f}× |")


def inline_faces(litcube: Litcube) -> None:
    print("| Inline and spinning, in 200,000 bytes | Triangles | Faces | obj-to-html |")
    print("|---|--:|--:|--:|")
    for name, material in ("flat", GREY), ("textured", models.texture(litcube.folder)):
        model = models.write(litcube.folder / "post.obj", (material, models.boulder()))
        done = litcube.ok("mesh", model, "--embed=inline", "--host-keyframes=spin",
                          "--max-faces=2000", "--max-bytes=200k")
        triangles, faces = re.findall(r"drew (\d+) triangles with (\d+) faces", done.stderr)[0]
        print(f"| {name} | {int(triangles):,} | {int(faces):,} | {PEER_INLINE[name]} |")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        litcube = Litcube(Path(scratch))
        ball = models.write(litcube.folder / "boulder.obj", (GREY, models.boulder()))
        sizes(litcube, [models.toy(litcube.folder), ball, *models.given()])
        print()
        inline_faces(litcube)
        print()
        frame_rates(litcube, ball)


if __name__ == "__main__":
    main()
