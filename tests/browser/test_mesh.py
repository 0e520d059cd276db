"""Models in real browsers, against the ray caster."""

from dataclasses import replace

import numpy as np
import pytest

from harness import models, reference_mesh
from harness.compare import MAGENTA, STILL, assert_matches, difference, erode, save
from harness.reference import Light, View, orientation, rotate

VIEW, LIGHT = View(-50, -28, 9, size=260), Light(-25, 35)
BACKGROUND = f"--background={MAGENTA}"


@pytest.fixture(scope="module")
def toy(tmp_path_factory):
    return models.toy(tmp_path_factory.mktemp("toy"))


def wanted(model, view, light=LIGHT):
    return reference_mesh.mesh(reference_mesh.load_obj(model), view, light)


def make(litcube, model, *flags, name="mesh.html", view=VIEW):
    return litcube.make(name, "mesh", model, BACKGROUND, *view.flags(), *LIGHT.flags(), *flags)


@pytest.mark.parametrize("flags", ["--lighting=fixed", "--lighting=fixed --faces=atlas",
                                   "--embed=inline", "--lighting=fixed --embed=fragment"])
def test_a_still_model_matches(litcube, toy, browser, flags):
    page = make(litcube, toy, "--motion=still", *flags.split())
    if "--embed" in flags:
        page.write_text("<!DOCTYPE html><meta charset=utf-8><style>i, b { padding: 3px; "
                        "color: red; background: red }</style>" + page.read_text())
    browser.open(page)
    assert_matches(browser.picture(), *wanted(toy, VIEW))


def test_a_spinning_fragment_prints_its_starting_pose(litcube, toy, chromium):
    page = make(litcube, toy, "--motion=spin", "--lighting=fixed", "--embed=fragment")
    page.write_text("<!DOCTYPE html><meta charset=utf-8><body style='margin: 0; width: 600px'>"
                    + page.read_text())
    chromium.open(page)
    assert_matches(chromium.printout(*VIEW.stage), *wanted(toy, VIEW), max_error=4, max_cracks=1)


def test_hooks_reorder_and_relight_the_faces(litcube, toy, browser):
    browser.open(litcube.make("mesh.html", "mesh", toy, *STILL, "--size=260"))
    for view, light in (VIEW, LIGHT), (View(140, 55, -20, size=260), Light(60, -10, 0.4, 0.6)):
        browser.set(view.hooks() | light.hooks())
        assert_matches(browser.picture(), *wanted(toy, view, light), max_cracks=0.2)


def test_painted_light_spins_with_the_model(litcube, toy, browser):
    """With no diffuse or specular light, it does not matter where the light was painted on."""
    view, light = replace(VIEW, order="xyz"), Light(ambient=1, diffuse=0, specular=0)
    browser.open(make(litcube, toy, "--motion=spin", "--lighting=fixed", *light.flags(), view=view))
    browser.seek(7)
    assert_matches(browser.picture(), *wanted(toy, replace(view, yaw=view.yaw + 126), light),
                   max_error=4, max_cracks=0.2)


@pytest.mark.parametrize("flags", ["--lighting=baked", "--lighting=live", "--sort=browser",
                                   "--lighting=baked --sort=browser"])
def test_moving_light_is_right_mid_spin(litcube, toy, chromium, flags):
    chromium.open(make(litcube, toy, "--motion=spin", *flags.split(), name="site/"))
    chromium.seek(11)
    assert_matches(chromium.picture(), *wanted(toy, replace(VIEW, yaw=VIEW.yaw + 198)),
                   max_error=4, max_cracks=0.2)


@pytest.mark.parametrize("lighting", ["live", "baked"])
def test_moving_light_leaves_plain_triangles_sharp(litcube, tmp_path, browser, lighting):
    ring = models.write(tmp_path / "ring.obj", ("Kd 0.3 0.9 0.4", models.torus(6, 4)))
    browser.open(make(litcube, ring, "--motion=spin", f"--lighting={lighting}"))
    browser.seek(2)
    picture, (pixels, mask) = browser.picture(), wanted(ring, replace(VIEW, yaw=VIEW.yaw + 36))
    assert_matches(picture, pixels, mask)
    assert picture[erode(pixels.sum(-1) == 0, 5), 1].max() < 8


