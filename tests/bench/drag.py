"""Frames a second while a model is dragged at 600×400, in each engine.

A driver's mouse waits for frames between its moves, so this moves the X server's own, 125 times a
second. MODELS may name a folder of models to measure besides the generated one.
"""

from __future__ import annotations

import os
import statistics
import subprocess
import tempfile
from pathlib import Path

from harness import models
from harness.browser import Browser, launch
from harness.engines import ENGINES, virtual_display
from harness.program import Litcube

START, MOVES, ROUNDS = (350, 380), 150, 3
COUNT_FRAMES = """window.shown = [];
new ResizeObserver(() => shown.push(performance.now()))
    .observe(document.querySelector('.lc-handle'))"""


def dragged_rate(browser: Browser, display: str, page: Path) -> float:
    """From the first frame that follows the pointer to the last."""
    browser.open(page)
    browser.settle(0.5)
    browser.run(COUNT_FRAMES)
    x, y = START
    moves = [f"mousemove {x + 2 * n} {y + n // 2} sleep 0.008" for n in range(1, MOVES + 1)]
    script = [f"mousemove {x - 1} {y} sleep 0.2 mousemove {x} {y} sleep 0.2 mousedown 1 sleep 0.2",
              *moves, "mouseup 1 sleep 0.2 mousemove 0 1100"]
    subprocess.run(["xdotool", *" ".join(script).split()], check=True,
                   env=os.environ | {"DISPLAY": display})
    times = browser.run("return shown")[1:]
    assert len(times) > 2, "the drag did not turn the model"
    return float(1000 * (len(times) - 1) / (times[-1] - times[0]))


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, virtual_display() as display:
        litcube = Litcube(Path(scratch))
        boulder = models.write(litcube.folder / "boulder.obj",
                               (models.texture(litcube.folder), models.boulder()))
        runs: dict[str, tuple[object, ...]] = {
            f"a boulder of {count:,} triangles": (boulder, f"--max-faces={count}")
            for count in (2000, 800)}
        runs |= {path.name: (path,) for path in models.given()}
        pages = {name: litcube.make(f"{n}.html", "model", *words, "--stage=600x400")
                 for n, (name, words) in enumerate(runs.items())}
        rows = dict.fromkeys(pages, "")
        for engine in ENGINES:
            with launch(engine, display=display) as browser:
                for name, page in pages.items():
                    rates = [dragged_rate(browser, display, page) for _ in range(ROUNDS)]
                    rows[name] += f" {statistics.median(rates):.0f} |"
    print("| Dragged, frames/s | Chromium | Firefox | WebKit |\n|---|--:|--:|--:|")
    for name, cells in rows.items():
        print(f"| {name} |{cells}")


if __name__ == "__main__":
    main()
