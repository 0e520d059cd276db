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


@pytest.fixture(scope="module")
def part(tmp_path_factory):
    """The arguments for 270°×90° of the compass."""
    path = tmp_path_factory.mktemp("pano") / "part.png"
    return save(path, COMPASS[256:768:2, 256:1792:2]), "--coverage=270x90"


def heading(browser):
    browser.rest()
    return bearing(browser.picture())


def zoom(browser, factor):
    browser.click(".lc-zoom input", int(np.log2(factor)))
    browser.rest()


def scroll_by(browser, right, up, zoom=1):
    """In degrees, at a field of view of 90°."""
    browser.hover(*(n + 9 for n in browser.box()[:2]))
    browser.run("document.querySelector(arguments[0]).scrollBy(arguments[1], arguments[2])",
                f".lc-gear-{zoom}" if zoom > 1 else ".lc-scroller",
                *(300 * zoom * np.radians([right, -up])).tolist())
    return heading(browser)


def within_stage(browser, selector, index=0):
    """Where an element's edges are, from the stage's top left corner."""
    return np.array(browser.box(selector, index)) - np.tile(browser.box()[:2], 2)


def dot(browser, index=0):
    return within_stage(browser, ".litcube-pin", index).reshape(2, 2).mean(0)


def tab_to_a_hotspot(browser):
    for _ in range(3):
        if not browser.run("return document.activeElement.matches('a')"):
            browser.keys("Tab")


def test_the_wheel_looks_around_and_the_view_stays(litcube, compass, browser):
    browser.open(litcube.make("pano.html", "pano", compass, "--motion=scroll"))
    assert heading(browser) == pytest.approx([0, 0], abs=2)
    browser.wheel(240, 0)
    yaw, pitch = heading(browser)
    assert 15 < yaw < 90 and abs(pitch) < 2
    browser.wheel(0, -120)
    turned = heading(browser)
    assert turned[1] > 8
    left, top, _, _ = browser.box()
    for x, y in (left + 30, top + 30), (2, 2):
        browser.hover(x, y)
        assert heading(browser) == pytest.approx(turned, abs=1)


def test_the_scroller_goes_round_and_round_and_stops_at_the_poles(litcube, compass, browser):
    browser.open(litcube.make("pano.html", "pano", compass, "--motion=scroll", "--pitch=30"))
    assert scroll_by(browser, -1395, 0) == pytest.approx([45, 30], abs=2)
    assert scroll_by(browser, 2790, 0) == pytest.approx([-45, 30], abs=2)
    assert scroll_by(browser, 0, 400)[1] > 87 and scroll_by(browser, 0, -400)[1] < -87


def test_no_input_uses_up_another_s_range(litcube, compass, browser):
    browser.open(litcube.make("pano.html", "pano", compass, "--motion=scroll",
                              "--texture-size=640"))
    assert scroll_by(browser, 0, -90)[1] < -87
    zoom(browser, 2)
    assert scroll_by(browser, 0, 400, zoom=2)[1] > 87
    for _ in range(6):
        browser.drag((300, 385), (0, -370))
    assert heading(browser)[1] < -87
    browser.drag((300, 20), (0, 105))
    assert heading(browser)[1] == pytest.approx(-80, abs=3)


def test_the_picture_moves_with_the_mouse_at_any_zoom(litcube, compass, browser):
    browser.open(litcube.make("pano.html", "pano", compass, "--motion=scroll",
                              "--texture-size=1280", "--hotspot=0,0,Middle"))
    for factor in 1, 4:
        zoom(browser, factor)
        # Firefox drags in steps of 4 px, which a later zoom enlarges.
        assert dot(browser) == pytest.approx([300, 200], abs=5 * factor)
        for way in 1, -1:
            before = dot(browser)
            browser.drag((150, 300), (way * 80, way * -40))
            assert dot(browser) - before == pytest.approx([way * 80, way * -40], abs=8)


def test_its_hints_say_look_around(litcube, compass, chromium):
    for flags, hint in ([], "Drag to look around"), (["--label=drag=Umsehen"], "Umsehen"):
        chromium.open(litcube.make("pano.html", "pano", compass, *flags))
        assert chromium.run("return document.querySelector('.litcube-hint').innerText") == hint


def test_the_arrow_keys_turn_it_after_one_tab(litcube, compass, browser):
    browser.open(litcube.make("pano.html", "pano", compass, "--motion=scroll"))
    browser.keys("Tab", "Right")
    assert 3 < heading(browser)[0] < 95


