"""Models in studio light: time to generate, bytes, frame rates, and likeness to model-viewer.

MODELS may name a folder of models to measure besides the generated ones. MODEL_VIEWER may name
model-viewer.min.js, to hold the glTF files among them against it.
"""

from __future__ import annotations

import gzip
import json
import math
import os
import shutil
import tempfile
import time
from pathlib import Path

from harness import models
from harness.browser import Browser, launch
from harness.compare import MAGENTA, error
from harness.hand_written import HAND_WRITTEN
from harness.program import Litcube
from harness.reference import Array
from harness.server import serving
from harness.studio import BARE, ball, outline, write_stl

YAWS, PITCH, SIZE, EYE = (-30, 150), -20, 260, 1000
SECONDS = 1.5


def gzipped(*paths: Path) -> int:
    return sum(len(gzip.compress(path.read_bytes())) for path in paths)


def generation(litcube: Litcube, paths: list[Path]) -> None:
    print("| `litcube model` | Seconds | Gzipped kB |\n|---|--:|--:|")
    for path in paths:
        start = time.perf_counter()
        page = litcube.make(f"{path.stem}.html", "model", path)
        print(f"| {path.name} | {time.perf_counter() - start:.2f} | {gzipped(page) / 1000:.0f} |")


def motion(litcube: Litcube, model: Path) -> None:
    hand = litcube.folder / "hand.html"
    hand.write_text(HAND_WRITTEN)
    print("| Triangles, at 600×400 | Frames/s spinning "
          "| Main thread, against a hand-written live cube |\n|---|--:|--:|")
    with launch() as browser:
        browser.open(hand)
        baseline = browser.main_thread_share(SECONDS)
    for count in 2000, 800:
        page = litcube.make("spin.html", "model", model, "--stage=600x400", f"--max-faces={count}")
        with launch(trace="benchmark") as browser:
            browser.open(page)
            spinning = browser.frame_rate(SECONDS)
        with launch() as browser:
            browser.open(page)
            browser.settle(1)
            cost = browser.main_thread_share(SECONDS)
            print(f"| {count:,} | {spinning:.0f} | {cost / baseline:.2f}× |")


def files_of(model: Path) -> list[Path]:
    document = json.loads(model.read_text()) if model.suffix == ".gltf" else {}
    parts = [*document.get("buffers", []), *document.get("images", [])]
    return [model, *(path for part in parts
                     if len(uri := part.get("uri", "")) < 200
                     and (path := model.parent / uri).is_file())]


def peer_pictures(browser: Browser, site: Path, model: Path, script: Path) -> list[Array]:
    """What model-viewer shows through litcube's camera."""
    shutil.copytree(model.parent, site)
    site.chmod(0o755)
    shutil.copy(script, site / "peer.js")
    (site / "index.html").write_text(
        f'<script type=module src=peer.js></script><model-viewer class=litcube src="{model.name}" '
        f'min-field-of-view=1deg style="width:600px;height:400px;background:{MAGENTA}">')
    pictures = []
    with serving(site) as served:
        browser.open(served.url)
        browser.wait_for("document.querySelector('.litcube').loaded")
        for yaw in YAWS:
            browser.run("""const [turn, tilt, far, angle] = arguments;
                const viewer = document.querySelector('.litcube');
                const {x, y, z} = viewer.getDimensions();
                const radius = far * Math.max(x, y, z);
                viewer.maxCameraOrbit = `auto 180deg ${radius}m`;
                viewer.cameraOrbit = `${turn}deg ${tilt}deg ${radius}m`;
                viewer.fieldOfView = `${angle}rad`;
                viewer.jumpCameraToGoal()""",
                        -yaw, 90 + PITCH, EYE / SIZE, 2 * math.atan(200 / EYE))
            browser.settle(1)
            pictures.append(browser.picture(".litcube"))
    return pictures


def likeness(litcube: Litcube, paths: list[Path], script: Path) -> None:
    print("| Beside model-viewer | Off by, of 255 | Share of its gzipped bytes |\n|---|--:|--:|")
    with launch() as browser:
        for n, path in enumerate(paths):
            wanted, errors = peer_pictures(browser, litcube.folder / f"peer-{n}", path, script), []
            browser.open(litcube.make("like.html", "model", path, *BARE, f"--size={SIZE}",
                                      f"--pitch={PITCH}", "--motion=spin"))
            for yaw, theirs in zip(YAWS, wanted, strict=True):
                browser.seek(yaw % 360 / 18)
                ours = browser.picture()
                errors.append(error(ours, theirs, outline(ours) & outline(theirs)))
            share = gzipped(litcube.folder / f"{path.stem}.html") / gzipped(script, *files_of(path))
            print(f"| {path.name} | {max(errors):.1f} | {share:.2f} |")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        litcube = Litcube(Path(scratch))
        boulder = models.write(litcube.folder / "boulder.obj",
                               (models.texture(litcube.folder), models.boulder()))
        million = write_stl(litcube.folder / "million-triangles.stl", ball(1000, 500))
        generation(litcube, [boulder, million, *models.given()])
        print()
        motion(litcube, boulder)
        if script := os.environ.get("MODEL_VIEWER"):
            print()
            likeness(litcube, [path for path in models.given() if path.suffix in (".glb", ".gltf")],
                     Path(script))


if __name__ == "__main__":
    main()
