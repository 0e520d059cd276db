"""What `litcube calc` prints, and what it refuses."""

import re
from xml.etree import ElementTree

import pytest

TURNS = "rotateX(var(--a)) rotateY(var(--b)) "


@pytest.mark.parametrize("transform", [
    "rotate(90deg)", "ROTATEZ(0.25TURN)", "rotate(90)", "rotate3d(0,0,2,100grad)",
    "transform: rotate(90deg);", "\ttransform:\r\n  rotate( 45deg ) /* twice */\n rotate(45°)"
    "\u00a0!important ;\n", "matrix(0, 1, -1, 0, 0, 0)"])
def test_a_quarter_turn_however_it_is_typed(litcube, transform):
    assert litcube.ok("calc", transform, "-1, 2px, 3").stdout == "--x: -2;\n--y: -1;\n--z: 3;\n"


def test_prefix_and_property_cover_every_name(litcube):
    lines = litcube.ok("calc", TURNS * 2, "var(--x),2,3", "--prefix", "n-", "--property").stdout
    defined = re.findall(r"^(--\S+):", lines, re.M)
    assert defined[-3:] == ["--n-x", "--n-y", "--n-z"]
    assert defined[:-3] and all(name.startswith("--lc-n-") for name in defined[:-3])
    assert re.findall(r"^@property (\S+)", lines, re.M) == defined


def test_the_output_grows_in_step_with_the_input(litcube):
    half, whole = (litcube.ok("calc", TURNS * n, "1,2,3") for n in (25, 50))
    assert len(whole.stdout) < 2.2 * len(half.stdout)
    assert "--property" in whole.stderr
    assert litcube.ok("calc", TURNS, "1,2,3").stderr == ""


def test_mathml_is_one_equation_a_line(litcube):
    lines = litcube.ok("calc", "--mathml", "--inverse", "scale(var(--s))" + TURNS, "var(--x),2,3")
    equations = [ElementTree.fromstring(line) for line in lines.stdout.splitlines()]
    assert [equation[0].text for equation in equations[-3:]] == ["x′", "y′", "z′"]
    assert "<mfrac>" in lines.stdout and "<msub>" in lines.stdout and "lc-" not in lines.stdout


@pytest.mark.parametrize("transform, vector, problem", [
    ("translateX(2^em)", "1,2,3", "without a layout"),
    ("translate(0, calc(1px + ^50%))", "1,2,3", "without a layout"),
    ("rotate(3^dge)", "1,2,3", "not a unit"),
    ("rotate(90°) rotate(^1px)", "1,2,3", "expected an angle, not a length"),
    ("scale(2) " * 20 + "^rotat(1)" + " scale(2)" * 20, "1,2,3", '"rotat"'),
    ("rotate(1^", "1,2,3", "the text ends"),
    ("rotate(^-var(--a))", "1,2,3", "calc(-1 *"),
    ("scale3d(1, 2^)", "1,2,3", "takes 3 values"),
    ("scale(calc(var(--a) ^/ 0))", "1,2,3", "divides by zero"),
    ("scale(^sqrt(-1))", "1,2,3", "not a real number"),
    ("scale(^1e99)", "1,2,3", "too large"),
    ("scale(^NaN)", "1,2,3", "expected a number"),
    ("skewX(^90deg)", "1,2,3", "infinite"),
    ("^var(--whole)", "1,2,3", "whole function"),
    ("scale(2) ^scale(1, 0)", "1,2,3", "singular"),
    ("^matrix(0.1, 0.2, 0.3, 0.6, 0, 0)", "1,2,3", "singular"),
    ("scale(" + "(" * 32 + "^(1" + ")" * 34, "1,2,3", "limit of 32"),
    ("scale(1)" * 100 + "^scale(1)", "1,2,3", "limit of 100"),
    ("none", "1,2^", "X,Y,Z"),
    ("none", "1,^var(--x),3", "--prefix"),
], ids=lambda text: text[:24])
def test_an_error_points_at_the_column(litcube, transform, vector, problem):
    marked = transform if "^" in transform else vector
    message, shown, caret = litcube.fails(
        1, "calc", "--inverse", transform.replace("^", ""), vector.replace("^", "")).splitlines()
    assert problem in message and f"column {marked.index('^') + 1}:" in message
    assert shown[caret.index("^"):][:5] == marked.split("^")[1][:5]


@pytest.mark.parametrize("transform, problem", [
    (" " * 8193, "limit of 8192 bytes"), ("perspective(3px)", "infinity"),
    ("scale(1e30) scale(1e30)", "too large")], ids=lambda text: text[:24])
def test_errors_of_the_whole(litcube, transform, problem):
    assert problem in litcube.fails(1, "calc", transform, "1,2,3")


def test_a_full_disk_is_an_error(litcube):
    with open("/dev/full", "w") as full:
        assert "standard output" in litcube.fails(1, "calc", "none", "1,2,3", stdout=full)
