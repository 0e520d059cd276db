"""gallery.py NOTES SITE: writes the gallery's pages, from what gallery.sh noted of each recipe."""

from __future__ import annotations

import re
import shlex
import shutil
import sys
from html import escape
from pathlib import Path
from string import Template
from urllib.parse import quote

from harness.browser import Browser, launch
from harness.server import serving

DEMOS = Path(__file__).resolve().parent
# The first four are shown large. A demo that is not listed follows these.
ORDER = ["planet", "offices", "book", "portfolio", "countries", "model", "toy", "panorama", "globe",
         "visited", "trip", "story", "track", "cities", "shapes", "pins", "moon", "photos", "die",
         "lesson", "starter", "earth"]
# What a demo's fragments are put into, which no command names.
HOSTS = {"story": "post.html", "inline": "host.html", "hugo": "site"}
WINDOW = (900, 600)
HIDE_CONTROLS = ("document.documentElement.style.scrollbarWidth = 'none';"
                 "document.querySelectorAll('.lc-controls, .litcube-hint')"
                 ".forEach(part => part.style.opacity = 0)")
CARD = Template("""<article id="demo-$name">
<a href="$name.html"><img src="$name.webp" alt="" width="600" height="400" loading="lazy"/>
<h2>$title <small>$size</small></h2></a>
<p>$about</p>
<pre>$commands</pre>
$inputs
</article>
""")


def in_bytes(total: int) -> str:
    return f"{total / 1e6:.1f} MB" if total >= 1e6 else f"{max(1, total / 1e3):.0f} kB"


def size_of(folder: Path) -> str:
    """The page, and the files that it may load; not its inputs, nor the pages that it links to."""
    record = folder / ".litcube-files"
    lines = record.read_text().splitlines()[1:] if record.exists() else []
    names = {"index.html", *(line.partition(" ")[2] for line in lines)}
    size = in_bytes(sum((folder / name).stat().st_size for name in names))
    return size if len(names) == 1 else f"{size} in {len(names)} files"


def commands_of(note: Path) -> str:
    """As they would run beside their inputs. No line breaks inside an option."""
    def shown(word: str) -> str:
        text = escape(shlex.quote(word), quote=False)
        return f"<span>{text}</span>" if word.startswith("-") else text

    runs = note.read_text().split("\0\n\0")[:-1]
    return "\n".join(" ".join(map(shown, run.split("\0"))) for run in runs)


def pose(browser: Browser) -> None:
    """At its start; but a cube that rests square on is caught on its way to the next face."""
    if browser.run("return document.querySelector('.lc-rests') !== null"):
        yaw = browser.run("return getComputedStyle(document.querySelector('.litcube'))"
                          ".getPropertyValue('--lc-yaw')")
        browser.set({"--lc-yaw": f"calc({yaw} - 30deg)"})
    browser.seek(0)


def write_picture(browser: Browser, url: str, path: Path) -> None:
    """In a browser, since a poster has no pins, no HTML and no page around it."""
    browser.open(url)
    browser.run(HIDE_CONTROLS)
    pose(browser)
    browser.screenshot().save(path, quality=82)


def offer_inputs(name: str, notes: Path, site: Path) -> str:
    """A link to the one input, or to a ZIP of several."""
    folder = notes / f"{name}.inputs"
    if name in HOSTS:
        host = DEMOS / name / HOSTS[name]
        if host.is_dir():
            shutil.copytree(host, folder / host.name)
        else:
            shutil.copy(host, folder)
    files = [path for path in folder.rglob("*") if path.is_file()]
    if not files:
        return ""
    (site / "inputs" / name).mkdir(parents=True)
    offer = Path(shutil.copy(files[0], site / "inputs" / name) if files == [*folder.iterdir()][:1]
                 else shutil.make_archive(str(site / "inputs" / name / name), "zip", folder))
    return (f'<p class="inputs">Made from <a href="{quote(str(offer.relative_to(site)))}" '
            f'download="">{escape(offer.name)}</a>, {in_bytes(offer.stat().st_size)}</p>')


def write_demo(name: str, notes: Path, site: Path) -> str:
    """Writes a page around the demo, which is left as litcube made it, and returns its card."""
    heading = (DEMOS / name / "recipe.sh").read_text().splitlines()[1].removeprefix("# ")
    title, _, about = escape(heading).partition(": ")
    parts = {"name": name, "title": title, "about": about, "size": size_of(site / name),
             "commands": commands_of(notes / f"{name}.commands"),
             "inputs": offer_inputs(name, notes, site)}
    frame = Template((DEMOS / "gallery.frame.html").read_text())
    (site / f"{name}.html").write_text(frame.substitute(parts))
    return CARD.substitute(parts)


def main(notes: Path, site: Path) -> None:
    names = sorted((recipe.parent.name for recipe in DEMOS.glob("*/recipe.sh")),
                   key=lambda name: ([*ORDER, name].index(name), name))
    with serving(site) as server, launch("chromium") as browser:
        browser.device(*WINDOW, scale=1.2)
        for name in names:
            write_picture(browser, f"{server.url}/{name}/index.html", site / f"{name}.webp")
    shutil.rmtree(site / "inputs", ignore_errors=True)
    page = (DEMOS / "gallery.html").read_text()
    if not (site / "playground").exists():
        page = re.sub(r' *<a class="button" href="playground/.*\n', "", page)
    page = page.replace("<!-- opening -->", (notes / "opening.html").read_text())
    cards = "".join(write_demo(name, notes, site) for name in names)
    (site / "index.html").write_text(page.replace("<!-- cards -->", cards))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
