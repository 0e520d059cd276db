"""A label that shows covers no dot and no other label, and lies nearest to its own dot."""

import itertools
import math
import random

import pytest

TRIP = "Oslo Stockholm Copenhagen Helsinki Tallinn Riga Hamburg Gdansk".split()
SHOWN = """
    const edges = r => [r.left, r.top, r.right, r.bottom];
    return [...document.querySelectorAll('.litcube-pin')].map(pin => {
      const label = pin.querySelector('[dir=auto]').getBoundingClientRect();
      const dot = pin.getBoundingClientRect();
      return [pin.textContent, dot.width > 8 && edges(dot), label.height > 15 && edges(label)] })"""


def gap(a, b):
    x, y = max(a[0] - b[2], b[0] - a[2]), max(a[1] - b[3], b[1] - a[3])
    return math.hypot(x, y) if min(x, y) > 0 else max(x, y)


def count_clear_labels(browser, width, height):
    pins = browser.run(SHOWN)
    for (name, dot, label), (other, its_dot, its_label) in itertools.permutations(pins, 2):
        if label:
            assert min(label) >= 0 and label[2] <= width and label[3] <= height, name
            assert not its_dot or gap(label, its_dot) > max(0, gap(label, dot) - 5), (name, other)
            assert not its_label or gap(label, its_label) > -1, (name, other)
    return sum(bool(label) for *_, label in pins)


@pytest.mark.parametrize("window, least", [((1280, 800), 8), ((390, 720), 6)])
def test_a_regional_trip_can_be_read(litcube, chromium, window, least):
    page = litcube.make("trip.html", "globe", "--texture-size=32", *(f"--pin={c}" for c in TRIP))
    chromium.resize(*window)
    chromium.open(page)
    assert count_clear_labels(chromium, *window) >= least


@pytest.mark.parametrize("window", [(1280, 800), (390, 720)])
def test_labels_stay_clear_all_through_a_spin(litcube, chromium, window):
    draw = random.Random(5).uniform
    pins = [f"--pin={draw(-60, 70):.1f},{draw(-180, 180):.1f},Place {n}" for n in range(40)]
    chromium.resize(*window)
    chromium.open(litcube.make("p.html", "globe", "--texture-size=32", "--duration=20s", *pins))
    for second in range(0, 20, 3):
        chromium.seek(second)
        assert count_clear_labels(chromium, *window) >= 1
