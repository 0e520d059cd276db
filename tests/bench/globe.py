"""What the default globe costs to make, to send and to spin, beside a hand-written live cube."""

from __future__ import annotations

import tempfile
import time
from pathlib import Path

from harness import samples
from harness.browser import launch
from harness.hand_written import HAND_WRITTEN
from harness.program import Litcube

SECONDS = 2
VARIANTS: dict[str, tuple[list[str], tuple[int, int]]] = {
    "page, in a 1920×1080 window": ([], (1920, 1080)),
    "page, `--stage 600x400`": (["--stage=600x400"], (1000, 700)),
    "fragment, `--max-bytes 100k`": (["--embed=fragment", "--max-bytes=100k"], (1000, 700))}


def spin(page: Path, window: tuple[int, int]) -> tuple[float, float]:
    """The main thread's ms per second, and the frames per second."""
    with launch(trace="benchmark") as browser:
        browser.device(*window)
        browser.open(page)
        rate = browser.frame_rate(SECONDS)
        return browser.main_thread_share(SECONDS), rate


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        samples.faces(folder, 256)
        (folder / "hand.html").write_text(HAND_WRITTEN)
        baseline, _ = spin(folder / "hand.html", (1000, 700))
        print("| Globe | Bytes | Seconds to make | Main thread, against a live cube | Frames/s |")
        print("|---|--:|--:|--:|--:|")
        for name, (flags, window) in VARIANTS.items():
            start = time.perf_counter()
            page = Litcube(folder).make("globe.html", "globe", *flags)
            seconds = time.perf_counter() - start
            cost, rate = spin(page, window)
            print(f"| {name} | {page.stat().st_size:,} | {seconds:.2f} | {cost / baseline:.2f}× "
                  f"| {rate:.0f} |")


if __name__ == "__main__":
    main()
