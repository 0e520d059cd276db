"""Models in studio light, in real browsers."""

import numpy as np
import pytest

from harness import models
from harness.browser import launch
from harness.compare import cracks
from harness.studio import BARE, assert_same_view, ball, dumbbell, kinks

GREY = "Kd 0.6 0.6 0.6"
CUBE = models.box((0, 0, 0), (1, 1, 1))
SHOWS = """const pin = document.querySelectorAll('.litcube-pin')[arguments[0]];
const box = pin.getBoundingClientRect();
return document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2) === pin"""


def test_a_spinning_ball_is_smooth_and_closed(litcube, browser):
    model = models.write(litcube.folder / "ball.obj", (GREY, ball(24, 12)))
    browser.open(litcube.make("ball.html", "model", model, *BARE, "--motion=spin"))
    browser.seek(7)
    picture = browser.picture()
    y, x = np.indices(picture.shape[:2])
    inside = np.hypot(x - 300, y - 200) < 135
    assert cracks(picture, np.zeros_like(picture), inside) < 0.1
    assert kinks(picture, inside) < 0.4


def test_a_drag_leaves_the_model_as_it_is_seen_from_that_yaw(litcube, browser):
    flags = "model", models.toy(litcube.folder), *BARE, "--pitch=-20", "--size=200"
    browser.open(litcube.make("toy.html", *flags))
    browser.seek(0)
    browser.drag((200, 200), (200, 0))
    browser.hover(1, 1)
    browser.rest()
    seen = browser.picture()
    turn = float(browser.run("return getComputedStyle(document.querySelector('.lc-view'))"
                             ".getPropertyValue('--lc-turns')"))
    assert turn > 0.1
    browser.open(litcube.make("still.html", *flags, "--motion=still", f"--yaw={turn}turn"))
    assert_same_view(seen, browser.picture())


TURNS = "return getComputedStyle(document.querySelector('.lc-view')).getPropertyValue('--lc-turns')"


@pytest.mark.parametrize("flags, down", [("--perspective=1000", -190), ("--perspective=260", 30),
                                         ("--roll=25", 150)])
def test_a_drag_on_both_axes_leaves_the_model_in_that_pose(litcube, browser, flags, down):
    shown = "model", dumbbell(litcube.folder), *BARE, "--size=220", "--max-faces=400", flags
    browser.open(litcube.make("bell.html", *shown, "--pitch=-20", "--motion=spin,scroll"))
    browser.seek(0)
    browser.drag((200, 200), (170, down))
    browser.hover(1, 1)
    browser.rest()
    browser.seek(3)
    seen, turn = browser.picture(), float(browser.run(TURNS)) + 3 / 20
    tilt = float(browser.run(TURNS.replace("turns", "tilt")))
    assert abs(tilt) > abs(down) / 6
    browser.open(litcube.make("still.html", *shown, "--motion=still", f"--yaw={turn}turn",
                              f"--pitch={tilt - 20}"))
    assert_same_view(seen, browser.picture())


WATCH_A_FACE = """const face = document.querySelector('.lc-shelter > *');
const view = document.querySelector('.lc-view'), spin = face.getAnimations()[0];
window.seen = [];
(function watch() {
    const box = face.getBoundingClientRect(), style = getComputedStyle(view);
    seen.push([spin.currentTime, box.x + box.width / 2,
               style.getPropertyValue('--lc-play') === 'paused']);
    requestAnimationFrame(watch);
})()"""


@pytest.mark.parametrize("spin", ["360deg", "-360deg"])
def test_a_spin_stops_where_it_is_held_and_goes_on_from_there(litcube, browser, spin):
    model = models.write(litcube.folder / "ball.obj", (GREY, ball(8, 4)))
    browser.open(litcube.make("ball.html", "model", model, *BARE, f"--spin={spin}"))
    browser.run("for (const spin of document.getAnimations())"
                "if (spin.timeline === document.timeline) spin.currentTime = 4000;" + WATCH_A_FACE)
    browser.drag((200, 200), (8, 0), seconds=0.3)
    browser.wait_for("seen.some(frame => frame[2]) && !seen.slice(-9).some(frame => frame[2])")
    times, places, held = zip(*browser.run("return seen"))
    # The spin moves a face by at most 0.06 px a millisecond, and the drag by 12 px in all.
    assert max(np.abs(np.diff(places)) - 0.06 * np.diff(times)) < 15
    held_times = [time for time, is_held in zip(times, held) if is_held][2:]
    assert max(held_times) == min(held_times) < times[-1]
    clocks = browser.run("return document.getAnimations().filter(a => a.timeline === "
                         "document.timeline && a.animationName).map(a => a.currentTime)")
    assert max(clocks) - min(clocks) < 50


