"""Every demo's recipe builds, into one valid site."""

import subprocess

import pytest

from harness import ROOT
from harness.program import PROGRAM

pytestmark = pytest.mark.slow


def test_the_gallery_holds_every_recipe(litcube, tmp_path):
    subprocess.run(["sh", ROOT / "demos/gallery.sh", PROGRAM, tmp_path], check=True)
    names = [recipe.parent.name for recipe in ROOT.glob("demos/*/recipe.sh")]
    index = (tmp_path / "index.html").read_text()
    assert [name for name in names if f'href="{name}/index.html"' not in index] == []
    assert [page for page in tmp_path.rglob("*.html") if "<script" in page.read_text()] == []
    # Hugo's minified page is HTML but not XML.
    litcube.ok("check", *(f"{name}/index.html" for name in names if name != "hugo"))
