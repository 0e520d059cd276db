"""What `litcube calc` prints agrees with each browser's own DOMMatrix."""

import random
import re

import pytest

INPUTS = ("--a: 37deg; --b: -0.3turn; --k: 0.2rad; --n: 0.7; --m: -0.4; --zero: 0; "
          "--d: 13px; --far: 8in;")
VALUES = {
    "A": ["25deg", "-1.1rad", "0", "var(--a)", "var(--b, 0)", "var(--unset, 70grad)",
          "calc(var(--n) * 1turn - var(--a) / 2)", "atan2(var(--n), var(--m))",
          "round(down, var(--a), 10deg)", "acos(var(--m))"],
    "K": ["10deg", "var(--k)", "calc(var(--m) * var(--a))"],
    "S": ["1.5", "-2", "calc(1 + var(--n))", "max(1, 2 * var(--n), var(--m))", "exp(var(--n))"],
    "F": ["150%", "var(--n)", "pow(var(--n), 2)"],
    "N": ["0", "0.3", "var(--m)", "calc(sin(var(--n) + 1) / 3)", "mod(var(--n), 0.3)"],
    "L": ["0", "2mm", "var(--d)", "var(--unset, 3pt)", "calc(var(--n) * 10px)",
          "calc(var(--n) * var(--d) - 1px)", "clamp(1px, var(--d), 9px)"],
    "P": ["700px", "var(--far)"],
}
SHAPES = ["rotate({A})", "rotateX({A})", "rotateY({A})", "rotateZ({A})", "scale({F})",
          "rotate3d({N}, {S}, {N}, {A})", "rotate3d(var(--zero), 0, 0, {A})", "scale({S}, {F})",
          "scaleX({S})", "scaleY({F})", "scaleZ({S})", "scale3d({S}, {F}, {S})", "translate({L})",
          "translate({L}, {L})", "translateX({L})", "translateY({L})", "translateZ({L})",
          "translate3d({L}, {L}, {L})", "skew({K})", "skew({K}, {K})", "skewX({K})", "skewY({K})",
          "matrix({S}, {N}, {N}, {S}, {N}, 4)", "perspective({P})",
          "matrix3d({S}, {N}, {N}, 0.001, {N}, {S}, {N}, 0, {N}, {N}, {S}, 0.002, 1, 2, {N}, 1)"]

MEASURE = """
    const [inverse, index] = arguments, style = id =>
        getComputedStyle(document.getElementById(id + index));
    const m = new DOMMatrix(style('model').transform);
    const p = (inverse ? m.inverse() : m).transformPoint({x: 1.5, y: 0.7, z: -2});
    const q = new DOMMatrix(style('result').transform);
    return [[q.m41, q.m42, q.m43], [p.x / p.w, p.y / p.w, p.z / p.w]]"""


def compare(litcube, browser, cases):
    """Each case is a transform and the options to run it with."""
    page = f"<!doctype html><style>body {{ {INPUTS} }}</style><body>"
    for i, (transform, options) in enumerate(cases):
        lines = litcube.ok("calc", transform, "1.5px,var(--n),-2", f"--prefix=c{i}", *options)
        assert lines.stderr == ""
        rules = "".join(re.findall(r"^@.*", lines.stdout, re.M))
        declarations = "".join(re.findall(r"^--.*", lines.stdout, re.M))
        shift = ", ".join(f"calc(var(--c{i}{axis}) * 1px)" for axis in "xyz")
        page += (f"<style>{rules} #model{i} {{ transform: {transform} }} #result{i} {{ "
                 f"{declarations} transform: translate3d({shift}) }}</style>"
                 f"<p id=model{i}></p><p id=result{i}></p>")
    (litcube.folder / "calc.html").write_text(page)
    browser.open(litcube.folder / "calc.html")
    for i, (transform, options) in enumerate(cases):
        got, wanted = browser.run(MEASURE, "--inverse" in options, i)
        assert got == pytest.approx(wanted, abs=1e-3, rel=1e-4), (transform, options)


def test_every_function_alone_and_in_seeded_lists(litcube, browser):
    pick = random.Random(7)
    lists = SHAPES * 2 + [" ".join(pick.choices(SHAPES, k=4)) for _ in range(50)]
    compare(litcube, browser, [
        (re.sub(r"\{(.)\}", lambda slot: pick.choice(VALUES[slot[1]]), shapes),
         ["--inverse"] * (i % 2) + ["--property"] * (i % 3 == 0))
        for i, shapes in enumerate(lists)])


def test_long_lists_work_wherever_litcube_gives_no_warning(litcube, browser):
    turns = ["rotateX(var(--a))", "rotateY(var(--b))", "rotateZ(var(--k))", "skewX(var(--k))"] * 25
    longest = max(n for n in range(1, 30)
                  if not litcube.ok("calc", " ".join(turns[:n]), "1.5,var(--n),-2").stderr)
    compare(litcube, browser, [(" ".join(turns[:longest]), []), (" ".join(turns), ["--property"]),
                               ("scale(var(--n)) translateX(var(--d)) " * 50, ["--property"])])
