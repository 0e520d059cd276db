"""cube --debug: the browser's numbers against --explain, and where the arrows point."""

import numpy as np
import pytest

from harness.teaching import FACES, ROUNDING, explained, live_numbers

POSE = ("--yaw=25", "--pitch=14", "--roll=-10", "--shininess=5")


def assert_agrees(browser, table):
    assert live_numbers(browser) == pytest.approx(
        {f"{face}-{column}": table[face][column] for face in FACES
         for column in ("n-dot-l", "alignment", "brightness")}, abs=ROUNDING)


@pytest.mark.parametrize("options", [
    (), ("--specular-model=blinn", "--order=yxz", "--embed=fragment"), ("--light-distance=400",)])
def test_the_live_numbers_are_those_of_explain(litcube, faces, browser, options):
    table = litcube.ok("cube", faces[0], *POSE, *options, "--motion=still", "--debug", "--explain",
                       "-o", "debug.html").stdout
    browser.open(litcube.folder / "debug.html")
    assert_agrees(browser, explained(table))


def test_the_numbers_follow_the_spin_and_the_hooks(litcube, faces, browser):
    browser.open(litcube.make("debug.html", "cube", faces[0], *POSE, "--motion=spin", "--debug"))
    browser.seek(5)
    browser.set({"--lc-light-azimuth": "100deg", "--lc-ambient": "0.1"})
    assert_agrees(browser, explained(litcube.ok(
        "cube", "--explain", *POSE, "--yaw=115", "--light=100,30", "--ambient=0.1").stdout))


def test_an_arrow_runs_from_its_face_along_the_normal(litcube, faces, browser):
    done = litcube.ok("cube", faces[0], *POSE, "--motion=still", "--debug", "--explain",
                      "-o", "debug.html")
    browser.open(litcube.folder / "debug.html")
    left, top, right, _ = browser.box()
    bottom = browser.box(".lc-table")[1]
    for face in "front", "left":
        normal = np.array([explained(done.stdout)[face][f"n-{axis}"] for axis in "xyz"])
        tail, tip = (point[:2] * 1000 / (1000 - point[2]) for point in (100 * normal, 166 * normal))
        box = np.reshape(browser.box(f".lc-arrow-{face}-n .lc-line"), (2, 2))
        middle = box.mean(axis=0) - [(left + right) / 2, (top + bottom) / 2]
        assert middle == pytest.approx((tail + tip) / 2, abs=1.5)


def test_axe_finds_nothing(litcube, faces, chromium):
    chromium.open(litcube.make("debug.html", "cube", faces[0], "--debug", "--motion=still"))
    assert chromium.accessibility_violations() == []


@pytest.mark.parametrize("size", [(360, 640), (1280, 720)])
@pytest.mark.parametrize("options", [(), ("--stage=full",)])
def test_the_table_is_legible_and_clear_of_the_cube(litcube, faces, chromium, size, options):
    chromium.device(*size)
    chromium.open(litcube.make("debug.html", "cube", faces[0], "--debug", *options))
    chromium.seek(3)
    left, top, right, bottom = chromium.box(".lc-table")
    assert all(chromium.box(".lc-face", i)[3] < top for i in range(6))
    stage = chromium.box()
    assert (left, right, bottom) == (stage[0], stage[2], stage[3])
    assert chromium.box(".lc-column-bottom")[2] <= right
    _, top, _, bottom = chromium.box(".lc-table .lc-number")
    assert bottom - top >= 13
