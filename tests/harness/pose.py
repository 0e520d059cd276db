"""Reads the pose of a cube that a test has moved."""

from __future__ import annotations

import math

from .browser import STAGE, Browser
from .reference import View


def pose_of(browser: Browser, index: int = 0) -> View:
    """From the front face's matrix; for the default order, with no roll."""
    m11, m22, m23, m31 = browser.run(
        "const face = document.querySelectorAll(arguments[0])[arguments[1]]"
        ".querySelector('[class$=front]'), m = new DOMMatrix(getComputedStyle(face).transform);"
        "return [m.m11, m.m22, m.m23, m.m31]", STAGE, index)
    return View(math.degrees(math.atan2(m31, m11)), math.degrees(math.atan2(m23, m22)))


def turn(before: float, after: float) -> float:
    """The short way from one angle to another."""
    return (after - before + 180) % 360 - 180


def spins(browser: Browser, index: int = 0) -> bool:
    before = pose_of(browser, index)
    browser.settle(0.4)
    return abs(turn(before.yaw, pose_of(browser, index).yaw)) > 0.5
