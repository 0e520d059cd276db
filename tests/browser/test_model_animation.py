"""Animated models in real browsers, against stills of the same moments."""

import pytest

from harness.compare import cracks, erode
from harness.puppet import SECONDS, puppet
from harness.studio import EMPTY_STAGE, outline

# Unshaded, since light that is painted on at the start turns with each part.
FLAGS = (*EMPTY_STAGE, "--size=240", "--pitch=-8", "--shading=flat", "--ambient=1", "--diffuse=0",
         "--specular=0")
TRACKS = "document.getAnimations().filter(a => /^lc-t\\d/.test(a.animationName))"


def assert_shows_moment(litcube, browser, seconds, yaw):
    seen = browser.picture()
    browser.open(litcube.make("still.html", "model", "puppet.gltf", *FLAGS, f"--yaw={yaw}",
                              "--motion=still", "--lighting=fixed", f"--pose=Play@{seconds}"))
    wanted = browser.picture()
    assert (outline(seen) ^ outline(wanted)).sum() < 0.05 * outline(wanted).sum()
    assert cracks(seen, wanted, erode(outline(wanted), 3)) < 0.2


def test_morphs_turns_and_jumps_play_while_the_model_spins(litcube, browser):
    browser.open(litcube.make("play.html", "model", puppet(litcube.folder), "--animate=Play",
                              *FLAGS, "--yaw=0"))
    browser.seek(SECONDS + 2.3)
    assert_shows_moment(litcube, browser, 2.3, 18 * (SECONDS + 2.3))


def test_pause_stops_an_animation_that_does_not_spin(litcube, chromium):
    chromium.open(litcube.make("play.html", "model", puppet(litcube.folder), "--animate=1", *FLAGS,
                               "--motion=still"))
    states = f"return [...new Set({TRACKS}.map(a => a.playState))]"
    assert chromium.run(states) == ["running"]
    chromium.click(".lc-pause")
    assert chromium.run(states) == ["paused"]


@pytest.mark.parametrize("motion", ["--motion=page", "--motion=story --stop=8,0 --stop=8,90"])
def test_scrolling_plays_it(litcube, chromium, motion):
    page = litcube.make("post.html", "model", puppet(litcube.folder), "--animate=1", *EMPTY_STAGE,
                        "--embed=fragment", "--id=a", *motion.split())
    page.write_text("<!DOCTYPE html><style>p { margin: 100vh 0 }</style>"
                    f"<p data-litcube-stop=1>One</p>{page.read_text()}"
                    "<p data-litcube-stop=2>Two</p>")
    chromium.open(page)
    track = TRACKS.replace("lc-t", "lc-a_t") + "[0]"
    for stop, test in (1, "< 0.01"), (2, "> 0.99"):
        chromium.run(f"document.querySelector('[data-litcube-stop=\"{stop}\"]')"
                     ".scrollIntoView({block: 'center'})")
        chromium.wait_for(f"{track}.effect.getComputedTiming().progress {test}")
    assert chromium.run(f"return {track}.playState") == "paused"
