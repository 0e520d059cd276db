"""--motion faces: a cube that steps from face to face, by every input."""

import numpy as np
import pytest

from harness import reference
from harness.pose import pose_of

ORDER = ["front", "right", "back", "left", "top", "bottom"]


def facing(browser):
    """The face that is square on and upright, or None."""
    browser.rest()
    matrix = reference.orientation(pose_of(browser))
    for name, (normal, right, *_) in reference.FACES.items():
        if np.allclose([matrix @ normal, matrix @ right], [[0, 0, 1], [1, 0, 0]], atol=0.003):
            return name


@pytest.fixture
def cube(faces):
    return "cube", faces[0], "--motion=faces", "--texture-size=16"


@pytest.mark.engines("chromium", "webkit")
def test_the_wheel_and_the_keys_rest_on_each_face(litcube, cube, browser):
    browser.open(litcube.make("cube.html", *cube))
    seen = [facing(browser)]
    for _ in range(5):
        browser.wheel(0, 220)
        seen.append(facing(browser))
    assert seen == ORDER
    browser.keys("Tab", "Left")
    assert facing(browser) == "top"


def test_buttons_and_links_call_a_face_and_the_reader_goes_on(litcube, cube, browser):
    browser.open(litcube.make("cube.html", *cube, "--link=back,Back,#b",
                              "--link=top,Top,#t"))
    for _ in range(2):
        browser.click("button", 1)
        assert facing(browser) == "right"
        if browser.engine != "firefox":
            browser.wheel(0, 220)
            assert facing(browser) == "back"
    for link, face in enumerate(["back", "top"]):
        browser.keys("Shift")
        browser.run("document.links[arguments[0]].focus({focusVisible: true})", link)
        assert facing(browser) == face
    browser.run("document.activeElement.blur()")
    assert facing(browser) == "top"


def test_in_a_post_it_takes_only_sideways_swipes(litcube, cube, chromium):
    post = litcube.folder / "post.html"
    post.write_text("<!DOCTYPE html><html lang=en><title>Post</title>"
                    "<meta name=viewport content='width=device-width'><main><h1>Post</h1>"
                    + litcube.ok(*cube, "--embed=fragment").stdout + "<p style='height:300vh'>")
    chromium.device(390, 720, touch=True)
    chromium.open(post)
    assert chromium.accessibility_violations() == []
    chromium.swipe((300, 200), (-180, 0))
    assert facing(chromium) == "right"
    chromium.tap(*(n + 9 for n in chromium.box("button", 4)[:2]))
    assert facing(chromium) == "top"
    chromium.swipe((200, 280), (0, -150))
    assert chromium.run("return scrollY") > 100 and facing(chromium) == "top"


def test_the_hooks_count_from_square_on(litcube, cube, chromium):
    chromium.open(litcube.make("cube.html", *cube))
    chromium.set({"--lc-yaw": "0deg", "--lc-pitch": "10deg"})
    view = pose_of(chromium)
    assert (view.yaw, view.pitch) == pytest.approx((0, 10), abs=0.1)
