"""The lesson in a browser: its controls, its numbers, its layout and its accessibility."""

import numpy as np
import pytest

from harness.program import Litcube
from harness.teaching import ROUNDING, explained, live_numbers

THUMB = 24
GLIDE = 0.4  # seconds; radio buttons move their property by a transition


@pytest.fixture(scope="module")
def lesson(tmp_path_factory):
    return Litcube(tmp_path_factory.mktemp("lesson")).make("lesson.html", "lesson")


def open_at(browser, page, step):
    """The address skips the spinning cube at the top, which is slow to draw without a GPU."""
    browser.open(page.as_uri() + step)
    browser.run("document.querySelector(arguments[0] + ' .litcube').scrollIntoView()", step)
    browser.settle()


def on_rail(browser, slider, share):
    left, top, right, bottom = browser.box(f"{slider} .lc-rail")
    return round(left + THUMB / 2 + share * (right - left - THUMB)), (top + bottom) // 2


def press(browser, *points, kind="mouse"):
    """Press at the first point, move through the others, and let go."""
    first, *rest = ({"type": "pointerMove", "x": x, "y": y, "duration": 0} for x, y in points)
    browser.driver.send("PerformActions", actions=[{
        "type": "pointer", "id": kind, "parameters": {"pointerType": kind},
        "actions": [first, {"type": "pointerDown", "button": 0}, *rest,
                    {"type": "pointerUp", "button": 0}]}])
    browser.settle(GLIDE)


def assert_front_is_explained(litcube, numbers):
    table = explained(litcube.ok(
        "cube", "--explain", f"--light={numbers['light-azimuth']},{numbers['light-elevation']}",
        *(f"--{name}={numbers[name]}" for name in
          ("yaw", "pitch", "roll", "ambient", "diffuse", "specular", "shininess"))).stdout)["front"]
    assert [numbers[name] for name in ("n-dot-l", "r-dot-v", "brightness")] == pytest.approx(
        [table[name] for name in ("n-dot-l", "alignment", "brightness")], abs=ROUNDING)


def test_a_click_moves_the_scene_the_numbers_and_the_marker(lesson, browser):
    open_at(browser, lesson, "#diffuse")
    before = browser.picture("#diffuse .litcube-stage")
    press(browser, on_rail(browser, "#diffuse", 2 / 3))
    assert live_numbers(browser, "#diffuse") == {"yaw": 60, "n-dot-l": 1, "brightness": 1}
    assert np.abs(browser.picture("#diffuse .litcube-stage") - before).mean() > 5
    left, _, right, _ = browser.box("#diffuse .lc-field")
    marker = np.reshape(browser.box("#diffuse .lc-marker"), (2, 2)).mean(axis=0)
    assert marker == pytest.approx(
        [left + (right - left) * 2 / 3, browser.box("#diffuse .lc-full")[3]], abs=2)
    assert live_numbers(browser, "#normals")["yaw"] == -30, "another step's slider must stay put"


@pytest.mark.engines("chromium", "webkit")
def test_a_slider_can_be_dragged(lesson, browser):
    open_at(browser, lesson, "#ambient")
    press(browser, *(on_rail(browser, "#ambient", share) for share in (0.6, 0.4, 0.23)))
    assert live_numbers(browser, "#ambient")["brightness"] == pytest.approx(0.23, abs=0.011)


@pytest.mark.engines("chromium", "firefox")
def test_a_tap_sets_a_slider(lesson, browser):
    open_at(browser, lesson, "#ambient")
    press(browser, on_rail(browser, "#ambient", 0.2), kind="touch")
    assert live_numbers(browser, "#ambient")["brightness"] == pytest.approx(0.2, abs=0.011)


def test_the_keyboard_reaches_each_control_once(lesson, browser):
    open_at(browser, lesson, "#phong")
    start = live_numbers(browser, "#phong")
    browser.run("document.querySelector('#phong [name=use-ambient]').focus()")
    browser.keys("Space")
    assert live_numbers(browser, "#phong")["brightness"] == pytest.approx(
        start["brightness"] - start["ambient"], abs=0.011)
    browser.keys("Tab", "Tab", "Tab", "Right", "Tab", "Left")
    browser.settle(GLIDE)
    now = live_numbers(browser, "#phong")
    assert now["yaw"] > start["yaw"]
    assert now["pitch"] < start["pitch"]
    assert now["roll"] == start["roll"]
    assert browser.run("return getComputedStyle(document.querySelector("
                       "'#phong .lc-dial-pitch .lc-thumb')).outlineStyle") == "solid"