@pytest.mark.parametrize("flags", ["--stage=600x400", "--stage=full",
                                   "--motion=spin,scroll,page --pin=0,0,1,Front,#front"])
def test_a_short_turn_restyles_no_face(litcube, flags):
    """By the wheel, since the trace does not count what a drag restyles during layout."""
    rock = models.write(litcube.folder / "rock.obj",
                        (models.texture(litcube.folder), models.boulder()))
    page = litcube.make("rock.html", "model", rock, "--max-faces=400", *flags.split())
    with launch(trace="devtools.timeline") as browser:
        browser.open(page)
        browser.click(".lc-pause input")
        browser.wheel(20, 0)
        before = browser.run("console.timeStamp();" + TURNS)
        browser.wheel(40, 0)
        assert browser.run(TURNS) != before
        faces = browser.run("return document.querySelector('.lc-shelter').children.length")
        events = browser.traced("TimeStamp", "UpdateLayoutTree")
    start = next(event["ts"] for event in events if event["name"] == "TimeStamp")
    counts = [event["args"].get("elementCount", 0) for event in events if event["ts"] > start]
    assert 0 < max(counts) < faces / 2


def test_a_pin_hides_while_another_part_covers_it(litcube, browser):
    """The pin is on the front of the hinder box, so it faces the reader all the while."""
    boxes = [*models.box((0, 0, -1), (1, 1, 1)), *models.box((0, 0, 1), (1, 1, 1))]
    model = models.write(litcube.folder / "two.obj", (GREY, boxes))
    browser.open(litcube.make("pin.html", "model", model, *BARE, "--pin=0,0,-0.5,Gap,#gap"))
    for yaw, shows in (0, False), (54, True), (180, False), (306, True):
        browser.seek(yaw / 18)
        assert browser.run(SHOWS, 0) == shows, yaw


@pytest.mark.parametrize("motion", ["spin,scroll", "scroll --lighting=live --shading=flat"])
def test_pins_on_top_and_underneath_follow_the_tilt(litcube, browser, motion):
    model = models.write(litcube.folder / "box.obj", (GREY, CUBE))
    browser.open(litcube.make("pins.html", "model", model, *BARE, "--pitch=-20", "--size=150",
                              *f"--motion={motion}".split(), "--pin=0,0.5,0,Lid,#lid",
                              "--pin=0,-0.5,0,Base,#base"))
    browser.seek(0)
    assert [browser.run(SHOWS, pin) for pin in (0, 1)] == [True, False]
    browser.drag((40, 350), (0, -120))
    assert [browser.run(SHOWS, pin) for pin in (0, 1)] == [False, True]


@pytest.mark.engines("chromium")
@pytest.mark.parametrize("flags", ["--sort=browser", "--lighting=live", "--embed=inline"])
def test_the_shadow_lies_under_the_model_however_it_is_sorted(litcube, browser, flags):
    model = models.write(litcube.folder / "cube.obj", (GREY, CUBE))
    shadows = []
    for more in "--sort=ahead", flags:
        page = litcube.make("cube.html", "model", model, "--stage=600x400", "--size=170",
                            "--background=white", "--motion=still", more)
        browser.open(page)
        shadows.append(browser.picture()[..., 1])
    assert shadows[0][335:].min() < 240
    assert np.abs(shadows[0] - shadows[1])[335:].max() < 12


def test_a_pin_in_focus_starts_every_clock_anew(litcube, browser):
    model = models.write(litcube.folder / "box.obj", (GREY, CUBE))
    browser.open(litcube.make("pin.html", "model", model, *BARE, "--pin=0,0.5,0,Lid,#lid"))
    browser.keys("Tab", "Tab")
    browser.wait_for("!document.querySelector('.lc-view').getAnimations({subtree: true})"
                     ".some(spin => spin.animationName)")
