"""What `litcube cube` writes when it is told nothing."""

import gzip
import re

import pytest

from harness.nu import nu_errors


def test_the_earth_page_is_small_and_free_of_script(litcube):
    page = litcube.as_shipped.make("earth.html", "cube")
    assert len(gzip.compress(page.read_bytes())) <= 160_000
    assert not re.search(r"<script|\son\w+=", page.read_text(), re.I)


def test_standard_output_gets_the_same_page(litcube):
    assert litcube.ok("cube").stdout == litcube.make("earth.html", "cube").read_text()


@pytest.mark.slow
def test_nu_accepts_every_form(litcube, faces, tmp_path):
    cube = "cube", faces[0]
    pages = [litcube.make(f"{motion}.html", *cube, f"--motion={motion}")
             for motion in ("still", "spin,scroll", "scroll-x", "page")]
    pages.append(litcube.make("small.html", *cube, "--minify", "--lighting=baked", "--motion=spin"))
    pages.append(litcube.make("site/", *cube) / "index.html")
    pages.append(tmp_path / "post.html")
    pages[-1].write_text('<!DOCTYPE html><html lang="en"><meta charset="utf-8"><title>Post</title>'
                         + litcube.ok(*cube, "--embed=inline").stdout)
    broken = tmp_path / "broken.html"
    broken.write_text(pages[0].read_text().replace("</body>", "<img></body>"))
    errors = nu_errors(*pages, broken)
    assert errors
    assert [error for error in errors if "broken.html" not in error] == []
