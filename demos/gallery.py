"""gallery.py NOTES SITE: writes the gallery's index, from what gallery.sh noted of each recipe."""

from __future__ import annotations

import re
import shlex
import sys
from html import escape
from pathlib import Path

from PIL import Image, ImageOps

DEMOS = Path(__file__).resolve().parent
# The first four are shown large. A demo that is not listed follows these.
ORDER = ["globe", "book", "model", "planet", "panorama", "pins", "story", "moon", "photos",
         "die", "lesson", "earth"]
PICTURE_SIZE = (1080, 720)


def size_of(folder: Path) -> str:
    """The page, and the files that it may load; not its inputs, nor the pages that it links to."""
    record = folder / ".litcube-files"
    lines = record.read_text().splitlines()[1:] if record.exists() else []
    names = {"index.html", *(line.partition(" ")[2] for line in lines)}
    total = sum((folder / name).stat().st_size for name in names)
    size = f"{total / 1e6:.1f} MB" if total >= 1e6 else f"{total / 1e3:.0f} kB"
    return size if len(names) == 1 else f"{size} in {len(names)} files"


def commands_of(note: Path) -> str:
    """As they ran, with paths from the top of the source. No line breaks inside an option."""
    def shown(word: str) -> str:
        text = escape(shlex.quote(word.replace(str(DEMOS), "demos")), quote=False)
        return f"<span>{text}</span>" if word.startswith("-") else text

    runs = note.read_text().split("\0\n\0")[:-1]
    return "\n".join(" ".join(map(shown, run.split("\0"))) for run in runs)


def write_picture(name: str, notes: Path, site: Path) -> None:
    with Image.open(notes / f"{name}.jpg") as whole:
        ImageOps.fit(whole, PICTURE_SIZE, Image.Resampling.LANCZOS).save(site / f"{name}.webp")


def card(name: str, notes: Path, site: Path) -> str:
    heading = (DEMOS / name / "recipe.sh").read_text().splitlines()[1].removeprefix("# ")
    title, _, about = escape(heading).partition(": ")
    return f"""<article>
<a href="{name}/index.html"><img src="{name}.webp" alt="" width="600" height="400" loading="lazy"/>
<h2>{title} <small>{size_of(site / name)}</small></h2></a>
<p>{about}</p>
<pre>{commands_of(notes / f"{name}.commands")}</pre>
</article>
"""


def main(notes: Path, site: Path) -> None:
    names = sorted((recipe.parent.name for recipe in DEMOS.glob("*/recipe.sh")),
                   key=lambda name: ([*ORDER, name].index(name), name))
    for name in names:
        write_picture(name, notes, site)
    page = (DEMOS / "gallery.html").read_text()
    if not (site / "playground").exists():
        page = re.sub(r' *<a class="button" href="playground/.*\n', "", page)
    page = page.replace("<!-- opening -->", (notes / "opening.html").read_text())
    cards = "".join(card(name, notes, site) for name in names)
    (site / "index.html").write_text(page.replace("<!-- cards -->", cards))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
