"""The starter's picture and its motion."""

from dataclasses import replace

import numpy as np
import pytest

from harness import reference, samples
from harness.compare import STILL, assert_matches, difference, save
from harness.reference import Light, View


def test_a_starter_matches_the_ray_caster_through_its_hooks(litcube, faces, browser):
    folder, texture = faces
    view, light = View(-125, 31, 14, order="yxz"), Light(-30, 20, 0.4, 0.6, 0.7, 4)
    browser.open(litcube.make("a.html", "cube", folder, "--embed=starter", *STILL, *view.flags(),
                              *light.flags()))
    assert_matches(browser.picture(), *reference.cube(texture, view, light))
    view = replace(view, yaw=20, pitch=12, roll=0)
    browser.set(view.hooks() | Light().hooks())
    assert_matches(browser.picture(), *reference.cube(texture, view, Light()))


def test_a_starter_of_a_book_looks_like_its_page(litcube, tmp_path, chromium):
    line = ("box", save(tmp_path / "a.png", samples.pattern(90, 90)[:, :60]), "--preset=book",
            "--stage=300x200", "--shadow=none", *STILL)
    pictures = []
    for embed in "page", "starter":
        chromium.open(litcube.make(f"{embed}.html", *line, f"--embed={embed}"))
        pictures.append(chromium.picture())
    assert difference(*pictures) < 1


@pytest.mark.engines("chromium", "webkit")
@pytest.mark.parametrize("motion, scroller, across, down, turned", [
    ("page", "html", 0, 0.25, View(60, -20)),
    ("scroll", ".litcube-stage", 0.25, 0.125, View(-120, 25))])
def test_scrolling_turns_a_starter(litcube, faces, browser, motion, scroller, across, down, turned):
    folder, texture = faces
    browser.open(litcube.make("a.html", "cube", folder, "--embed=starter", *STILL,
                              f"--motion={motion}"))
    browser.run("const e = document.querySelector(arguments[0]);"
                "e.scrollTo(arguments[1] * (e.scrollWidth - e.clientWidth),"
                "           arguments[2] * (e.scrollHeight - e.clientHeight))",
                scroller, across, down)
    browser.rest()
    shown = browser.screenshot().crop(browser.box())
    assert_matches(np.asarray(shown, float), *reference.cube(texture, turned, Light()))


@pytest.mark.engines("firefox")
def test_without_scroll_timelines_a_starter_spins(litcube, faces, browser):
    folder, texture = faces
    browser.open(litcube.make("a.html", "cube", folder, "--embed=starter", *STILL, "--motion=page"))
    if browser.run("return CSS.supports('animation-timeline: scroll()')"):
        pytest.skip("this Firefox has scroll timelines")
    browser.seek(15)
    assert_matches(browser.picture(), *reference.cube(texture, View(240, -20), Light()))
