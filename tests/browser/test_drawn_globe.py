"""Drawn globes in a browser: their colours, their posters, and pointing at their data."""

import numpy as np
import pytest

from harness import reference
from harness.compare import erode
from harness.globe import on_stage, place
from harness.reference import View

VIEW = View(-20, -15, size=340)
FLAT = ("--stage=600x400", "--size=340", "--look-at=15,20", "--background=white",
        "--atmosphere=none", "--land-color=black", "--sea-color=white")
CHAD, ALGERIA, MALI, EGYPT, SEA = (15, 19), (28, 3), (18, -2), (26, 30), (-10, 0)
SHOWN = ("[...document.querySelectorAll('.litcube tbody tr')]"
         ".filter(row => getComputedStyle(row).opacity > 0).map(row => row.textContent).join()")


@pytest.fixture
def regions(litcube):
    (litcube.folder / "regions.csv").write_text(
        "country,color,url\nChad,#ff0000,\nAlgeria,#0000ff,\nEgypt,#00ff00,#egypt\n"
        "New Zealand,#ff00ff,\nMalta,#00ffff,\n")
    return "--regions=regions.csv"


def color_at(picture, where):
    return tuple(picture[on_stage(VIEW, place(*where))].round())


def point_at(browser, where):
    """Returns the place on the stage."""
    row, column = on_stage(VIEW, place(*where))
    left, top, _, _ = browser.box()
    for nudge in -1, 0:
        browser.hover(left + column + nudge, top + row)
        browser.settle()
    return column, row


@pytest.mark.parametrize("name, flags", [("site/", []), ("post.html", ["--embed=fragment"])])
def test_regions_have_their_colours_and_a_host_recolours_the_rest(litcube, regions, browser, name,
                                                                  flags):
    browser.open(litcube.make(name, "globe", regions, *FLAT, "--motion=still", *flags))
    picture = browser.picture()
    assert [color_at(picture, where) for where in (CHAD, ALGERIA, MALI, SEA)] == [
        (255, 0, 0), (0, 0, 255), (0, 0, 0), (255, 255, 255)]
    row, column = on_stage(VIEW, place(35.9, 14.4))
    assert (picture[row - 2:row + 3, column - 2:column + 3] @ [-1, 1, 1]).max() > 450, "Malta"
    browser.set({"--lc-land-color": "#102030", "--lc-sea-color": "#405060"})
    picture = browser.picture()
    assert [color_at(picture, where) for where in (CHAD, MALI, SEA)] == [
        (255, 0, 0), (16, 32, 48), (64, 80, 96)]


@pytest.mark.parametrize("flags", [
    ["--style=map"], ["--style=dots"], ["--style=map", "--zoom=5"], ["--embed=inline"],
    ["--embed=inline", "--host-keyframes=spin", "--motion=spin"]])
def test_a_page_shows_what_its_poster_does(litcube, regions, chromium, flags):
    chromium.open(litcube.make("globe.html", "globe", regions, *FLAT, "--route=10,-10:40,40",
                               "--motion=still", "--poster=poster.png", *flags))
    poster = reference.shrink(reference.load(litcube.folder / "poster.png"), 2)
    assert 0.01 < (poster.sum(-1) < 100).mean() < 0.9
    assert np.abs(reference.shrink(chromium.picture() - poster, 4)).mean() < 2.5


def test_no_crack_opens_between_tiles(litcube, browser):
    browser.open(litcube.make("globe.html", "globe", "--style=map", *FLAT, "--motion=still",
                              "--sea-color=black", "--background=black", "--land-color=white",
                              "--look-at=62,100", "--zoom=3", "--poster=poster.png"))
    land = reference.shrink(reference.load(litcube.folder / "poster.png"), 2)[..., 0] > 250
    assert land.mean() > 0.5
    assert browser.picture()[erode(land, 3)].min() > 235


def test_a_region_can_be_pointed_at_dragged_and_followed(litcube, regions, browser):
    browser.open(litcube.make("globe.html", "globe", regions, *FLAT, "--motion=scroll"))
    assert browser.run(f"return {SHOWN}") == ""
    for where, name in (ALGERIA, "Algeria"), (MALI, ""), (EGYPT, "Egypt"):
        point_at(browser, where)
        browser.wait_for(f"{SHOWN} == arguments[0]", name)
    browser.click(".litcube-stage a path")
    browser.wait_for("location.hash == '#egypt'")
    browser.drag(point_at(browser, CHAD), (60, 0))
    row, column = on_stage(VIEW, place(*CHAD))
    red, green, blue = browser.picture()[row, column + 60]
    assert red > 100 and red > 2 * max(green, blue), "Chad has not followed the pointer"


