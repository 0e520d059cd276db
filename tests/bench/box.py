"""What a spinning box costs Chromium's main thread, and its bytes, beside a hand-written cube."""

from __future__ import annotations

import gzip
import statistics
import tempfile
from pathlib import Path

from harness import ROOT, samples
from harness.browser import launch
from harness.hand_written import HAND_WRITTEN
from harness.program import Litcube

ROUNDS = 2
SECONDS = 1.5
PHOTOS = ROOT / "demos/photos/faces"
VARIANTS = {
    "photo cube": (PHOTOS,),
    "book": (PHOTOS / "back.jpg", "--preset=book", "--dimensions=6x9x1"),
    "book, as a fragment": (PHOTOS / "back.jpg", "--preset=book", "--dimensions=6x9x1",
                            "--embed=fragment", "--minify")}


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder, _ = samples.faces(Path(scratch), 256)
        hand = folder / "hand.html"
        hand.write_text(HAND_WRITTEN)
        pages = {name: Litcube(folder).make(f"{n}.html", "box", *flags)
                 for n, (name, flags) in enumerate(VARIANTS.items())}
        costs: dict[Path, list[float]] = {page: [] for page in (hand, *pages.values())}
        with launch() as browser:
            for _ in range(ROUNDS):
                for page, samples_taken in costs.items():
                    browser.open(page)
                    browser.settle(0.5)  # past the first paint
                    samples_taken.append(browser.main_thread_share(SECONDS))
        baseline = statistics.median(costs[hand])
        print("| Spinning box | Main thread, ms/s | Against a hand-written live cube | Frames/s "
              "| kB | Gzipped |")
        print("|---|--:|--:|--:|--:|--:|")
        for name, page in pages.items():
            with launch(trace="benchmark") as browser:
                browser.open(page)
                rate = browser.frame_rate(SECONDS)
            cost, content = statistics.median(costs[page]), page.read_bytes()
            print(f"| {name} | {cost:.1f} | {cost / baseline:.2f}× | {rate:.0f} "
                  f"| {len(content) / 1000:.0f} | {len(gzip.compress(content)) / 1000:.0f} |")


if __name__ == "__main__":
    main()
