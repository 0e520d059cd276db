"""What a spinning panorama costs Chromium's main thread, beside a hand-written live cube."""

from __future__ import annotations

import tempfile
from pathlib import Path

from harness import samples
from harness.browser import launch
from harness.compare import save
from harness.hand_written import HAND_WRITTEN
from harness.program import Litcube

ROUNDS = 2
SECONDS = 4
LAPPED = -1
SKIP_A_TURN = ("for (const each of document.getAnimations())"
               "    if (each.timeline === document.timeline) each.currentTime += 20000")
# A name, the output, the options, and which zoom button to press, or LAPPED.
CASES: list[tuple[str, str, list[str], int]] = [
    ("one file", "file.html", [], 0),
    ("one file, partial, swaying", "part.html", ["--coverage=220x70"], 0),
    ("one file, two hotspots", "spots.html", ["--hotspot=0,0,A", "--hotspot=120,10,B"], 0),
    ("a folder of tiles", "site/", ["--texture-size=2560"], 0),
    ("the same, after its first turn", "site/", ["--texture-size=2560"], LAPPED),
    ("the same at 8×", "site/", ["--texture-size=2560"], 3)]


def main() -> None:
    with tempfile.TemporaryDirectory() as name, launch() as browser:
        folder = Path(name)
        samples.faces(folder, 256)
        (folder / "hand.html").write_text(HAND_WRITTEN)
        photo = save(folder / "maps/world.png", samples.world(2048))
        pages = [("a hand-written live cube", folder / "hand.html", 0)] + [
            (title, Litcube(folder).make(output, "pano", photo, *flags), button)
            for title, output, flags, button in CASES]
        costs: dict[str, list[float]] = {title: [] for title, _, _ in pages}
        for title, page, button in pages * ROUNDS:
            browser.open(page)
            if button == LAPPED:
                browser.run(SKIP_A_TURN)
            elif button:
                browser.click(".lc-zoom input", button)
            browser.settle(0.7)
            costs[title].append(browser.main_thread_share(SECONDS))
    baseline = min(costs[pages[0][0]])
    print("| Spinning panorama | Main thread, ms/s | Against hand-written |")
    print("|---|--:|--:|")
    for title, shares in costs.items():
        print(f"| {title} | {min(shares):.1f} | {min(shares) / baseline:.2f}× |")


if __name__ == "__main__":
    main()
