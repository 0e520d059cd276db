"""Faces of HTML in a host's page: their light, their styles, their links and their text."""

import numpy as np
import pytest

from harness import reference
from harness.compare import STILL, assert_matches
from harness.reference import FACES, Light, View

COLOURS = dict(zip(FACES, [(220, 60, 40), (40, 160, 70), (50, 90, 210), (230, 190, 40),
                           (240, 240, 240), (30, 170, 180)]))
STYLE = "const style = s => getComputedStyle(document.querySelector(s));"


def post(litcube, texts, *flags, host=""):
    for name, text in texts.items():
        (litcube.folder / f"{name}.html").write_text(text)
    fragment = litcube.ok("cube", *(f"{name}.html" for name in texts), "--embed=fragment", *flags)
    page = litcube.folder / "post.html"
    page.write_text(f"<!DOCTYPE html><meta charset=utf-8>{host}{fragment.stdout}")
    return page


def test_faces_are_lit_and_nothing_is_clicked_through_them(litcube, browser):
    view = View(25, -20)
    texts = {name: f"<div style='background: rgb{colour}'>" for name, colour in COLOURS.items()}
    texts["back"] += "<a href=#back style='position: absolute; inset: 0'></a>"
    browser.open(post(litcube, texts, STILL[1], "--motion=scroll-x", *view.flags()))
    texture = reference.six({name: np.full((2, 2, 3), c, float) for name, c in COLOURS.items()})
    assert_matches(browser.picture(), *reference.cube(texture, view, Light()))
    left, top, _, _ = browser.box()
    link = "return document.elementFromPoint(...arguments).closest('a')?.hash ?? null"
    assert browser.run(link, left + 300, top + 200) is None
    browser.set({"--lc-yaw": "180deg"})
    assert browser.run(link, left + 300, top + 200) == "#back"


def test_the_hosts_styles_reach_a_face_and_its_own_stay_on_it(litcube, browser):
    own = ("<style>body { background: rgb(1, 2, 3) } @media screen { html body p { order: 7 } }"
           "@keyframes glow { to { order: 2 } } a::after { content: '</b>}' }"
           "li { animation: glow 900s }</style><p>A <a href=#a>link</a><ul><li>Item</ul>")
    host = "<style>a { color: rgb(9, 9, 9) } ul { margin: 12px }</style><p id=out>Outside"
    browser.open(post(litcube, {"front": own, "right": "<p id=next>Next"}, host=host + "</p>"))
    assert browser.run(STYLE + """
        const face = '[data-litcube-face=front] ';
        return [style(face).backgroundColor, style(face + 'p').order, style('#next').order,
                style('#out').order, style(face + 'a').color, style(face + 'li').display,
                Math.round(parseFloat(style(face + 'ul').marginLeft)),
                style(face + 'li').animationDuration,
                document.querySelector(face + 'li').getAnimations().length]"""
                       ) == ["rgb(1, 2, 3)", "7", "0", "0", "rgb(9, 9, 9)", "list-item", 12,
                             "900s", 1]


def test_text_is_selected_and_the_rest_drags(litcube, browser):
    browser.open(post(litcube, {"front": "<p>Some words to select"}, "--motion=scroll-x",
                      "--yaw=0", "--pitch=0"))
    before = browser.box("[data-litcube-face]")
    browser.drag((240, 200), (80, 0))
    assert "words" in browser.run("return getSelection().toString()")
    assert browser.box("[data-litcube-face]") == before
    browser.drag((260, 120), (80, 0))
    assert browser.box("[data-litcube-face]")[0] > before[0] + 30


@pytest.mark.parametrize("motion", ["auto", "spin,scroll-x"])
def test_tab_turns_each_face_to_the_reader_in_order(litcube, chromium, motion):
    names = ["front", "back", "bottom"]
    chromium.open(post(litcube, {name: f"<p><a href=#{name}>{name}</a>" for name in names},
                       f"--motion={motion}"))
    reached = []
    for _ in range(6):
        chromium.keys("Tab")
        if len(reached) < 3 and chromium.run("return document.activeElement.hash"):
            reached.append(chromium.wait_for("""(link => {
                const r = link.getBoundingClientRect();
                return document.elementFromPoint(r.x + r.width / 2, r.y + r.height / 2) == link
                    && !link.closest('[role=img]') && link.text })(document.activeElement)"""))
    assert reached == names


def test_a_cube_with_text_holds_still_and_is_accessible(litcube, chromium):
    (litcube.folder / "front.html").write_text("<h2>Hello</h2><p>A <a href=#a>link</a>")
    chromium.open(litcube.as_shipped.make("cube.html", "cube", "front.html"))
    assert chromium.run("return document.getAnimations().filter(a => a.playState == 'running'"
                        " && a.timeline === document.timeline).length") == 0
    assert chromium.accessibility_violations() == []
