"""The plain cube's picture, in every engine, against the ray caster."""

import numpy as np

from harness import reference
from harness.compare import STILL, assert_matches, erode
from harness.reference import Light, View


def test_flags_set_the_pose_and_the_light(litcube, faces, browser):
    folder, texture = faces
    view = View(-125, 31, 14, order="yxz", size=170, perspective=600, stage=(500, 380))
    light = Light(-30, 20, ambient=0.4, diffuse=0.6, specular=0.7, shininess=4)
    browser.open(litcube.make("cube.html", "cube", folder, *STILL, *view.flags(), *light.flags()))
    assert_matches(browser.picture(), *reference.cube(texture, view, light))


def test_hooks_set_the_pose_and_the_light(litcube, faces, browser):
    folder, texture = faces
    browser.open(litcube.make("cube.html", "cube", folder, *STILL))
    random = np.random.default_rng(1)
    cases = [(View(*random.uniform([-180, -70, -30], [180, 70, 30])),
              Light(*random.uniform([-90, -40, 0.2, 0.3, 0.5, 2], [90, 60, 0.5, 0.7, 1, 30])))
             for _ in range(3)]
    highlight_on_the_front = View(20, 12), Light()
    for view, light in *cases, highlight_on_the_front:
        browser.set(view.hooks() | light.hooks())
        assert_matches(browser.picture(), *reference.cube(texture, view, light))


def test_the_default_highlight_sweeps_a_face_and_is_in_the_poster(litcube, browser):
    browser.open(litcube.as_shipped.make("cube.html", "cube", "--fill=#004000", "--stage=600x400",
                                         "--shadow=none", STILL[1], "--poster=cube.png"))
    poster = reference.shrink(reference.load(litcube.folder / "cube.png"), 2)
    places = []
    for seconds in 1.6, 0:
        browser.seek(seconds)
        picture = browser.picture()
        left, _, right, _ = np.subtract(browser.box(".lc-front"), browser.box()[0])
        spot = np.where(erode(picture[..., 1] > picture[..., 0], 2), picture[..., 0], 0)
        assert spot.max() > 50
        places.append(((spot > 0.9 * spot.max()).nonzero()[1].mean() - left)
                      / (right - left))
    assert places[1] - places[0] > 0.2
    assert_matches(picture, poster, erode(poster[..., 0] < 150, 1))
