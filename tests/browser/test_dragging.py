"""What a reader does with a mouse, a finger and the controls, whatever the subject."""

import pytest

from harness import reference
from harness.compare import MAGENTA, assert_matches, difference
from harness.pose import pose_of, turn
from harness.reference import Light, View

START = View(20, -15)
FLAGS = (f"--background={MAGENTA}", *START.flags())
GERMAN = {"pause": "Anhalten", "play": "Weiter", "drag": "Ziehen", "swipe": "Wischen",
          "keys": "Pfeiltasten", "views": "Ansicht", "level": "Gerade", "top": "Oben",
          "bottom": "Unten"}


def in_a_long_post(litcube, *args, style=""):
    fragment = litcube.ok(*args, "--embed=fragment").stdout
    post = litcube.folder / "post.html"
    post.write_text(f"<!DOCTYPE html><meta charset=utf-8><style>{style}</style>"
                    f"<p>Before</p>{fragment}<p style='height:300vh'>After</p>")
    return post


def shown_text(browser):
    return browser.run("return document.querySelector('form').innerText").split()


def test_a_mouse_drags_it_and_it_stays(litcube, faces, browser):
    browser.open(litcube.make("cube.html", "cube", faces[0], *FLAGS, "--motion=scroll"))
    browser.drag((250, 180), (120, 0))
    browser.drag((60, 250), (0, 60))
    browser.hover(5, 5)
    browser.hover(500, 300)
    browser.rest()
    view = pose_of(browser)
    assert turn(START.yaw, view.yaw) == pytest.approx(120 * 0.52, abs=5)
    assert turn(START.pitch, view.pitch) == pytest.approx(-60 * 0.52, abs=5)
    assert_matches(browser.picture(), *reference.cube(faces[1], view, Light()))
    assert browser.run("return getSelection().toString()") == ""
    browser.wheel(-120, 0)
    assert turn(view.yaw, pose_of(browser).yaw) > 10


@pytest.mark.parametrize("embed", ["page", "fragment"])
def test_a_drag_and_the_wheel_each_reach_every_pitch(litcube, faces, browser, embed):
    browser.open(litcube.make("cube.html", "cube", faces[0], *FLAGS, "--motion=scroll",
                              f"--embed={embed}", "--texture-size=16"))
    for pull, tilt in (180, -90), (0, 90), (380, -90):
        if pull:
            browser.drag((100, 10), (0, pull))
        else:
            browser.wheel(0, 2000)
        assert pose_of(browser).pitch == pytest.approx(START.pitch + tilt, abs=1)


@pytest.mark.engines("chromium", "webkit")
def test_the_arrow_keys_work_after_a_drag(litcube, faces, browser):
    browser.open(litcube.make("cube.html", "cube", faces[0], "--texture-size=16"))
    browser.click(".lc-pause")
    browser.drag((250, 180), (60, 0), seconds=0.2)
    before = pose_of(browser)
    browser.keys("Right")
    browser.rest()
    assert turn(before.yaw, pose_of(browser).yaw) < -5


def test_the_stage_stays_put_during_a_drag(litcube, faces, browser):
    browser.open(litcube.make("cube.html", "cube", faces[0], *FLAGS, "--motion=scroll"))
    browser.run("""window.places = new Set();
        (function watch() {
            const {x, y} = document.querySelector('.litcube-stage').getBoundingClientRect();
            places.add(`${Math.round(x)},${Math.round(y)}`);
            requestAnimationFrame(watch);
        })()""")
    browser.drag((400, 250), (-200, -100))
    assert turn(START.yaw, pose_of(browser).yaw) < -45
    assert browser.run("return places.size") == 1


