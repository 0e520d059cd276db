"""The lesson's files and forms."""

import html
import re

import pytest

from harness.program import Litcube

STEPS = ["finished", "axes", "turns", "images", "perspective", "circle", "normals", "ambient",
         "painted", "dot", "diffuse", "rotation", "roll", "light", "reflection", "highlight",
         "phong", "property", "scroll", "ball", "ramp", "pixels", "matrix"]
EDITOR = r"<style [^>]*contenteditable[^>]*>(.*?)</style>"
MOVING = {"property", "scroll", "ball", "pixels"}
SMALL = ("--texture-size", 16)


@pytest.fixture(scope="module")
def lesson(tmp_path_factory):
    return Litcube(tmp_path_factory.mktemp("lesson")).ok("lesson", "--texture-size", 64).stdout


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return Litcube(tmp_path_factory.mktemp("folder")).make("lesson/", "lesson", *SMALL)


def parts(page):
    pieces = re.split(r'<div class="lc-part" id="(\w+)">', page)
    return dict(zip(pieces[1::2], pieces[2::2], strict=True))


def text_of(markup):
    return html.unescape(re.sub(r"<[^>]*>", "", markup)).replace("\N{NO-BREAK SPACE}", " ")


def without_spaces(text):
    return re.sub(r"\s", "", text)


def test_the_lesson_ends_with_a_starter_to_copy(litcube, tmp_path, lesson, folder):
    source = html.unescape(re.findall(r"<pre[^>]*>(.*?)</pre>", lesson, re.S)[-1])
    (tmp_path / "cube.html").write_text(source)
    litcube.ok("check", "cube.html")
    assert (folder / "starter.css").read_text() in source and "url(" not in source
    assert 'href="starter.html"' in (folder / "index.html").read_text()


def test_help_lists_every_step(litcube):
    assert "|".join(STEPS) in re.sub(r"\s", "", litcube.ok("lesson", "--help").stdout)


@pytest.mark.parametrize("embed", ["page", "fragment"])
def test_a_bare_step_has_its_controls_and_no_text(litcube, embed):
    markup = litcube.ok("lesson", "--step=diffuse", "--bare", f"--embed={embed}", *SMALL).stdout
    assert 'type="range"' in markup and "n-dot-l" in markup
    assert not re.search("<h2|<math|<pre|contenteditable", markup)


def test_each_step_has_a_scene_css_to_type_in_and_a_change_to_try(lesson):
    steps = parts(lesson)
    assert list(steps) == STEPS
    for name, markup in steps.items():
        assert markup.count('class="litcube ') == 1, name
        assert name in ("finished", "turns") or "<math" in markup, name
        assert re.search(EDITOR, markup, re.S)[1].startswith(f"#{name} ."), name
        assert "Try it." in markup, name


def test_what_a_student_is_told_to_change_is_there(lesson):
    asked = [(name, old) for name, markup in parts(lesson).items()
             for old in re.findall(r"[Cc]hange (?:the |the last )?<code>([^<]*)</code> to", markup)]
    assert len(asked) >= 8
    for name, old in asked:
        assert old in "".join(re.findall(EDITOR, parts(lesson)[name], re.S)), name


@pytest.mark.parametrize(("word", "step"), [
    ("translateX(", "axes"), ("rotateY(", "turns"), ("perspective(", "perspective"),
    ("sin(", "circle"), ("--lc-n-x", "normals"), ("brightness(", "ambient"), ("N·L", "dot"),
    ("--lc-diffuse", "diffuse"), ("--lc-reflection", "reflection"), ("pow(", "highlight"),
    ("@property", "property"), ("@keyframes", "scroll"), ("gradient", "ramp"),
    ("--lc-cube-light", "pixels"), ("matrix3d(", "matrix")])
def test_nothing_is_used_before_its_step(lesson, word, step):
    assert next(name for name, markup in parts(lesson).items() if word in text_of(markup)) == step


def test_the_text_explains_each_odd_number_in_the_css(lesson):
    odd = set()
    for name, markup in parts(lesson).items():
        css = "".join(re.findall(EDITOR, markup, re.S))
        words = text_of(re.sub(EDITOR, "", markup, flags=re.S))
        numbers = set(re.findall(r"\b(?:\d+\.\d+|[1-9]\d{4,})\b", css))
        assert [n for n in numbers - odd if n not in words] == [], name
        odd |= numbers
    assert odd >= {"0.4", "0.6", "10000", "0.004", "1.732051"}


