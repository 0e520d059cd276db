"""Pins and stories, which the stage draws for any subject."""

import math

import numpy as np
import pytest

from harness import samples
from harness.compare import save
from harness.pose import turn
from harness.studio import EMPTY_STAGE, assert_same_view, dumbbell

SIZE, EYE = 340, 1000
PLACES = [(48.86, 2.35, "Paris"), (-33.92, 18.42, "Cape Town"), (-33.87, 151.21, "Sydney"),
          (21.31, -157.86, "Honolulu"), (88, 100, "Near the pole")]
PINS = [f"--pin={lat},{lon},{text},#{n}" for n, (lat, lon, text) in enumerate(PLACES)]
STOPS = [(10, 170), (-35, -160), (50, 20)]


@pytest.fixture
def globe(litcube):
    save(litcube.folder / "map.png", samples.world(128))
    return ("globe", "map.png", "--stage=600x400", f"--size={SIZE}", f"--perspective={EYE}",
            "--texture-size=16", "--sky=plain", "--atmosphere=none", "--duration=20s")


def seen_at(latitude, longitude, yaw, pitch):
    """A place's x and y from the stage's centre, and its cosine toward the viewer."""
    lat, lon, tilt = math.radians(latitude), math.radians(longitude + yaw), math.radians(pitch)
    x, y, z = math.cos(lat) * math.sin(lon), -math.sin(lat), math.cos(lat) * math.cos(lon)
    y, z = y * math.cos(tilt) - z * math.sin(tilt), y * math.sin(tilt) + z * math.cos(tilt)
    return np.array([x, y]) * SIZE / 2 * EYE / (EYE - z * SIZE / 2), z


def middle(browser, selector, index=0):
    return np.reshape(browser.box(selector, index), (2, 2)).mean(0)


def off_centre(browser, pin, scene=0):
    return middle(browser, ".litcube-pin", pin) - middle(browser, ".litcube-stage", scene)


def assert_comes_to(browser, place, pin, scene=0):
    """A turn may start a few frames late, so this waits for it."""
    for _ in range(10):
        browser.rest()
        if off_centre(browser, pin, scene) == pytest.approx(place, abs=2):
            return
    assert off_centre(browser, pin, scene) == pytest.approx(place, abs=2)


@pytest.mark.parametrize("spin, way", [("1turn", 1), ("-1turn", -1), ("1turn,0.01deg", 1)])
def test_pins_keep_to_their_places_and_hide_behind(litcube, globe, browser, spin, way):
    browser.open(litcube.make("pins.html", *globe, *PINS, "--motion=spin", f"--spin={spin}",
                              "--yaw=10", "--pitch=-25"))
    centre = middle(browser, ".litcube-stage")
    for phase in 0, 0.3, 0.55:
        browser.seek(20 * phase)
        for n, (latitude, longitude, _) in enumerate(PLACES):
            at, facing = seen_at(latitude, longitude, 10 + way * 360 * phase, -25)
            link = browser.run("return document.elementFromPoint(...arguments).closest('a')?.hash",
                               *(centre + at).tolist())
            if facing > 0.3:
                assert link == f"#{n}" and off_centre(browser, n) == pytest.approx(at, abs=2)
            elif facing < 0.15:
                assert link != f"#{n}"


def test_focus_turns_to_a_pin_and_the_reader_can_turn_on(litcube, globe, browser):
    browser.open(litcube.make("pins.html", *globe, *PINS[:4]))
    browser.wheel(240, 0)
    browser.keys("Tab")
    for n in range(3):
        browser.keys("Tab")
        assert_comes_to(browser, [0, 0], n)
        browser.wheel(-120, 0)
        assert off_centre(browser, n)[0] > 40
    before = off_centre(browser, 2)
    browser.run("document.querySelector('[type=checkbox]').checked = true;"
                "document.activeElement.blur()")
    browser.rest()
    assert off_centre(browser, 2) == pytest.approx(before, abs=6)
    browser.click("[type=checkbox]")
    browser.wait_for("document.querySelector('.lc-place').getAnimations()[0]?.currentTime > 0")


def test_pins_hide_without_the_linear_function(litcube, globe, chromium):
    page = litcube.make("pins.html", *globe, "--pin=0,0,Near", "--pin=0,180,Far", "--look-at=0,0",
                        "--motion=spin")
    page.write_text(page.read_text().replace("linear(", "unknown("))
    chromium.open(page)
    assert [chromium.box(".litcube-pin", n)[2] - chromium.box(".litcube-pin", n)[0] > 9
            for n in (0, 1)] == [True, False]


