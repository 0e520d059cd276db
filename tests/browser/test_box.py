"""A box in every engine: its picture as it spins, its shadow, its links and its pins."""

from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from harness import boxes, reference
from harness.compare import MAGENTA, assert_matches, difference
from harness.reference import Light, View

VIEW = View(-30, -20, size=280)
BARE = (*VIEW.flags(), "--shadow=none", f"--background={MAGENTA}")


@pytest.fixture
def package(tmp_path):
    return boxes.package(tmp_path / "faces")


def test_the_light_stays_with_the_viewer_while_it_spins(litcube, package, browser):
    folder, texture = package
    browser.open(litcube.make("box.html", "box", folder, *BARE))
    browser.seek(8.7)
    spun = replace(VIEW, yaw=VIEW.yaw + 18 * 8.7)
    assert_matches(browser.picture(), *boxes.box(texture, spun, boxes.EVEN_LIGHT))
    view, light = replace(VIEW, yaw=110, pitch=35, roll=12), Light(60, -10, 0.3, 0.6, 0.5, 3)
    browser.set(view.hooks() | light.hooks())
    browser.seek(0)
    assert_matches(browser.picture(), *boxes.box(texture, view, light))


def test_a_book_and_its_shadow_look_like_their_poster(litcube, package, browser):
    browser.open(litcube.make("book.html", "box", package[0] / "front.png", "--preset=book",
                              "--stage=600x400", "--background=#667", "--poster=book.png"))
    browser.seek(0)
    wanted = np.asarray(Image.open(litcube.folder / "book.png").convert("RGB").reduce(2), float)
    picture = browser.picture()
    assert difference(picture, wanted) < 1
    assert difference(picture[330:, 150:450], wanted[330:, 150:450]) < 2.5


@pytest.mark.parametrize("flags", [
    ("--embed=inline",), ("--embed=fragment", "--lighting=baked"), ("--spin=1turn,1turn",)])
def test_other_forms_and_drives_give_the_same_picture(litcube, package, chromium, flags):
    folder, texture = package
    page = litcube.make("box.html", "box", folder, *BARE, *flags)
    page.write_text("<!DOCTYPE html>" + page.read_text())
    chromium.open(page)
    chromium.seek(0)
    assert_matches(chromium.picture(), *boxes.box(texture, VIEW, boxes.EVEN_LIGHT))


def test_a_face_is_a_link_for_the_mouse_and_the_keyboard(litcube, package, browser):
    folder, texture = package
    browser.open(litcube.make("box.html", "box", folder, *BARE, "--duration=1000s",
                              "--link=front,Buy it,#buy", "--link=back,Read on,#read"))
    for _ in range(5):
        if browser.run("return document.activeElement.matches('.lc-back a')"):
            break
        browser.keys("Tab")
    wanted, mask = boxes.box(texture, replace(VIEW, yaw=165, pitch=-15), boxes.EVEN_LIGHT)
    above_the_button = np.zeros_like(mask)
    above_the_button[100:270, 245:345] = True
    assert_matches(browser.picture(), wanted, above_the_button)
    browser.keys("Enter")
    browser.wait_for("location.hash == '#read'")
    browser.run("document.activeElement.blur()")
    browser.click(".lc-front a")
    browser.wait_for("location.hash == '#buy'")
    if browser.engine == "chromium":
        assert browser.accessibility_violations() == []


def test_a_linked_face_drags(litcube, faces, browser):
    browser.open(litcube.make("cube.html", "cube", faces[0], "--motion=scroll", "--yaw=0",
                              "--link=front,Buy it,#buy"))
    before = browser.box(".lc-front")
    browser.drag((300, 190), (80, 0))
    assert browser.box(".lc-front")[0] > before[0] + 30
    assert browser.run("return location.hash") == ""


def test_pins_lie_on_a_cubes_faces(litcube, chromium):
    view = View(-30, -20)
    chromium.open(litcube.make("pins.html", "cube", *view.flags(), "--motion=still",
                               "--texture-size=16", "--pin=20,60,Seen", "--pin=0,-60,Hidden"))
    latitude, longitude = np.radians([20, 60])
    way = np.array([np.sin(longitude), -np.tan(latitude), np.cos(longitude)])
    x, y, z = reference.orientation(view) @ (100 * way / np.abs(way).max())
    middle, pin = (np.reshape(chromium.box(name), (2, 2)).mean(0)
                   for name in (".litcube-stage", ".litcube-pin"))
    assert np.allclose(pin - middle, np.array([x, y]) * 1000 / (1000 - z), atol=1.5)
    assert chromium.run(
        "return [...document.querySelectorAll('.litcube-pin')].map(pin => {"
        "  const r = pin.getBoundingClientRect();"
        "  return document.elementFromPoint(r.x + r.width / 2, r.y + r.height / 2) == pin })"
    ) == [True, False]
