"""pictures.py GALLERY FOLDER: takes the manual's pictures of the gallery's pages, in Chromium."""

from __future__ import annotations

import sys
from pathlib import Path

from PIL import Image

from harness.browser import launch
from harness.server import serving

PICTURES = ["planet", "globe", "book", "model", "panorama", "lesson", "pins", "die", "playground"]
WINDOW, SIZE = (1200, 750), (960, 600)


def main(gallery: Path, folder: Path) -> None:
    with serving(gallery) as site, launch("chromium") as browser:
        browser.device(*WINDOW)
        for name in PICTURES:
            if not (gallery / name).is_dir():
                sys.exit(f"The gallery has no {name}.")
            browser.open(f"{site.url}/{name}/index.html")
            while browser.run("return document.querySelector('progress:not([hidden])') !== null"):
                browser.settle(0.5)
            browser.seek(0)
            browser.settle(1)
            picture = browser.screenshot().resize(SIZE, Image.Resampling.LANCZOS)
            picture.save(folder / f"{name}.webp", quality=80, method=6)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
