"""Looking around a panorama whose colour is its direction, so that a pixel tells the view."""

import numpy as np
import pytest

from harness import pano, samples
from harness.compare import save

COMPASS = 127.5 + 127.5 * samples.directions(2048)
PARTIAL = {"FullPanoWidthPixels": 2048, "FullPanoHeightPixels": 1024,
           "CroppedAreaImageWidthPixels": 1536, "CroppedAreaImageHeightPixels": 512,
           "CroppedAreaLeftPixels": 256, "CroppedAreaTopPixels": 256}


@pytest.fixture(scope="module")
def compass(tmp_path_factory):
    return save(tmp_path_factory.mktemp("pano") / "compass.png", COMPASS[::2, ::2])


def bearing(picture, x=300, y=200):
    """The yaw and pitch that a pixel shows."""
    right, down, ahead = picture[y - 2:y + 2, x - 2:x + 2].mean((0, 1)) - 127.5
    return np.degrees([np.arctan2(right, ahead), np.arctan2(-down, np.hypot(right, ahead))])


def heading(browser):
    browser.settle(0.5)
    return bearing(browser.picture())


def test_the_wheel_looks_around_and_the_view_stays(litcube, compass, browser):
    browser.open(litcube.make("pano.html", "pano", compass, "--motion=scroll"))
    assert heading(browser) == pytest.approx([0, 0], abs=2)
    browser.wheel(240, 0)
    yaw, pitch = heading(browser)
    assert 15 < yaw < 90 and abs(pitch) < 2
    browser.wheel(0, -120)
    turned = heading(browser)
    assert turned[1] > 8
    browser.hover(2, 2)
    assert heading(browser) == pytest.approx(turned, abs=2)


@pytest.mark.engines("chromium", "webkit")
def test_the_scroller_goes_right_round_and_stops_at_the_poles(litcube, compass, browser):
    def scroll_to(across, down):
        browser.run("const s = document.querySelector('.lc-scroller');"
                    "s.scrollTo(arguments[0] * (s.scrollWidth - s.clientWidth),"
                    "           arguments[1] * (s.scrollHeight - s.clientHeight))", across, down)
        return heading(browser)

    browser.open(litcube.make("pano.html", "pano", compass, "--motion=scroll", "--pitch=25"))
    assert scroll_to(1 / 16, 0.5) == pytest.approx([-315 + 360, 25], abs=2)
    assert scroll_to(15 / 16, 0.5) == pytest.approx([315 - 360, 25], abs=2)
    assert scroll_to(0.5, 0)[1] > 87 and scroll_to(0.5, 1)[1] < -87


def test_the_arrow_keys_turn_it_after_one_tab(litcube, compass, browser):
    browser.open(litcube.make("pano.html", "pano", compass, "--motion=scroll"))
    browser.keys("Tab", "Right")
    assert 3 < heading(browser)[0] < 95


def test_a_swipe_drags_the_picture(litcube, compass, chromium):
    chromium.device(600, 600, touch=True)
    chromium.open(litcube.make("pano.html", "pano", compass, "--motion=scroll"))
    for kind, x in ("touchStart", 400), *(("touchMove", x) for x in range(380, 180, -20)):
        chromium.devtools("Input.dispatchTouchEvent", type=kind, touchPoints=[{"x": x, "y": 300}])
    assert 20 < heading(chromium)[0] < 45
    chromium.devtools("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])


def test_it_spins_and_zooms(litcube, compass, browser):
    browser.open(litcube.make("pano.html", "pano", compass, "--motion=spin"))
    browser.click(".lc-zoom input", 1)
    browser.settle(0.5)
    browser.seek(2)
    picture = browser.picture()
    assert bearing(picture)[0] == pytest.approx(36, abs=2)
    assert bearing(picture, x=598)[0] == pytest.approx(36 + np.degrees(np.arctan(0.5)), abs=2)


def test_a_partial_panorama_stops_at_its_edges(litcube, tmp_path, browser):
    photo = pano.save_with_gpano(tmp_path / "part.jpg", COMPASS[256:768, 256:1792], **PARTIAL)
    browser.open(litcube.make("part/", "pano", photo, "--motion=still"))
    browser.set({"--lc-yaw": "170deg", "--lc-pitch": "80deg"})
    browser.settle(0.4)
    picture = browser.picture()
    # Past an edge the edge's colour goes on, so the middle is what shows that the view has stopped.
    assert bearing(picture) == pytest.approx([85.3, 11.3], abs=2)
    assert bearing(picture, 300, 2)[1] == pytest.approx(45, abs=2)
    assert bearing(picture, 598, 2)[0] == pytest.approx(135, abs=2)
    browser.set({"--lc-yaw": "0deg", "--lc-fov": "130deg"})
    assert heading(browser) == pytest.approx([0, 0], abs=2)


def test_a_partial_panorama_sways(litcube, tmp_path, chromium):
    photo = save(tmp_path / "part.png", COMPASS[256:768, 256:1792])
    chromium.open(litcube.make("part.html", "pano", photo, "--coverage=270x90", "--motion=spin"))
    for seconds, yaw in (5, 90), (15, -90):
        chromium.seek(seconds)
        assert heading(chromium) == pytest.approx([yaw, 0], abs=2)


def test_hotspots_are_pinned_and_make_a_tour(litcube, compass, browser):
    litcube.make("next.html", "pano", compass, "--title=Next")
    browser.open(litcube.make("pano.html", "pano", compass, "--motion=scroll",
                              "--hotspot=20,10,Door,next.html", "--hotspot=200,-10,Behind"))
    left, _, right, bottom = browser.box(".lc-spot-1")
    stage = browser.box()
    east, up = np.tan(np.radians([20, 10]))
    dot = (left + right) / 2 - stage[0], bottom + 16 - stage[1]
    assert dot == pytest.approx((300 + 300 * east, 200 - 300 * up * np.hypot(1, east)), abs=2)
    left, _, right, _ = browser.box(".lc-spot-2")
    assert left == right
    browser.click(".lc-spot-1")
    browser.settle(0.5)
    assert browser.run("return document.title") == "Next"


@pytest.mark.parametrize("embed", ["page", "fragment"])
def test_tabbing_to_a_hotspot_turns_to_it(litcube, compass, browser, embed):
    page = litcube.make("pano.html", "pano", compass, f"--embed={embed}",
                        "--hotspot=150,-20,Behind,next.html")
    if embed == "fragment":
        page.write_text('<!DOCTYPE html><html lang="en"><meta charset="utf-8"><title>Post</title>'
                        f"<main><h1>Post</h1>{page.read_text()}</main>")
    browser.open(page)
    assert browser.accessibility_violations() == []
    for _ in range(2):
        if browser.run("return document.activeElement.tagName") != "A":
            browser.keys("Tab")
    browser.settle(0.5)
    assert bearing(browser.picture(), y=220) == pytest.approx([150, -23.8], abs=2)
