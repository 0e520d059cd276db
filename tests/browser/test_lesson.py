"""The lesson in a browser: its controls, its numbers, its layout and its accessibility."""

import itertools

import numpy as np
import pytest

from harness.program import Litcube
from harness.teaching import ROUNDING, explained, live_numbers

THUMB = 24
GLIDE = 0.4  # seconds; radio buttons move their property by a transition
FACING_THE_LAMP = {"yaw": 60, "n-dot-l": 1, "brightness": 1, "n-x": 0.87, "n-y": 0, "n-z": 0.5,
                   "light-x": 0.87, "light-y": 0, "light-z": 0.5}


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
    assert live_numbers(browser, "#diffuse") == FACING_THE_LAMP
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


def assert_the_shade_is(browser, within, brightness):
    """At the yaw of −90°, in the diffuse step: on the face, in the number and in the plot."""
    browser.run("document.querySelector(arguments[0] + ' .litcube').scrollIntoView()", within)
    press(browser, on_rail(browser, within, 0.25))
    assert live_numbers(browser, within)["brightness"] == brightness
    assert browser.run("return getComputedStyle(document.querySelector(arguments[0])).filter",
                       f"{within} .lc-front") == f"brightness({brightness})"
    _, top, _, floor = browser.box(f"{within} .lc-field")
    height = (floor - browser.box(f"{within} .lc-full")[3]) * brightness
    marker = np.mean(browser.box(f"{within} .lc-marker")[1::2])
    assert marker == pytest.approx(floor - height, abs=2)
    plot = browser.picture(f"{within} .lc-field")
    column = plot[:, plot.shape[1] // 8]
    curve = np.argmax(column[:, 2] - column[:, 0] > 20) * (floor - top) / len(column)
    assert top + curve == pytest.approx(floor - height, abs=3)


def test_a_formula_typed_in_the_page_reaches_cube_number_and_plot(lesson, browser):
    open_at(browser, lesson, "#diffuse")
    assert_the_shade_is(browser, "#diffuse", 0.4)
    browser.click("#diffuse style")
    browser.run("const text = document.activeElement.firstChild;"
                "getSelection().collapse(text, text.data.indexOf('max(0') + 5)")
    browser.keys(".", "5", "Enter")
    assert_the_shade_is(browser, "#diffuse", 0.7)
    assert live_numbers(browser, "#rotation")["brightness"] == 0.79, "other steps must stay put"


def test_a_formula_edited_in_the_sheet_reaches_cube_number_and_plot(litcube, faces, browser):
    folder = litcube.make("lesson/", "lesson", faces[0], "--step", "diffuse")
    sheet = folder / "diffuse.css"
    sheet.write_text(sheet.read_text().replace("max(0,", "max(0.5,", 1))
    browser.open(folder)
    assert_the_shade_is(browser, "main", 0.7)


SWEEP = """
    const scene = document.querySelector(`#${arguments[0]} .litcube`), found = [];
    const all = selector => [...scene.querySelectorAll(selector)];
    const sliders = all('.lc-slider').map(e => ({
        name: '--lc-' + e.className.split('lc-dial-')[1], range: e.querySelector('.lc-range'),
        unit: e.textContent.includes('°') ? 'deg' : ''}));
    for (const shares of arguments[1]) {
        sliders.forEach(({name, range: {min, max}, unit}, i) =>
            scene.style.setProperty(name, +min + shares[i] * (max - min) + unit));
        const stage = scene.querySelector('.lc-stage').getBoundingClientRect();
        const boxes = selector => all(selector).filter(e => getComputedStyle(e).opacity > 0)
            .map(e => [e.className, e.getBoundingClientRect()]).filter(([, r]) => r.width);
        for (const [name, r] of boxes('.lc-face, .lc-letter, .lc-head'))
            if (r.left < stage.left || r.right > stage.right || r.top < stage.top
                || r.bottom > stage.bottom)
                found.push(`${name} is outside: ${scene.style.cssText}`);
        boxes('.lc-letter').forEach(([name, a], i, labels) => {
            if (labels.slice(0, i).some(([, b]) => Math.hypot(a.x - b.x, a.y - b.y) < .7 * a.width))
                found.push(`${name} hides another: ${scene.style.cssText}`);
        });
    }
    return found.slice(0, 2)"""


def test_at_any_setting_a_scene_is_on_its_stage_with_its_labels_apart(lesson, chromium):
    open_at(chromium, lesson, "#axes")
    counts = chromium.run("return [...document.querySelectorAll('.lc-part:has(.lc-slider)')]"
                          ".map(e => [e.id, e.querySelectorAll('.lc-slider').length])")
    assert len(counts) == 20
    faults = []
    for step, count in counts:
        shares = np.linspace(0, 1, {1: 9, 2: 5}.get(count, 3)).tolist()
        settings = (list(itertools.product(shares, repeat=count)) if count <= 3 else
                    np.random.default_rng(1).choice(np.linspace(0, 1, 9), (40, count)).tolist())
        faults += [f"{step}: {fault}" for fault in chromium.run(SWEEP, step, settings)]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("size", [(320, 480), (375, 553), (667, 320)])
def test_on_a_short_phone_each_slider_is_in_view_with_its_scene(lesson, chromium, size):
    chromium.device(*size, touch=True)
    open_at(chromium, lesson, "#axes")
    assert chromium.run("""return [...document.querySelectorAll('.lc-rail')].filter(rail => {
        rail.scrollIntoView({block: 'end'});
        const stage = rail.closest('.litcube').querySelector('.lc-stage').getBoundingClientRect();
        const r = rail.getBoundingClientRect();
        return stage.top < -1 || stage.height < 200
            || !rail.contains(document.elementFromPoint(r.x + r.width / 2, r.y + 1))
    }).map(rail => rail.closest('.lc-part').id)""") == []


def test_on_a_wide_screen_the_scene_is_in_view_beside_its_css(lesson, chromium):
    chromium.device(1280, 640)
    open_at(chromium, lesson, "#axes")
    assert chromium.run("""return [...document.querySelectorAll('style.lc-code')].filter(css => {
        css.scrollIntoView({block: 'end'});
        const stage = css.closest('.lc-step').querySelector('.lc-stage').getBoundingClientRect();
        return stage.top < 0 || stage.bottom > innerHeight
            || stage.left < css.getBoundingClientRect().right
    }).map(css => css.closest('.lc-part').id)""") == []


@pytest.mark.parametrize("size", [(390, 700), (820, 600)])
def test_on_a_small_screen_the_scene_comes_into_view_while_its_css_is_typed_in(lesson, chromium,
                                                                               size):
    chromium.device(*size, touch=True)
    open_at(chromium, lesson, "#highlight")
    chromium.run("document.querySelector('#highlight style').scrollIntoView({block: 'center'})")
    chromium.settle()
    place = chromium.box("#highlight style")
    assert chromium.box("#highlight .lc-stage")[3] < 0
    chromium.click("#highlight style")
    left, top, right, bottom = chromium.box("#highlight .lc-stage")
    assert 0 <= top < bottom - 150 and 0 <= left < right <= size[0]
    assert chromium.box("#highlight style") == pytest.approx(place, abs=1)


def test_the_ramp_is_p_dot_l_at_each_pixel(lesson, browser):
    open_at(browser, lesson, "#ramp")
    press(browser, on_rail(browser, "#ramp .lc-dial-light-elevation", 2 / 3))
    numbers = live_numbers(browser, "#ramp")
    assert numbers["light-y"] < -0.4
    grey = browser.picture("#ramp .lc-ramp")[..., 0] / 255
    y, x = (np.indices(grey.shape) + 0.5) / len(grey) * 2 - 1
    wanted = x * numbers["light-x"] + y * numbers["light-y"] + numbers["light-z"]
    assert np.median(np.abs(grey - wanted.clip(0, 1))[(wanted > 0) & (wanted < 1)]) < 0.02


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
    assert live_numbers(browser, "#one") == FACING_THE_LAMP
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
        "return [...document.querySelectorAll('math, .lc-code, .lc-panel, .lc-value')].filter(e =>"
        " e.getBoundingClientRect().right > document.documentElement.clientWidth)"
        ".map(e => e.textContent)") == []
    assert np.asarray(chromium.screenshot())[:10, :300].max() < 40
    assert chromium.accessibility_violations() == []


