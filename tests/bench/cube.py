"""What a spinning cube costs Chromium's main thread, beside a minimal hand-written one."""

from __future__ import annotations

import statistics
import tempfile
from pathlib import Path

from harness import samples
from harness.browser import launch
from harness.compare import save
from harness.program import Litcube

ROUNDS = 3
SECONDS = 2
PLACES = {"front": (0, 0), "right": (90, 0), "back": (180, 0), "left": (270, 0), "top": (0, 90),
          "bottom": (0, -90)}
# One axis, one light that cannot move, and no controls.
HAND_WRITTEN = """<!DOCTYPE html><style>
@property --spin { syntax: "<angle>"; inherits: true; initial-value: 0deg }
@keyframes spin { to { --spin: 360deg } }
body { padding: 100px; perspective: 1000px }
div { width: 200px; height: 200px; animation: spin 20s linear infinite;
      transform: rotateX(-20deg) rotateY(var(--spin)); transform-style: preserve-3d }
img { position: absolute; width: 200px; --angle: calc(var(--spin) + var(--y));
      transform: rotateY(var(--y)) rotateX(var(--x)) translateZ(100px);
      filter: brightness(calc(.3 + .5 * max(0, sin(var(--angle)))
                              + pow(max(0, sin(2 * var(--angle))), 20))) }
</style><div>""" + "".join(f'<img src="{name}.png" style="--y: {y}deg; --x: {x}deg">'
                           for name, (y, x) in PLACES.items())


def make_pages(folder: Path) -> dict[str, Path]:
    samples.faces(folder, 256)
    (folder / "hand.html").write_text(HAND_WRITTEN)
    heights = save(folder / "maps/height.png", samples.world())
    variants: dict[str, list[str]] = {
        "live": [], "live, `--motion spin`": ["--motion=spin"], "planet": ["--preset=planet"],
        "planet with relief": ["--preset=planet", f"--height-map={heights}"],
        "baked": ["--lighting=baked"]}
    return {"hand-written live": folder / "hand.html"} | {
        name: Litcube(folder).make(f"{n}.html", "cube", *flags)
        for n, (name, flags) in enumerate(variants.items())}


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        pages = make_pages(Path(scratch))
        costs: dict[str, list[float]] = {name: [] for name in pages}
        with launch() as browser:
            for _ in range(ROUNDS):
                for name, page in pages.items():
                    browser.open(page)
                    costs[name].append(browser.main_thread_share(SECONDS))
        baseline = statistics.median(costs["hand-written live"])
        print("| Spinning cube | Main thread, ms/s | Against hand-written | Frames/s |")
        print("|---|--:|--:|--:|")
        for name, page in pages.items():
            with launch(trace=True) as browser:
                browser.open(page)
                rate = browser.frame_rate(SECONDS)
            cost = statistics.median(costs[name])
            print(f"| {name} | {cost:.1f} | {cost / baseline:.2f}× | {rate:.0f} |")


if __name__ == "__main__":
    main()