def test_a_tumble_with_painted_light_keeps_its_order(litcube, toy, chromium):
    light = Light(ambient=1, diffuse=0, specular=0)
    chromium.open(make(litcube, toy, "--motion=spin", "--spin=1turn,1turn", "--lighting=fixed",
                       *light.flags()))
    chromium.seek(5)
    view = replace(VIEW, yaw=VIEW.yaw + 90, pitch=VIEW.pitch + 90)
    assert_matches(chromium.picture(), *wanted(toy, view, light), max_error=4, max_cracks=0.2)


@pytest.mark.engines("chromium", "webkit")
def test_the_hosts_keyframes_turn_an_inline_model(litcube, toy, browser):
    light = Light(ambient=1, diffuse=0, specular=0)
    page = make(litcube, toy, "--embed=inline", "--host-keyframes=turn", *light.flags())
    page.write_text("<!DOCTYPE html><style>@keyframes turn { to { transform: rotate(360deg) } }"
                    "</style>" + page.read_text())
    browser.open(page)
    browser.seek(5)
    assert_matches(browser.picture(), *wanted(toy, replace(VIEW, yaw=VIEW.yaw + 90), light),
                   max_error=5, max_cracks=0.3)


def test_the_wheel_turns_a_model_with_painted_light(litcube, toy, browser):
    browser.open(make(litcube, toy, "--motion=scroll-x", "--lighting=fixed"))
    before = browser.picture()
    assert_matches(before, *wanted(toy, VIEW), max_error=4, max_cracks=0.2)
    browser.wheel(120, 0)
    assert difference(browser.picture(), before) > 2


def test_pause_and_reduced_motion_stop_every_face(litcube, toy, chromium):
    page = make(litcube, toy, "--motion=spin", "--lighting=fixed")
    states = ("return [...new Set(document.querySelector('.lc-body')"
              ".getAnimations({subtree: true}).map(a => a.playState))]")
    chromium.open(page)
    assert chromium.run(states) == ["running"]
    chromium.click(".lc-pause")
    assert chromium.run(states) == ["paused"]
    chromium.emulate(prefers_reduced_motion="reduce")
    chromium.open("about:blank")
    chromium.open(page)
    assert chromium.run(states) == ["paused"]


def test_what_is_behind_shows_through_alpha(litcube, tmp_path, chromium):
    pixels = np.full((8, 8, 4), (0, 255, 0, 255), float)
    pixels[:, 4:, 3] = 0
    save(tmp_path / "half.png", pixels)
    sheet = np.c_[2 * models.SQUARE - 1, np.zeros(4), models.SQUARE]
    glass = sheet * (1, 0.5, 1, 1, 1) + (0, 0.5, 0.2, 0, 0)
    model = models.write(tmp_path / "panes.obj", ("Kd 0 0 1\nd 0.5", [glass]),
                         ("map_Kd half.png", [sheet + (0, 0, 0.1, 0, 0)]), ("Kd 1 0 0", [sheet]))
    chromium.open(litcube.make("panes.html", "mesh", model, *STILL, *View().flags(),
                               "--lighting=fixed", "--ambient=1", "--diffuse=0", "--specular=0"))
    seen = chromium.picture()[150:251:100, 250:351:100]
    assert np.abs(seen - [[(0, 128, 128), (128, 0, 128)], [(0, 255, 0), (255, 0, 0)]]).max() < 8


@pytest.mark.parametrize("flags", ["--motion=spin --lighting=fixed", "--embed=inline"])
def test_points_stand_where_the_vertices_are(litcube, tmp_path, browser, flags):
    points = np.array([[1, 1, 1], [-1, -1, -1], [1, -1, 0.5], [0, 0.5, -1]])
    (tmp_path / "cloud.obj").write_text("".join("v {} {} {} 0 1 0\n".format(*p) for p in points))
    page = make(litcube, "cloud.obj", *flags.split(), view=replace(VIEW, size=200))
    browser.open(page)
    browser.seek(5)
    pose = orientation(VIEW) @ rotate("y", 90 if "spin" in flags else 0)
    green = erode(browser.picture()[..., 1] > 128, 1)
    for x, y, z in points * (100, -100, 100) @ pose.T:
        assert green[int(200 + y * 1000 / (1000 - z)), int(300 + x * 1000 / (1000 - z))]
    assert green.sum() < 200
