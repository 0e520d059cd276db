"""A printed calc() has the value in each browser that its tree has in C."""

import subprocess

import pytest

from harness.program import PROGRAM


def test_browsers_agree_with_c(browser, tmp_path):
    printed = subprocess.check_output(PROGRAM.parent / "tests/browser/print_formulas", text=True)
    values, formulas = zip(*(line.split("\t") for line in printed.splitlines()))
    page = tmp_path / "formulas.html"
    page.write_text(
        '<!DOCTYPE html><style>@property --value { syntax: "<number>"; inherits: false;'
        "initial-value: 999 } body { --a: 0.75; --b: -1.5; --turn: 37deg }</style>"
        + "".join(f'<i style="--value: {formula}"></i>' for formula in formulas))
    browser.open(page)
    seen = browser.run("return [...document.querySelectorAll('i')]"
                       ".map(i => Number(getComputedStyle(i).getPropertyValue('--value')))")
    assert len(seen) == 500
    for formula, got, wanted in zip(formulas, seen, values):
        assert got == pytest.approx(float(wanted), rel=1e-3, abs=1e-3), formula