@pytest.mark.parametrize("motion", ["still", "spin"])
def test_a_pin_is_drawn(litcube, globe, browser, motion):
    browser.open(litcube.make("pin.html", *globe, "--pin=0,0,Here", "--pin-color=lime",
                              "--look-at=0,0", f"--motion={motion}"))
    browser.seek(0)
    assert browser.picture()[200, 300] == pytest.approx([0, 255, 0], abs=20)


def test_a_pin_can_be_clicked_over_the_drag_handle(litcube, globe, browser):
    browser.open(litcube.make("pins.html", *globe, *PINS, "--motion=scroll", "--look-at=30,0"))
    browser.click(".litcube-pin")
    browser.wait_for("location.hash == '#0'")


def in_a_post(litcube, *args):
    post = litcube.folder / "post.html"
    post.write_text("<!DOCTYPE html><meta name=viewport content='width=device-width'>"
                    + litcube.ok(*args, "--embed=fragment").stdout)
    return post


def test_a_drag_starts_on_a_pin_that_leads_nowhere(litcube, globe, browser):
    browser.open(litcube.make("pin.html", *globe, "--pin=0,0,A long label", "--look-at=0,0",
                              "--motion=scroll"))
    for part in ".lc-label", ".litcube-pin":
        before = off_centre(browser, 0)[0]
        browser.drag((4, 4), (40, 0), part)
        assert off_centre(browser, 0)[0] - before == pytest.approx(40, abs=9)
    assert browser.run("return getSelection().toString()") == ""


def test_a_fragment_can_be_tilted_to_every_pin_and_back(litcube, globe, browser):
    browser.open(in_a_post(litcube, *globe, "--pin=20,0,Home,#0", "--pin=-55,0,Ushuaia,#1",
                           "--look-at=20,0", "--motion=scroll-x"))
    browser.keys("Tab", "Tab", "Tab")
    assert_comes_to(browser, [0, 0], 1)
    browser.keys("Tab")
    assert_comes_to(browser, [0, 0], 0)
    for button, pin in (1, 1), (0, 0):
        browser.click("[class*=tilts] input", button)
        browser.rest()
        assert abs(off_centre(browser, pin)[1]) < 50
    browser.drag((60, 380), (0, -260))
    assert abs(off_centre(browser, 1)[1]) < 50


def test_a_first_tap_shows_a_hidden_label(litcube, globe, chromium):
    chromium.device(600, 700, touch=True)
    chromium.open(in_a_post(litcube, *globe, "--pin=0,0,Shown,#0", "--pin=0,66,At the rim,#1",
                            "--look-at=0,0", "--motion=scroll-x"))
    seen = []
    for pin in 1, 1, 0:
        chromium.tap(*middle(chromium, ".litcube-pin", pin).tolist())
        _, top, _, bottom = chromium.box("[class$=_label]", pin)
        seen.append((chromium.run("return location.hash"), bottom - top > 15))
    assert seen == [("", True), ("#1", True), ("#0", True)]


def test_a_host_restyles_pins_and_a_feed_lists_them(litcube, globe, chromium):
    fragment = litcube.ok(*globe, *PINS, "--embed=fragment", "--look-at=40,0").stdout
    post = litcube.folder / "post.html"
    post.write_text("<!DOCTYPE html><html lang=en><title>Post</title><style>.litcube-pin "
                    f"{{ background: lime }}</style><main><h1>Post</h1>{fragment}</main>")
    chromium.open(post)
    assert chromium.run("return getComputedStyle(document.querySelector('.litcube-pin'))"
                        ".backgroundColor") == "rgb(0, 255, 0)"
    assert chromium.accessibility_violations() == []
    chromium.run("document.querySelectorAll('style').forEach(e => e.remove())")
    assert chromium.run("return document.querySelector('ul').innerText").split("\n") == [
        text for *_, text in PLACES]
    assert chromium.box("img")[3] <= chromium.box("ul")[1]


def story(litcube, globe, stops):
    return beside_text(litcube.ok(*globe, "--embed=fragment",
                                  *(f"--stop={lat},{lon}" for lat, lon in stops),
                                  *(f"--pin={lat},{lon},Stop" for lat, lon in stops)).stdout)


def beside_text(fragment):
    return ("<section style='display:flex;align-items:start'><aside style='position:sticky;top:0'>"
            f"{fragment}</aside><div style='padding:70vh 0;flex:1'>" + "".join(
                f"<p data-litcube-stop={n + 1} style='height:{height}px;margin:0 0 {gap}px'>Text"
                for n, (height, gap) in enumerate([(80, 600), (300, 16), (140, 0)]))
            + "</div></section>")


def read(browser, paragraph, past=0):
    browser.run("document.querySelectorAll('[data-litcube-stop]')[arguments[0]].scrollIntoView("
                "{block: 'center'}); scrollBy(0, arguments[1])", paragraph, past)
    browser.rest()


