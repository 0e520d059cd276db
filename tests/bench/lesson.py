"""What the lesson costs to load, and to leave open, beside one spinning cube."""

import gzip
from pathlib import Path
from tempfile import TemporaryDirectory

from harness.browser import launch
from harness.program import Litcube


def main() -> None:
    with TemporaryDirectory() as folder, launch("chromium") as browser:
        litcube = Litcube(Path(folder))
        cube, lesson = litcube.make("cube.html", "cube"), litcube.make("lesson.html", "lesson")
        print("| Page | Bytes | Gzipped | Main thread, ms/s | Against the cube |")
        print("|---|--:|--:|--:|--:|")
        costs = []
        for name, page, place in (("one spinning cube", cube, ""),
                                  ("the lesson, at its spinning cube", lesson, ""),
                                  ("the lesson, at a step", lesson, "#highlight")):
            browser.reset()
            browser.open(page.as_uri() + place)
            browser.settle(1)
            costs.append(browser.main_thread_share())
            data = page.read_bytes()
            print(f"| {name} | {len(data):,} | {len(gzip.compress(data)):,} | {costs[-1]:.1f} "
                  f"| {costs[-1] / costs[0]:.2f} |")


if __name__ == "__main__":
    main()