def test_a_tap_shows_a_name(litcube, regions, chromium):
    chromium.device(600, 700, touch=True)
    chromium.open(litcube.make("globe.html", "globe", regions, *FLAT, "--motion=scroll-x"))
    for where, name in (CHAD, "Chad"), (ALGERIA, "Algeria"), (ALGERIA, "Algeria"), (CHAD, "Chad"):
        row, column = on_stage(VIEW, place(*where))
        touch = {"x": chromium.box()[0] + column, "y": chromium.box()[1] + row}
        chromium.devtools("Input.dispatchTouchEvent", type="touchStart", touchPoints=[touch])
        chromium.devtools("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
        chromium.wait_for(f"{SHOWN} == arguments[0]", name)


def test_the_keyboard_goes_through_the_regions_and_turns_to_each(litcube, regions, browser):
    browser.open(litcube.make("globe.html", "globe", regions, *FLAT, "--motion=spin,scroll"))
    browser.keys("Tab", "Tab")
    browser.wait_for(f"{SHOWN} == 'Chad'")
    browser.keys("Down", "Down")
    browser.wait_for(f"{SHOWN} == 'New Zealand'")
    red, green, blue = browser.picture()[160:240, 260:340].T
    assert ((red > green + 80) & (blue > green + 80)).sum() > 100


def test_a_legend_and_a_table_give_the_values_to_everyone(litcube, chromium):
    (litcube.folder / "values.csv").write_text(
        "country,rain\nChad,322\nMali,282\nGabon,1831\nEgypt,18\nLibya,\n")
    chromium.open(litcube.make("globe.html", "globe", "--regions=values.csv", "--color-by=rain"))
    legend = chromium.run("return document.querySelector('.litcube-legend').textContent")
    assert "rain" in legend and "No data" in legend
    assert chromium.run("return [...document.querySelector('.litcube table').rows]"
                        ".map(row => [...row.cells].map(cell => cell.textContent))")[2:] == [
        ["Gabon", "1831"], ["Egypt", "18"], ["Libya", "No data"]]
    assert chromium.accessibility_violations() == []


def test_an_arc_rises_past_the_outline_and_hides_behind_it(litcube, browser):
    browser.open(litcube.make(
        "globe.html", "globe", "--style=map", *FLAT, "--land-color=white", "--look-at=-60,0",
        "--route=20,-50:20,50", "--route=40,150:40,-150", "--route=-50,-30:-50,30",
        "--route-style=arc", "--route-color=red", "--motion=still"))
    picture = browser.picture()
    rows, columns = np.nonzero(picture[..., 0] - picture[..., 1] > 60)
    away = np.hypot(rows - 200, columns - 300)
    assert (away > 185).sum() > 50 and (away < 80).sum() > 100
    assert not ((rows > 230) & (away < 170)).any()


def test_the_pause_button_stops_a_pulse_where_nothing_spins(litcube, chromium):
    running = ("document.getAnimations().filter(a => a.timeline === document.timeline"
               " && a.playState == 'running').length")
    chromium.open(litcube.make("globe.html", "globe", "--style=dots", "--route=0,0:30,40",
                               "--route-style=arc", "--stage=300x300"))
    assert chromium.run(f"return {running}") >= 4
    chromium.click("input[type=checkbox]")
    chromium.wait_for(f"{running} == 0")


def test_a_fragment_tilts_to_a_far_region(litcube, regions, browser):
    fragment = litcube.ok("globe", regions, *FLAT, "--embed=fragment", "--motion=scroll-x").stdout
    (post := litcube.folder / "post.html").write_text(f"<!DOCTYPE html>{fragment}")
    browser.open(post)
    level = browser.picture()
    browser.click("[class*=tilts] label:last-child input")
    browser.rest()
    assert abs(browser.picture() - level).mean() > 5


@pytest.mark.engines("chromium", "webkit")  # Firefox does not tell CSS that a drag has begun
def test_a_drag_takes_over_from_a_region_in_focus(litcube, regions, browser):
    browser.open(litcube.make("globe.html", "globe", regions, *FLAT, "--motion=scroll"))
    browser.run("document.querySelector('tbody input').focus()")
    browser.rest()
    focused = browser.picture()
    browser.drag((60, 200), (150, 0))
    assert abs(browser.picture() - focused).mean() > 5
