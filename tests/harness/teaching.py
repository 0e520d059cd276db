"""Reads what the teaching tools show: the table of --explain, and a page's live numbers."""

from __future__ import annotations

import re

from .browser import Browser

COLUMNS = ("n-x", "n-y", "n-z", "n-dot-l", "alignment", "matte", "shine", "brightness")
FACES = ("front", "right", "back", "left", "top", "bottom")
# A live number has two decimals, and --explain has four.
ROUNDING = 0.0052


def explained(table: str) -> dict[str, dict[str, float]]:
    """Each face's row, by the names in COLUMNS."""
    rows = {line.split()[0]: line for line in table.splitlines() if line}
    return {face: dict(zip(COLUMNS, map(float, re.findall(r"-?\d+\.\d+", rows[face])), strict=True))
            for face in FACES}


def live_numbers(browser: Browser, within: str = "body") -> dict[str, float]:
    """The numbers on screen, by name: the counters that the browser has computed, or plain text."""
    found = browser.run(
        "return [...document.querySelectorAll(arguments[0] + ' [data-number]')].map(e =>"
        " [e.dataset.number, e.textContent, getComputedStyle(e, '::before').counterReset])", within)
    numbers = {}
    for name, text, counters in found:
        if text:
            numbers[name] = float(text.replace("\N{MINUS SIGN}", "-"))
        else:
            counter = {key: int(value) for key, value in re.findall(r"([a-z]+) (\d+)", counters)}
            numbers[name] = (-1) ** counter["sign"] * (counter["units"] + counter["cents"] / 100)
    return numbers
