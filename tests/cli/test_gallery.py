"""Every demo's recipe builds, into one valid site."""

import html
import re
import shutil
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
    assert set(re.findall(r'href="([\w-]+)(?:/index)?.html"', index)) == {*NAMES, "playground"}
    assert [page for page in gallery.rglob("*.html") if "<script" in page.read_text()] == []
    # Hugo's minified page is HTML but not XML.
    litcube.ok("check", *(gallery / name / "index.html" for name in NAMES if name != "hugo"))


def test_cards_state_their_page_s_size_and_real_commands(gallery):
    cards = (gallery / "index.html").read_text().partition("<main>")[2]
    sizes = dict(re.findall(r'(?s)<a href="([\w-]+).html">.*?<small>(.*?)</small>', cards))
    for name in "model", "hugo", "planet":
        number, unit = sizes[name].split()
        size = (gallery / name / "index.html").stat().st_size
        assert float(number) * {"kB": 1e3, "MB": 1e6}[unit] == pytest.approx(size, rel=0.05)
    assert "$" not in cards and str(ROOT) not in cards


@pytest.mark.parametrize("name", ["model", "photos", "pins"])
def test_a_demo_links_back_and_its_command_makes_it_from_its_inputs(gallery, tmp_path, name):
    frame = (gallery / f"{name}.html").read_text()
    assert f'href="index.html#demo-{name}"' in frame and f'src="{name}/index.html"' in frame
    inputs = gallery / re.search(r'href="(inputs/.*?)"', frame)[1]
    (shutil.unpack_archive if inputs.suffix == ".zip" else shutil.copy)(inputs, tmp_path)
    command = html.unescape(re.sub(r"<.*?>", "", re.search(r"(?s)<pre.*</pre>", frame)[0]))
    subprocess.run(command.replace("litcube", str(PROGRAM), 1), shell=True, cwd=tmp_path,
                   check=True)
    assert (tmp_path / "index.html").read_bytes() == (gallery / name / "index.html").read_bytes()
