"""What Firefox puts on the screen, where that differs from the screenshots that it draws apart."""

import numpy as np
import pytest
from PIL import Image, ImageGrab

from harness import models
from harness.browser import launch
from harness.compare import MAGENTA, difference
from harness.engines import virtual_display
from harness.studio import BARE, outline


@pytest.fixture(scope="module")
def window():
    """The browser, and a function that grabs its stage from the display."""
    with virtual_display() as display, launch("firefox", display=display) as browser:
        def grab():
            x, y = browser.run("return [mozInnerScreenX, mozInnerScreenY]")
            box = np.add(browser.box(), (x, y, x, y)).astype(int)
            return np.asarray(ImageGrab.grab(tuple(box), xdisplay=display).convert("RGB"), float)

        yield browser, grab


@pytest.mark.parametrize("flags", ["--motion=spin,scroll", "--sort=browser", "--points",
                                   "--motion=spin"])
def test_a_model_keeps_its_shape_in_boxes_that_stick(litcube, window, flags):
    browser, grab = window
    fragment = litcube.ok("model", models.toy(litcube.folder), *BARE, flags,
                          "--embed=fragment").stdout
    post = litcube.folder / "post.html"
    post.write_text("<!DOCTYPE html><meta charset=utf-8><div style='height:400vh'>"
                    f"<div style='position:sticky;top:0'>{fragment}</div></div>")
    browser.open(post)
    browser.run("scrollTo(0, 900)")
    browser.seek(1)
    wanted = browser.picture()
    browser.settle(0.3)
    assert outline(wanted).mean() > 0.01 and difference(grab(), wanted) < 2


def test_the_sides_of_a_spinning_panorama_keep_together(litcube, window):
    browser, grab = window
    Image.new("RGB", (512, 256), "green").save(litcube.folder / "green.png")
    browser.open(litcube.make("room.html", "pano", "green.png", f"--background={MAGENTA}",
                              "--fov=100", "--duration=8s"))
    with_gaps = 0
    for _ in range(12):
        browser.settle(0.07)
        with_gaps += outline(grab()).mean() <= 0.999
    # On a busy machine a layout can come late. Without any, half of these have gaps.
    assert with_gaps <= 2
