"""The lesson's files and forms."""

import html
import re

import pytest

from harness.program import Litcube

STEPS = ["finished", "images", "perspective", "axes", "matrix", "normals", "ambient", "painted",
         "diffuse", "rotation", "roll", "light", "highlight", "phong", "property", "scroll",
         "pixels"]
MOVING = {"property", "scroll", "pixels"}
SMALL = ("--texture-size", 16)


@pytest.fixture(scope="module")
def lesson(tmp_path_factory):
    return Litcube(tmp_path_factory.mktemp("lesson")).ok("lesson", "--texture-size", 64).stdout


def parts(page):
    pieces = re.split(r'<div class="lc-part" id="(\w+)">', page)
    return dict(zip(pieces[1::2], pieces[2::2], strict=True))


def text_of(markup):
    return html.unescape(re.sub(r"<[^>]*>", "", markup)).replace("\N{NO-BREAK SPACE}", " ")


def test_each_step_has_a_scene_a_formula_and_css(lesson):
    steps = parts(lesson)
    assert list(steps) == STEPS
    for name, markup in steps.items():
        assert markup.count('class="litcube ') == 1, name
        assert name == "finished" or ("<math" in markup and "<pre" in markup), name


def test_the_css_shown_is_the_css_that_runs(litcube, faces):
    folder = litcube.make("lesson/", "lesson", faces[0], *SMALL)
    for name in STEPS[1:]:
        sheet = re.sub(r"\s", "", (folder / f"{name}.css").read_text())
        listings = re.findall(r"<pre.*?</pre>", (folder / f"{name}.html").read_text())
        shown = re.findall(r"[^{};]+;", re.sub(r"\s", "", text_of("".join(listings))))
        assert shown
        assert [line for line in shown if line not in sheet] == [], name


def test_the_answers_are_right(lesson):
    answers = {name: [text_of(b) for b in re.findall(r"<b>.*?</b>", markup)]
               for name, markup in parts(lesson).items() if "<details" in markup}
    assert answers == {"perspective": ["0.5"], "normals": ["(1, 0, 0)"], "diffuse": ["0", "0.4"],
                       "rotation": ["(0, \N{MINUS SIGN}1, 0)"], "highlight": ["45°", "1", "1.82"]}


def test_each_picture_is_written_once(lesson):
    pictures = re.findall(r"url\(data:([^)]*)\)", lesson)
    assert len(pictures) >= 6
    assert len(set(pictures)) == len(pictures)
    assert not re.search(r"--[\w-]+:\s*url\(", lesson)


def test_a_folder_has_a_page_for_each_step_and_nothing_inline(litcube, faces):
    folder = litcube.make("lesson/", "lesson", faces[0], *SMALL)
    pages = sorted(folder.glob("*.html"))
    assert [page.stem for page in pages] == sorted([*STEPS, "index"])
    for page in pages:
        assert not re.search(r"<style|style=|data:", page.read_text()), page.name
    assert all(f'href="{name}.html"' in (folder / "index.html").read_text() for name in STEPS)


@pytest.mark.parametrize("name", STEPS)
def test_a_step_comes_in_each_form_that_can_carry_it(litcube, faces, lesson, name):
    command = ("lesson", faces[0], *SMALL, "--step", name)
    fragment = litcube.ok(*command, "--embed", "fragment").stdout
    assert fragment.count('class="litcube ') == 1
    assert re.search(r"<h2.*?</h2>", fragment)[0] in parts(lesson)[name]
    assert not re.search(r"\n\s*\n|<html", fragment)
    if name in MOVING:
        assert "--embed fragment" in litcube.fails(2, *command, "--embed", "inline")
    else:
        assert not re.search(r"<style|var\(|<input", litcube.ok(*command, "--embed=inline").stdout)


@pytest.mark.parametrize(("options", "words"), [
    (["--step", "shadows"], "diffuse"), (["--embed", "fragment"], "--step"),
    (["--max-bytes", "90k"], "--step"), (["--poster", "a.png"], "--step"),
    (["--id", "mine"], "--step")])
def test_wrong_usage_says_what_to_do(litcube, options, words):
    assert words in litcube.fails(2, "lesson", *options)


def test_a_title_stays_text(litcube, faces):
    page = litcube.ok("lesson", faces[0], *SMALL, "--title", "<b>{{ *x* }}").stdout
    assert "<h1>&lt;b&gt;&#123;&#123; *x* &#125;&#125;</h1>" in page


def test_threads_do_not_change_the_bytes(litcube, lesson):
    assert litcube.ok("lesson", "--texture-size", 64, "--jobs", 1).stdout == lesson
