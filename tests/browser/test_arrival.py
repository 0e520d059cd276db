"""A scene that comes over a network is whole, and stays so. Every browser test loads its page in
pieces; these look at what that can break."""

import re

import pytest

from harness import samples
from harness.compare import MAGENTA, save
from harness.studio import dumbbell

SPREAD = """const times = document.getAnimations().filter(a => a.timeline === document.timeline
    && a.effect.getTiming().iterations === Infinity).map(a => a.currentTime);
    return [times.length, Math.max(...times) - Math.min(...times)]"""


def assert_in_step(browser):
    browser.rest()
    count, spread = browser.run(SPREAD)
    assert count > 1 and spread < 2


@pytest.mark.parametrize("subject", ["model", "globe", "pano"])
def test_all_of_a_scene_keeps_one_time(litcube, browser, subject):
    world = save(litcube.folder / "map.png", samples.world(64))
    line = {"model": (dumbbell(litcube.folder), "--max-faces=100", "--pin=0,0,0,Middle"),
            "globe": (world, "--texture-size=16", "--pin=10,20,Here", "--pin=10,21,Crowded"),
            "pano": (world, "--hotspot=0,0,Ahead")}[subject]
    post = litcube.folder / "post.html"
    post.write_text("<!DOCTYPE html>" + litcube.ok(
        subject, *line, "--embed=fragment", "--motion=spin,scroll-x").stdout
        + "<p style='height:400vh'>After")
    browser.open(post)
    assert_in_step(browser)
    for interruption in ("document.querySelector('[type=checkbox]').click()",
                         "scrollTo(0, scrollY ? 0 : 2000)"):
        for _ in range(2):
            browser.run(interruption)
            browser.settle(0)
        assert_in_step(browser)


@pytest.mark.parametrize("embed", ["page", "inline"])
def test_half_a_scene_shows_nothing(litcube, faces, browser, embed):
    page = litcube.make("cube.html", "cube", faces[0], f"--embed={embed}", "--texture-size=16",
                        "--motion=still", f"--background={MAGENTA}")
    text = page.read_text()
    colours = []
    for end in None, list(re.finditer("<div", text))[-4].start():
        page.write_text(text[:end])
        browser.open(page)
        colours.append(len(browser.screenshot().getcolors(1 << 24)))
    assert colours[0] > 20 and colours[1] == 1
