"""pictures.py GALLERY FOLDER EXAMPLES: takes the manual's pictures of the gallery's pages, and the
playground's pictures of its examples, in Chromium."""

from __future__ import annotations

import sys
from pathlib import Path
from tempfile import NamedTemporaryFile

from PIL import Image

from demos.gallery import pose
from harness.browser import launch
from harness.playground import Playground
from harness.server import serving

WINDOW, SIZE = (1200, 750), (960, 600)
EXAMPLE_WINDOW, EXAMPLE_SIZE = (800, 400), (300, 150)


def picture_examples(playground: Playground, folder: Path) -> None:
    browser = playground.open().browser
    browser.device(*EXAMPLE_WINDOW)
    for name, address in browser.run("return [...document.querySelectorAll('#examples a')]"
                                     ".map(link => [link.id.split('-')[1], link.hash])"):
        with NamedTemporaryFile("w", suffix=".html", encoding="utf-8") as page:
            print(playground.open(address).made(), file=page, flush=True)
            browser.open(Path(page.name), from_disk=True)
        browser.run("document.querySelectorAll('.lc-controls, figcaption, .litcube-hint')"
                    ".forEach(part => part.style.opacity = 0)")
        pose(browser)
        picture = browser.screenshot().resize(EXAMPLE_SIZE, Image.Resampling.LANCZOS)
        picture.save(folder / f"{name}.webp", quality=80, method=6)


def main(gallery: Path, folder: Path, examples: Path) -> None:
    with serving(gallery) as site, launch("chromium") as browser:
        playground = Playground(browser, f"{site.url}/playground")
        picture_examples(playground, examples)
        browser.device(*WINDOW)
        # Each picture of the manual is named for its demo.
        for path in sorted(folder.glob("*.webp")):
            if path.stem == "playground":
                playground.open().click("#example-visited")
                playground.made()
            elif (gallery / path.stem).is_dir():
                browser.open(f"{site.url}/{path.stem}/index.html")
            else:
                sys.exit(f"The gallery has no {path.stem}.")
            pose(browser)
            browser.settle(1)
            picture = browser.screenshot().resize(SIZE, Image.Resampling.LANCZOS)
            picture.save(path, quality=80, method=6)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
