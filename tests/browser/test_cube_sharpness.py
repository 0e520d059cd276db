"""On a large screen, a full stage is drawn from large pictures, not drawn small and enlarged."""

import numpy as np
import pytest

from harness.compare import save

SIDE, PERIOD = 600, 6
FACING = ("--stage=full", "--yaw=0", "--pitch=0", "--ambient=1", "--diffuse=0", "--specular=0",
          "--duration=100000s")


def large_screenshot(browser, page):
    if browser.engine == "chromium":
        browser.device(1920, 1080)
    else:
        browser.resize(1920, 1080)
        lost = browser.run("return [1920 - innerWidth, 1080 - innerHeight]")
        browser.resize(1920 + lost[0], 1080 + lost[1])
    browser.open(page)
    picture = np.asarray(browser.screenshot().convert("L"), float)
    assert picture.shape == (1080, 1920)
    return picture


@pytest.mark.parametrize("subject", [
    ("cube",), ("cube", "--preset=planet", "--water-map=none"), ("box", "--layout=same")],
    ids=["cube", "planet", "box"])
def test_fine_stripes_keep_their_contrast(litcube, browser, subject):
    wave = 128 + 100 * np.sin(2 * np.pi * np.arange(SIDE) / PERIOD)
    save(litcube.folder / "stripes.png", np.broadcast_to(wave[None, :, None], (SIDE, SIDE, 3)))
    page = litcube.make("full.html", *subject, "stripes.png", *FACING)
    middle = large_screenshot(browser, page)[500:580, 810:1110]
    # Drawn at the stage's own 600×400, these stripes would be two pixels apart, and turn grey.
    assert middle.std() / wave.std() > 0.65


def test_stars_are_points(litcube, browser):
    page = litcube.make("planet.html", "cube", "--preset=planet", "--stage=full", "--motion=still",
                        "--background=black", "--texture-size=16")
    sky = large_screenshot(browser, page)[100:950, :400]
    windows = np.lib.stride_tricks.sliding_window_view(sky, (9, 9))
    stars = windows[(windows.max((2, 3)) == windows[:, :, 4, 4]) & (windows[:, :, 4, 4] > 40)]
    assert len(stars) > 20
    areas = (stars > stars[:, 4:5, 4:5] / 2).sum((1, 2))
    assert np.median(areas) <= 5
