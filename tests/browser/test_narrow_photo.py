"""A photo that covers a few degrees is as sharp in one file as it is itself."""

import numpy as np
import pytest

from harness import samples
from harness.compare import STILL, difference, save
from harness.pictures import narrow_view


@pytest.mark.parametrize("embed", ["page", "inline"])
def test_a_narrow_photo_fills_the_stage(litcube, tmp_path, browser, embed):
    photo = np.tile(samples.pattern(100, 100), (12, 12, 1))
    page = litcube.make("a.html", "pano", save(tmp_path / "a.png", photo), *STILL,
                        "--coverage=5x5", "--fov=4", f"--embed={embed}")
    if embed == "inline":
        page.write_text("<!DOCTYPE html>" + page.read_text())
    browser.open(page)
    browser.settle(0.3)
    assert difference(browser.picture(), narrow_view(photo, 5, 5, 4, (600, 400))) < 5