def test_a_drag_turns_baked_light_too(litcube, faces, browser):
    browser.open(litcube.make("cube.html", "cube", faces[0], *FLAGS, "--motion=scroll-x",
                              "--lighting=baked"))
    browser.drag((40, 180), (500, 40))
    view = pose_of(browser)
    assert turn(START.yaw + 500 * 0.52, view.yaw) == pytest.approx(0, abs=6)
    assert view.pitch == pytest.approx(START.pitch, abs=0.1)
    assert_matches(browser.picture(), *reference.cube(faces[1], view, Light()))


def test_it_scrolls_for_several_turns_each_way(litcube, faces, browser):
    browser.open(litcube.make("cube.html", "cube", faces[0], *FLAGS, "--motion=scroll"))
    browser.keys("Tab")
    for pixels, yaw in (3700, -1110), (-7400, 1110):
        browser.run("document.querySelector('.lc-scroller').scrollBy(arguments[0], 0)", pixels)
        browser.rest()
        assert turn(START.yaw + yaw, pose_of(browser).yaw) == pytest.approx(0, abs=0.5)


def test_a_new_layout_keeps_the_view(litcube, faces, browser):
    browser.open(litcube.make("cube.html", "cube", faces[0], *FLAGS, "--motion=scroll"))
    for position, yaw in ("relative", START.yaw), ("static", START.yaw - 36):
        browser.hover(2, 2)
        browser.run("document.body.style.position = arguments[0]", position)
        browser.rest()
        view = pose_of(browser)
        assert (view.yaw, view.pitch) == pytest.approx((yaw, START.pitch), abs=0.5)
        browser.wheel(120, 0)


def test_a_dragged_fragment_lets_the_page_scroll(litcube, faces, browser):
    browser.open(in_a_long_post(litcube, "cube", faces[0], *FLAGS, "--motion=scroll-x"))
    browser.drag((250, 180), (100, 0))
    assert turn(START.yaw, pose_of(browser).yaw) > 40
    assert browser.wheel_moves_page(120) > 50


def test_the_default_fragment_can_show_every_face(litcube, faces, browser):
    browser.open(in_a_long_post(litcube, "cube", faces[0]))
    shown = set()
    for button, second in (0, 0), (0, 5), (0, 10), (0, 15), (1, 0), (2, 0):
        browser.click("[class*=tilts] input", button)
        browser.rest()
        browser.seek(second)
        matrix = reference.orientation(pose_of(browser))
        shown |= {name for name, axes in reference.FACES.items() if (matrix @ axes[0])[2] > 0.7}
    assert shown == set(reference.FACES)


@pytest.mark.engines("firefox")
def test_a_button_adds_the_angle_that_it_names(litcube, faces, browser):
    browser.open(litcube.make("cube.html", "cube", faces[0], *FLAGS, "--motion=scroll"))
    browser.click("input[value='90°']")
    browser.rest()
    assert turn(START.yaw, pose_of(browser).yaw) == pytest.approx(90, abs=0.1)


def test_turning_a_phone_keeps_the_view(litcube, faces, chromium):
    chromium.device(390, 720, touch=True)
    chromium.open(litcube.make("cube.html", "cube", faces[0], "--stage=full", "--motion=scroll"))
    before = pose_of(chromium)
    chromium.swipe((150, 300), (120, 0))
    chromium.swipe((150, 300), (0, 90))
    swiped = pose_of(chromium)
    assert turn(before.yaw, swiped.yaw) > 20 and turn(before.pitch, swiped.pitch) < -10
    chromium.device(720, 340, touch=True)
    chromium.rest()
    turned = pose_of(chromium)
    assert (turned.yaw, turned.pitch) == pytest.approx((swiped.yaw, swiped.pitch), abs=0.1)


def test_a_finger_scrolls_the_page_where_there_is_a_mouse_too(litcube, faces, chromium):
    chromium.open(in_a_long_post(litcube, "cube", faces[0]))
    chromium.swipe((500, 300), (0, -150))
    assert chromium.run("return scrollY") > 100


