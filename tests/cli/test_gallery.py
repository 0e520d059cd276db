"""Every demo's recipe builds, into one valid site."""

import re
import subprocess

import pytest

from harness import ROOT
from harness.program import PROGRAM

pytestmark = pytest.mark.slow
NAMES = [recipe.parent.name for recipe in ROOT.glob("demos/*/recipe.sh")]


@pytest.fixture(scope="module")
def gallery(tmp_path_factory):
    site, playground = tmp_path_factory.mktemp("gallery"), tmp_path_factory.mktemp("playground")
    (playground / "index.html").touch()
    subprocess.run(["sh", ROOT / "demos/gallery.sh", PROGRAM, site, playground], check=True)
    return site


def test_the_gallery_holds_every_recipe(litcube, gallery):
    index = (gallery / "index.html").read_text()
    assert set(re.findall(r'href="([\w-]+)/index.html"', index)) == {*NAMES, "playground"}
    assert [page for page in gallery.rglob("*.html") if "<script" in page.read_text()] == []
    # Hugo's minified page is HTML but not XML.
    litcube.ok("check", *(gallery / name / "index.html" for name in NAMES if name != "hugo"))


def test_cards_state_their_page_s_size_and_real_commands(gallery):
    cards = (gallery / "index.html").read_text().partition("<main>")[2]
    sizes = dict(re.findall(r'(?s)<a href="([\w-]+)/index.html">.*?<small>(.*?)</small>', cards))
    for name in "model", "hugo", "planet":
        number, unit = sizes[name].split()
        size = (gallery / name / "index.html").stat().st_size
        assert float(number) * {"kB": 1e3, "MB": 1e6}[unit] == pytest.approx(size, rel=0.05)
    assert "demos/photos/faces" in cards
    assert "$" not in cards and str(ROOT) not in cards