def test_every_slider_of_the_model_agrees_with_explain(litcube, lesson, browser):
    open_at(browser, lesson, "#phong")
    start = live_numbers(browser, "#phong")
    assert_front_is_explained(litcube, start)
    shares = {"yaw": 0.38, "pitch": 0.67, "roll": 0.75, "light-azimuth": 0.54,
              "light-elevation": 0.89, "ambient": 0.2, "diffuse": 0.8, "specular": 0.5,
              "shininess": 0.25}
    for name, share in shares.items():
        press(browser, on_rail(browser, f"#phong .lc-dial-{name}", share))
    numbers = live_numbers(browser, "#phong")
    assert [name for name in shares if numbers[name] == start[name]] == []
    assert_front_is_explained(litcube, numbers)
    face = browser.run("return getComputedStyle(document.querySelector('#phong .lc-front')).filter")
    assert float(face.removeprefix("brightness(")[:-1]) == pytest.approx(numbers["brightness"],
                                                                         abs=ROUNDING)


def test_each_switch_takes_its_term_away(lesson, browser):
    open_at(browser, lesson, "#phong")
    for name in "ambient", "diffuse", "specular":
        lit = live_numbers(browser, "#phong")["brightness"]
        browser.click(f"#phong [name=use-{name}]")
        assert live_numbers(browser, "#phong")["brightness"] < lit
    assert live_numbers(browser, "#phong")["brightness"] == 0


def test_only_the_typed_angle_glides(lesson, browser):
    open_at(browser, lesson, "#property")
    moving = browser.run(
        "const step = document.querySelector('#property'); step.querySelector('input').click();"
        "return step.getAnimations({subtree: true}).map(a => a.transitionProperty)")
    assert moving == ["--lc-typed-angle"]


def test_an_answer_is_hidden_until_asked_for(lesson, browser):
    open_at(browser, lesson, "#normals")
    is_shown = "return document.querySelector('#normals details p').checkVisibility()"
    assert not browser.run(is_shown)
    browser.click("#normals summary")
    assert browser.run(is_shown)


def test_two_steps_work_apart_in_a_host_page(litcube, faces, browser):
    steps = [litcube.ok("lesson", faces[0], "--step", name, "--embed", "fragment").stdout
             for name in ("diffuse", "highlight")]
    host = litcube.folder / "host.html"
    host.write_text('<!DOCTYPE html><meta charset="utf-8"><div id="one">{}</div>'
                    '<div id="two">{}</div>'.format(*steps))
    open_at(browser, host, "#one")
    left, top, right, bottom = browser.box("#one [role=radiogroup]")
    press(browser, (round(left + THUMB / 2 + (right - left - THUMB) * 2 / 3), (top + bottom) // 2))
    assert live_numbers(browser, "#one") == {"yaw": 60, "n-dot-l": 1, "brightness": 1}
    assert live_numbers(browser, "#two")["yaw"] == 30


def test_a_vector_has_one_colour_in_scene_and_formula(lesson, browser):
    open_at(browser, lesson, "#highlight")
    colours = browser.run(
        "const colour = s => getComputedStyle(document.querySelector('#highlight ' + s)).color;"
        "return [...'nlrv'].map(v => [colour(`.lc-arrow-${v}`), colour(`math [data-ink=${v}]`)])")
    assert all(arrow == symbol for arrow, symbol in colours)
    assert len({arrow for arrow, _ in colours}) == 4


def test_axe_finds_nothing(lesson, browser):
    open_at(browser, lesson, "#axes")
    browser.run("for (const answer of document.querySelectorAll('details')) answer.open = true")
    assert browser.accessibility_violations() == []


def test_a_narrow_dark_phone_has_no_sideways_scroll(lesson, chromium):
    chromium.device(320, 640)
    chromium.emulate(prefers_color_scheme="dark", prefers_reduced_motion="reduce")
    chromium.open(lesson)
    assert chromium.run(
        "return [...document.querySelectorAll('math, pre, .lc-panel, .lc-code-text')].filter(e =>"
        " e.getBoundingClientRect().right > document.documentElement.clientWidth)"
        ".map(e => e.textContent)") == []
    assert np.asarray(chromium.screenshot())[:10, :300].max() < 40
    assert chromium.accessibility_violations() == []


def test_on_paper_the_faces_that_look_away_go_behind(lesson, chromium):
    chromium.emulate("print")
    open_at(chromium, lesson, "#rotation")
    assert chromium.run(
        "return [...document.querySelectorAll('#rotation .lc-side')].filter(e =>"
        " getComputedStyle(e).zIndex >= 0).map(e => e.textContent)") == ["front", "right", "top"]


def test_a_folder_runs_under_a_strict_policy(litcube, faces, serve, chromium):
    site = serve(litcube.make("lesson/", "lesson", faces[0]),
                 {"Content-Security-Policy": "default-src 'self'"})
    for page in "index.html", "diffuse.html":
        chromium.open(f"{site.url}/{page}")
        within = "#diffuse" if page == "index.html" else "main"
        assert live_numbers(chromium, within) == {"yaw": 15, "n-dot-l": 0.71, "brightness": 0.82}
    assert [line for line in chromium.console() if "favicon" not in line] == []
    assert chromium.accessibility_violations() == []