def test_the_dot_product_is_worked_and_the_whole_model_is_maths(lesson):
    steps = parts(lesson)
    assert "0.5 × 0.94 + 0 × 0 + 0.87 × 0.34 = 0.77" in text_of(steps["dot"])
    maths = without_spaces(text_of("".join(re.findall(r"<math.*?</math>", steps["phong"]))))
    assert maths.replace("\N{FUNCTION APPLICATION}", "") == (
        "brightness=ambient+diffuse×max(0,N·L)+specular×max(0,R·V)shininessifN·L>0")


def test_n_and_l_are_shown_as_numbers_wherever_they_are_the_subject(lesson):
    for name in STEPS[STEPS.index("painted"):STEPS.index("highlight")]:
        assert set(re.findall(r'data-number="([\w-]+)"', parts(lesson)[name])) >= {
            f"{vector}-{axis}" for vector in ("n", "light") for axis in "xyz"}, name


def test_a_letter_has_one_meaning(lesson):
    assert [name for name, markup in parts(lesson).items()
            if re.search(r'lc-letter[^>]*>P<', markup)] == ["axes", "circle", "ball"]


def test_the_answers_are_right(lesson):
    answers = {name: [text_of(b) for b in re.findall(r"<b>.*?</b>", markup.split("<details")[1])]
               for name, markup in parts(lesson).items() if "<details" in markup}
    up = "(0, \N{MINUS SIGN}1, 0)"
    assert answers == {
        "axes": ["50"], "perspective": ["0.5"], "circle": ["(0, 0, \N{MINUS SIGN}1)"],
        "normals": ["(1, 0, 0)"], "dot": ["0"], "diffuse": ["0", "0.4"], "rotation": [up],
        "light": [up], "highlight": ["45°", "1", "1.82"], "ramp": ["0", "1"]}
    assert "shininess at 20" in text_of(parts(lesson)["highlight"].split("Predict.")[1])


@pytest.mark.parametrize("name", STEPS)
def test_a_sheet_opens_with_the_css_that_its_page_shows_and_names(folder, name):
    page, sheet = ((folder / f"{name}.{kind}").read_text() for kind in ("html", "css"))
    assert sheet.startswith("/* Start here.")
    listings = re.findall(rf"<strong>{name}\.css</strong>.*?(<pre.*?</pre>)", page, re.S)
    assert listings
    assert without_spaces(sheet.split("*/")[1].split("/*")[0]) == without_spaces(
        text_of("".join(listings)))


def test_a_step_alone_in_a_folder_names_its_sheet(litcube, faces):
    alone = litcube.make("one/", "lesson", faces[0], *SMALL, "--step", "dot")
    assert "<strong>dot.css</strong>" in (alone / "index.html").read_text()
    assert (alone / "dot.css").read_text().startswith("/* Start here.")


def test_step_pages_link_to_their_neighbours_and_the_contents(folder):
    assert 'id="contents"' in (folder / "index.html").read_text()
    for before, name, after in zip([None, *STEPS[:-1]], STEPS, [*STEPS[1:], None], strict=True):
        page = (folder / f"{name}.html").read_text()
        links = {rel: to for to, rel in re.findall(r'<a href="(\w+)\.html" rel="(\w+)"', page)}
        assert (links.get("prev"), links.get("next")) == (before, after)
        assert 'href="index.html#contents"' in page


@pytest.mark.parametrize("name", ["images", "diffuse", "property"])
def test_a_fragment_holds_a_shared_picture_once(litcube, faces, name):
    picture = sorted(faces[0].iterdir())[0]
    fragment = litcube.ok("lesson", picture, *SMALL, "--step", name, "--embed", "fragment").stdout
    assert fragment.count("url(data:") == 1


def test_each_picture_is_written_once(lesson):
    pictures = re.findall(r"url\(data:([^)]*)\)", lesson)
    assert len(pictures) >= 6
    assert len(set(pictures)) == len(pictures)
    assert not re.search(r"--[\w-]+:\s*url\(", lesson)


def test_a_folder_has_a_page_for_each_step_and_nothing_inline(folder):
    pages = sorted(folder.glob("*.html"))
    assert [page.stem for page in pages] == sorted([*STEPS, "index", "starter"])
    for page in pages:
        assert not re.search(r"<style|style=|data:", page.read_text()), page.name
    assert all(f'href="{name}.html"' in (folder / "index.html").read_text() for name in STEPS)


@pytest.mark.parametrize("name", STEPS)
def test_a_step_comes_in_each_form_that_can_carry_it(litcube, faces, lesson, name):
    command = ("lesson", faces[0], *SMALL, "--step", name)
    fragment = litcube.ok(*command, "--embed", "fragment").stdout
    assert fragment.count('class="litcube ') == 1
    assert re.search(r"<h2.*?</h2>", fragment)[0] in parts(lesson)[name]
    assert not re.search(r"\n\s*\n|<html|contenteditable|Try it", fragment)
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