@pytest.mark.parametrize("step", ["#diffuse", "#phong"])
def test_on_a_phone_the_numbers_stay_in_sight_of_a_student_who_types(lesson, chromium, step):
    chromium.device(390, 700)
    open_at(chromium, lesson, step)
    editor = f"{step} style[contenteditable]"
    chromium.run("document.querySelector(arguments[0]).scrollIntoView({block: 'end'})", editor)
    before = chromium.box(editor)
    chromium.run("document.querySelector(arguments[0]).focus({preventScroll: true})", editor)
    chromium.settle()
    left, top, right, bottom = chromium.box(f"{step} .lc-results")
    assert left >= 0 and top >= 0 and bottom < 260
    assert right <= chromium.box(f"{step} .lc-window")[0]
    assert chromium.box(editor) == pytest.approx(before, abs=8)


def test_on_paper_the_faces_that_look_away_are_hidden(lesson, chromium):
    chromium.emulate("print")
    open_at(chromium, lesson, "#rotation")
    assert chromium.run(
        "return [...document.querySelectorAll('#rotation .lc-face:has(> .lc-tag)')].filter(e =>"
        " getComputedStyle(e).opacity > 0).map(e => e.textContent)") == ["front", "right", "top"]


def test_a_folder_runs_under_a_strict_policy(litcube, faces, serve, chromium):
    site = serve(litcube.make("lesson/", "lesson", faces[0]),
                 {"Content-Security-Policy": "default-src 'self'"})
    for page in "index.html", "diffuse.html":
        chromium.open(f"{site.url}/{page}")
        within = "#diffuse" if page == "index.html" else "main"
        assert live_numbers(chromium, within)["brightness"] == 0.82
    assert [line for line in chromium.console() if "favicon" not in line] == []
    assert chromium.accessibility_violations() == []