def test_the_controls_say_what_they_do_on_this_device(litcube, faces, chromium):
    page = litcube.make("cube.html", "cube", faces[0])
    chromium.open(page)
    assert shown_text(chromium) == ["Drag", "to", "turn", "Pause"]
    chromium.click(".lc-pause")
    assert shown_text(chromium)[-1] == "Play"
    chromium.device(390, 720, touch=True)
    chromium.open(page)
    assert shown_text(chromium)[0] == "Swipe"


def test_every_word_can_be_replaced_and_the_hint_hidden(litcube, faces, chromium):
    labels = [f"--label={name}={text}" for name, text in GERMAN.items()]
    chromium.open(in_a_long_post(litcube, "cube", faces[0], *labels, "--alt=Würfel",
                                 style=".litcube-hint { display: none }"))
    words = chromium.run(
        "return [...document.querySelectorAll('.litcube *')].flatMap(e => [e.ariaLabel, e.alt,"
        "e.value, e.children.length ? '' : e.textContent, e.localName == 'label'"
        " && e.lastChild.nodeValue]).join(' ').match(/(?!false)\\b\\p{L}{3,}/gu)")
    assert set(words) == {*GERMAN.values(), "Würfel"}
    assert shown_text(chromium) == ["Anhalten", "Gerade", "Oben", "Unten"]


def test_a_page_fits_a_phone_held_sideways(litcube, chromium):
    chromium.device(844, 340, touch=True)
    chromium.open(litcube.make("planet.html", "cube", "--preset=planet", "--texture-size=32"))
    assert chromium.run("return document.documentElement.scrollHeight") <= 340
    assert chromium.box(".lc-pause")[3] <= 340 and chromium.box()[3] - chromium.box()[1] > 240


def test_a_scene_keeps_its_size_in_any_layout(litcube, faces, browser):
    fragment = litcube.ok("cube", faces[0], "--embed=fragment", "--texture-size=16").stdout
    layouts = ["<div style='display:flex;width:{}px'><div>@</div></div>",
               "<div style='display:grid;place-items:center;width:{}px'><div>@</div></div>",
               "<div style='width:{}px'><table style='border-spacing:0'><tr>"
               "<td style='padding:0'>@</table></div>"]
    post = litcube.folder / "post.html"
    post.write_text("<!DOCTYPE html>" + "".join(
        layout.format(room).replace("@", fragment) for room in (900, 320) for layout in layouts))
    browser.open(post)
    widths = browser.run("return [...document.querySelectorAll('.litcube-stage')]"
                         ".map(e => e.offsetWidth)")
    assert widths == [600] * 3 + [320] * 3


@pytest.mark.engines("chromium", "webkit")
@pytest.mark.parametrize("lighting", ["live", "baked"])
def test_page_motion_works_under_a_wrapper_that_hides_overflow(litcube, faces, browser, lighting):
    browser.open(in_a_long_post(litcube, "cube", faces[0], "--motion=page",
                                f"--lighting={lighting}",
                                style="html, body { overflow-x: hidden }"))
    before = pose_of(browser)
    browser.run("scrollBy(0, 120)")
    browser.rest()
    assert 20 < turn(before.yaw, pose_of(browser).yaw) < 60


@pytest.mark.engines("webkit")
def test_a_planet_on_the_host_s_keyframes_is_whole(litcube, browser):
    flags = ("cube", "--preset=planet", "--embed=inline", "--sky=plain", "--texture-size=64")
    post = litcube.folder / "post.html"
    post.write_text("<!DOCTYPE html><style>@keyframes spin { to { transform: rotate(1turn) } }"
                    "</style>" + litcube.ok(*flags).stdout
                    + litcube.ok(*flags, "--host-keyframes=spin").stdout)
    browser.open(post)
    browser.seek(0)
    still, turning = (browser.picture(index=n)[120:280, 220:380] for n in (0, 1))
    assert still.mean() > 20 and difference(still, turning) < 4