def test_two_stories_each_follow_their_own_paragraphs(litcube, globe, browser):
    post = litcube.folder / "post.html"
    post.write_text("<!DOCTYPE html>" + story(litcube, globe, STOPS)
                    + story(litcube, globe, STOPS[::-1]))
    browser.open(post)
    for paragraph in 0, 2, 1, 4, 5, 3:
        read(browser, paragraph, past=20)
        assert_comes_to(browser, [0, 0], paragraph, paragraph // 3)


def test_a_pin_s_focus_ends_when_the_story_moves_on(litcube, globe, browser):
    post = litcube.folder / "post.html"
    post.write_text("<!DOCTYPE html>" + story(litcube, globe, STOPS))
    browser.open(post)
    read(browser, 0)
    browser.keys("Tab", "Tab", "Tab")
    assert_comes_to(browser, [0, 0], 2)
    read(browser, 1)
    assert_comes_to(browser, [0, 0], 1)


def test_a_story_s_own_page_scrolls(litcube, globe, browser):
    browser.open(litcube.make("story.html", *globe, "--stop=0,0", "--stop=30,90",
                              "--pin=30,90,End"))
    browser.keys("End")
    assert_comes_to(browser, [0, 0], 0)


@pytest.mark.parametrize("window", [(1280, 720), (390, 720), (800, 360)])
def test_one_class_lays_a_story_out(litcube, globe, chromium, window):
    fragment = litcube.ok(*globe, "--embed=fragment", *(
        f"--{kind}={lat},{lon}" for lat, lon in STOPS for kind in ("stop", "pin"))).stdout
    post = litcube.folder / "post.html"
    post.write_text(f"<!DOCTYPE html><div class=litcube-story>{fragment}" + "".join(
        f"<section data-litcube-stop={n}><h2>Place</h2><p>{'Some words. ' * 20}</section>"
        for n in (1, 2, 3)) + "</div>")
    chromium.device(*window)
    chromium.open(post)
    for paragraph in range(3):
        read(chromium, paragraph)
        assert_comes_to(chromium, [0, 0], paragraph)
        left, top, right, bottom = chromium.box()
        assert top >= 0 and bottom <= window[1] and right - left > 350
        heading = chromium.box("h2", paragraph)
        assert heading[0] >= right or heading[1] >= bottom


def test_a_zoomed_story_fades_at_the_stage_s_edge(litcube, globe, browser):
    browser.open(litcube.make("zoom.html", *globe, "--stop=0,0,3", "--background=#f0f"))
    picture = browser.picture()
    assert picture[0, 300] == pytest.approx([255, 0, 255], abs=8)
    assert np.abs(picture[60, 300] - [255, 0, 255]).max() > 60


def test_a_story_shows_a_model_as_look_at_does(litcube, browser):
    shown = "model", dumbbell(litcube.folder), *EMPTY_STAGE, "--size=220", "--max-faces=400"
    stops = ["10,20", "35,130", "-15,-100"]
    post = litcube.folder / "post.html"
    post.write_text("<!DOCTYPE html>" + beside_text(
        litcube.ok(*shown, "--embed=fragment", *(f"--stop={stop}" for stop in stops)).stdout))
    for paragraph, stop in enumerate(stops):
        browser.open(litcube.make("still.html", *shown, "--motion=still", f"--look-at={stop}"))
        wanted = browser.picture()
        browser.open(post)
        read(browser, paragraph)
        assert_same_view(browser.picture(), wanted)


def test_a_story_goes_the_shorter_way_or_cuts(litcube, globe, chromium):
    def travelled():
        chromium.open(post)
        read(chromium, 0, past=300)
        return turn(0, chromium.run("const s = getComputedStyle(document.querySelector("
                                    "'[class$=_view]')); return +s.getPropertyValue("
                                    "[...document.styleSheets[0].cssRules].find("
                                    "r => r.name?.endsWith('_turn')).name)"))

    post = litcube.folder / "post.html"
    post.write_text("<!DOCTYPE html>" + story(litcube, globe, STOPS))
    assert -25 < travelled() < -3
    chromium.emulate(prefers_reduced_motion="reduce")
    assert travelled() == 0


def test_a_stop_zooms(litcube, globe, chromium):
    def spread(zoom):
        chromium.open(litcube.make("zoom.html", *globe, f"--stop=0,0,{zoom}", "--pin=0,10,East"))
        left, _, right, _ = chromium.box(".litcube-pin")
        return off_centre(chromium, 0)[0], right - left

    (near, dot), (far, zoomed_dot) = spread(1), spread(3)
    assert far == pytest.approx(3 * near, abs=3) and zoomed_dot == pytest.approx(dot, abs=1)
