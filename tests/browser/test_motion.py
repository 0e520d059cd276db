"""Spinning, scrolling and their controls, with live, baked and fixed light."""

from dataclasses import replace

import numpy as np
import pytest

from harness import reference, reference_light
from harness.compare import MAGENTA, assert_matches
from harness.pose import pose_of, spins, turn
from harness.reference import Light, View

START = View(20, -15)
FLAGS = (f"--background={MAGENTA}", *START.flags())


def assert_lit_as_posed(browser, texture):
    view = pose_of(browser)
    assert_matches(browser.picture(), *reference.cube(texture, view, Light()))
    return view


def test_the_wheel_turns_it_from_the_middle(litcube, faces, browser):
    folder, texture = faces
    browser.open(litcube.make("cube.html", "cube", folder, *FLAGS, "--motion=scroll"))
    assert_matches(browser.picture(), *reference.cube(texture, START, Light()))
    browser.wheel(120, 0)
    assert turn(START.yaw, assert_lit_as_posed(browser, texture).yaw) < -10
    browser.wheel(0, 120)
    assert turn(START.pitch, assert_lit_as_posed(browser, texture).pitch) > 10


def test_baked_light_follows_the_wheel(litcube, faces, browser):
    folder, texture = faces
    browser.open(litcube.make("cube.html", "cube", folder, *FLAGS, "--motion=scroll-x",
                              "--lighting=baked"))
    assert_matches(browser.picture(), *reference.cube(texture, START, Light()))
    browser.wheel(-120, 0)
    assert turn(START.yaw, assert_lit_as_posed(browser, texture).yaw) > 10


def test_the_light_moves_with_the_scroll(litcube, faces, browser):
    folder, texture = faces
    browser.open(litcube.make("cube.html", "cube", folder, *FLAGS, "--motion=scroll-x",
                              "--light-spin=-2turn"))
    browser.wheel(120, 0)
    view = pose_of(browser)
    turned = turn(START.yaw, view.yaw)
    assert turned < -10
    assert_matches(browser.picture(), *reference.cube(texture, view, Light(45 + 2 * turned)))


@pytest.mark.parametrize("lighting", ["live", "baked"])
def test_a_tumble_is_right_at_any_moment(litcube, faces, browser, lighting):
    folder, texture = faces
    browser.open(litcube.make("cube.html", "cube", folder, *FLAGS, "--motion=spin", "--order=yxz",
                              "--spin=4turn,1turn,-1turn", f"--lighting={lighting}"))
    for phase in np.random.default_rng(2).uniform(0, 1, 3):
        browser.seek(20 * phase)
        view = View(20 + 1440 * phase, -15 + 360 * phase, -360 * phase, "yxz")
        assert_matches(browser.picture(), *reference.cube(texture, view, Light()))


def test_baking_keeps_the_peak_of_a_sharp_highlight(litcube, faces, chromium):
    folder, texture = faces
    light = Light(46.6, 0, shininess=2000)
    chromium.open(litcube.make("cube.html", "cube", folder, f"--background={MAGENTA}", "--yaw=0",
                               "--pitch=0", "--lighting=baked", *light.flags()))
    chromium.seek(20 * 23.3 / 360)
    assert_matches(chromium.picture(), *reference.cube(texture, View(23.3, 0), light))


def test_a_spin_of_part_of_a_turn_goes_on_evenly(litcube, faces, chromium):
    chromium.open(litcube.make("cube.html", "cube", faces[0], *FLAGS, "--motion=spin",
                               "--spin=50deg", "--duration=1s"))
    chromium.seek(2.5)
    assert pose_of(chromium).yaw == pytest.approx(20 + 125, abs=0.1)


def test_fixed_light_turns_with_the_cube(litcube, faces, browser):
    folder, texture = faces
    painted = reference_light.painted_on(texture, START, Light())
    browser.open(litcube.make("cube.html", "cube", folder, *FLAGS, "--motion=spin",
                              "--lighting=fixed"))
    browser.seek(5)
    assert_matches(browser.picture(),
                   *reference.cube(painted, replace(START, yaw=110), reference_light.UNLIT))


@pytest.mark.engines("chromium", "webkit")
@pytest.mark.parametrize("lighting", ["live", "baked"])
def test_it_turns_as_the_page_scrolls(litcube, faces, browser, lighting):
    folder, texture = faces
    browser.open(litcube.make("cube.html", "cube", folder, *FLAGS, "--motion=page",
                              f"--lighting={lighting}"))
    before = pose_of(browser)
    browser.run("scrollBy(0, 120)")
    browser.settle()
    assert 20 < turn(before.yaw, assert_lit_as_posed(browser, texture).yaw) < 60


@pytest.mark.engines("firefox")
def test_without_timelines_buttons_show_every_face(litcube, faces, browser):
    browser.open(litcube.make("cube.html", "cube", faces[0], *FLAGS, "--motion=scroll"))
    shown = set()
    for index in range(6):
        browser.click("input[type=radio]", index)
        browser.settle(0.5)
        matrix = reference.orientation(pose_of(browser))
        shown |= {name for name, axes in reference.FACES.items() if (matrix @ axes[0])[2] > 0.6}
    assert shown == set(reference.FACES)


@pytest.mark.parametrize("lighting", ["live", "baked"])
def test_the_button_pauses_and_resumes(litcube, faces, browser, lighting):
    browser.open(litcube.make("cube.html", "cube", faces[0], f"--lighting={lighting}"))
    assert spins(browser)
    browser.click("input[type=checkbox]")
    assert not spins(browser)
    browser.click("input[type=checkbox]")
    assert spins(browser)


@pytest.mark.parametrize("lighting", ["live", "baked"])
def test_reduced_motion_holds_the_starting_pose(litcube, faces, chromium, lighting):
    chromium.emulate(prefers_reduced_motion="reduce")
    chromium.open(litcube.make("cube.html", "cube", faces[0], *FLAGS, f"--lighting={lighting}"))
    assert_matches(chromium.picture(), *reference.cube(faces[1], START, Light()))


@pytest.mark.engines("chromium", "webkit")
def test_it_rests_while_off_screen(litcube, faces, browser):
    browser.open(litcube.make("cube.html", "cube", faces[0]))
    browser.run("document.querySelector('.litcube').style.marginTop = '500vh'; scrollTo(0, 0)")
    browser.settle(0.3)
    assert not spins(browser)
    browser.run("document.querySelector('.litcube').scrollIntoView()")
    browser.settle(0.3)
    assert spins(browser)