@pytest.mark.parametrize("factor", [1, 4])
def test_the_picture_moves_with_the_finger_at_any_zoom(litcube, compass, chromium, factor):
    chromium.device(600, 600, touch=True)
    chromium.open(litcube.make("pano.html", "pano", compass, "--motion=scroll",
                               "--texture-size=1280", "--hotspot=0,0,Middle"))
    zoom(chromium, factor)
    for kind, x in ("touchStart", 400), *(("touchMove", x) for x in range(380, 260, -20)):
        chromium.devtools("Input.dispatchTouchEvent", type=kind, touchPoints=[{"x": x, "y": 400}])
    chromium.rest()
    # A swipe starts to scroll after about 15 px.
    assert 300 - dot(chromium)[0] == pytest.approx(110, abs=12)
    chromium.devtools("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])


def test_it_spins_and_zooms(litcube, compass, browser):
    browser.open(litcube.make("pano.html", "pano", compass, "--motion=spin"))
    zoom(browser, 2)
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


def test_a_partial_panorama_turns_back_from_an_edge_at_once(litcube, part, browser):
    browser.open(litcube.make("part.html", "pano", *part, "--motion=scroll"))
    for _ in range(2):
        browser.drag((500, 200), (-400, 0))
    assert heading(browser)[0] == pytest.approx(90, abs=2)
    browser.drag((100, 200), (100, 0))
    assert heading(browser)[0] == pytest.approx(71, abs=2)
    browser.open(litcube.make("part.html", "pano", *part, "--motion=scroll"))
    assert scroll_by(browser, 81, 0)[0] == pytest.approx(81, abs=2)


def test_a_zoom_opens_the_rest_of_a_partial_panorama(litcube, part, browser):
    browser.open(litcube.make("part.html", "pano", *part, "--motion=scroll"))
    zoom(browser, 2)
    assert heading(browser) == pytest.approx([0, 0], abs=1)
    assert scroll_by(browser, 400, 0, zoom=2) == pytest.approx([135 - 26.6, 0], abs=2)
    assert scroll_by(browser, -100, 400, zoom=2)[1] == pytest.approx(45 - 18.4, abs=2)


def test_a_partial_panorama_sways(litcube, part, browser):
    browser.open(litcube.make("part.html", "pano", *part, "--yaw=30"))
    for seconds, yaw in (0, 30), (5, 90), (15, -90):
        browser.seek(seconds)
        assert heading(browser) == pytest.approx([yaw, 0], abs=2)
    assert scroll_by(browser, 400, 0) == pytest.approx([90, 0], abs=2)


def test_hotspots_are_pinned_and_make_a_tour_on_disk(litcube, compass, browser):
    litcube.make("next room/", "pano", compass, "--title=Next")
    browser.open(litcube.make("hall/", "pano", compass, "--motion=scroll",
                              "--hotspot=20,10,Door,../next room/index.html",
                              "--pin=-10,-160,Behind"), from_disk=True)
    east, up = np.tan(np.radians([20, 10]))
    assert dot(browser) == pytest.approx((300 + 300 * east, 200 - 300 * up * np.hypot(1, east)),
                                         abs=2)
    left, _, right, _ = browser.box(".litcube-pin", 1)
    assert left == right
    browser.click(".litcube-pin")
    browser.wait_for("document.title === 'Next'")


def test_a_hotspot_keeps_its_place_in_a_sway(litcube, part, browser):
    browser.open(litcube.make("part.html", "pano", *part, "--yaw=30", "--hotspot=90,0,East"))
    browser.seek(5)
    assert dot(browser) == pytest.approx([300, 200], abs=2)


def test_hotspots_in_the_corners_of_a_partial_picture_show_whole(litcube, part, browser):
    browser.open(litcube.make("part.html", "pano", *part, "--motion=scroll",
                              "--hotspot=135,45,Top right", "--hotspot=-135,-45,Bottom left"))
    for index, end in enumerate([(400, 400), (-800, -800)]):
        scroll_by(browser, *end)
        for selector in ".litcube-pin", ".lc-label":
            left, top, right, bottom = within_stage(browser, selector, index)
            assert 0 <= left < right <= 600 and 0 <= top < bottom <= 400


def test_it_starts_at_a_place(litcube, compass, chromium):
    chromium.open(litcube.make("pano.html", "pano", compass, "--motion=still", "--look-at=20,-70"))
    assert heading(chromium) == pytest.approx([-70, 20], abs=2)


def test_a_story_turns_and_zooms(litcube, compass, tmp_path, browser):
    scene = litcube.ok("pano", compass, "--embed=fragment", "--stop=0,0", "--stop=0,100,2").stdout
    post = tmp_path / "post.html"
    post.write_text(f'<!DOCTYPE html><main><div style="position: sticky; top: 0">{scene}</div>'
                    '<p data-litcube-stop="1">One<p data-litcube-stop="2" id="two" '
                    'style="margin: 100vh 0">Two</p></main>')
    browser.open(post)
    browser.run("location.hash = 'two'; two.scrollIntoView({block: 'center'})")
    assert heading(browser) == pytest.approx([100, 0], abs=2)
    assert bearing(browser.picture(), x=598)[0] == pytest.approx(100 + 26.6, abs=2)


@pytest.mark.parametrize("embed", ["page", "fragment"])
def test_tabbing_to_a_hotspot_turns_to_it_and_the_view_stays_free(litcube, compass, browser, embed):
    page = litcube.make("pano.html", "pano", compass, f"--embed={embed}",
                        "--hotspot=150,-20,Behind,next.html")
    if embed == "fragment":
        page.write_text('<!DOCTYPE html><html lang="en"><meta charset="utf-8"><title>Post</title>'
                        f"<main><h1>Post</h1>{page.read_text()}</main>")
    browser.open(page)
    assert browser.accessibility_violations() == []
    tab_to_a_hotspot(browser)
    browser.rest()
    assert bearing(browser.picture(), y=220) == pytest.approx([150, -23.8], abs=2)
    browser.wheel(-200, 0)
    assert 60 < heading(browser)[0] < 135
