"""What a spinning cube costs Chromium's main thread, beside a minimal hand-written one."""

from __future__ import annotations

import statistics
import tempfile
from pathlib import Path

from harness import ROOT, samples
from harness.browser import launch
from harness.compare import save
from harness.hand_written import HAND_WRITTEN
from harness.program import Litcube

ROUNDS = 3
SECONDS = 2


def make_pages(folder: Path) -> dict[str, Path]:
    samples.faces(folder, 256)
    (folder / "hand.html").write_text(HAND_WRITTEN)
    heights = save(folder / "maps/height.png", samples.world())
    variants: dict[str, list[str]] = {
        "default": [], "tumbling": ["--spin=1turn,1turn"], "a map": ["--style=map"],
        "faces of HTML": [str(ROOT / "demos/portfolio/cards"), "--motion=spin,scroll"],
        "planet": ["--preset=planet"],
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
            with launch(trace="benchmark") as browser:
                browser.open(page)
                rate = browser.frame_rate(SECONDS)
            cost = statistics.median(costs[name])
            print(f"| {name} | {cost:.1f} | {cost / baseline:.2f}× | {rate:.0f} |")


if __name__ == "__main__":
    main()
