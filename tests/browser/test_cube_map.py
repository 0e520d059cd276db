"""The earth cube as a drawn map: where things lie, and that its page is its poster."""

import numpy as np

from harness import reference
from harness.compare import STILL, assert_matches, erode
from harness.reference import View

UNLIT = ("--ambient=1", "--diffuse=0", "--specular=0")


def spot(view, latitude, longitude):
    """The row and column at which a place shows."""
    north, east = np.radians([latitude, longitude])
    way = np.array([np.sin(east), -np.tan(north), np.cos(east)])
    x, y, z = reference.orientation(view) @ (view.size / 2 * way / np.abs(way).max())
    scale = view.perspective / (view.perspective - z)
    return round(200 + y * scale), round(300 + x * scale)


def test_land_lies_where_it_is_seen_from_the_centre_and_takes_the_hooks(litcube, browser):
    view = View(-40, -30)
    browser.open(litcube.make("map.html", "cube", "--style=map", *STILL, *UNLIT, *view.flags(),
                              "--land-color=lime", "--sea-color=blue", "--poster=map.png"))
    picture = browser.picture()
    poster = reference.shrink(reference.load(litcube.folder / "map.png"), 2)
    assert_matches(picture, poster, erode(poster[..., 0] < 100, 4), max_error=6)
    browser.set({"--lc-land-color": "red", "--lc-sea-color": "lime"})
    picture = browser.picture()
    libya, india, siberia, atlantic, indian = (
        picture[spot(view, *place)].argmax()
        for place in [(26, 18), (22, 79), (62, 100), (-10, -5), (-10, 75)])
    assert (libya, india, siberia, atlantic, indian) == (0, 0, 0, 1, 1)


def test_regions_are_coloured_and_named_when_pointed_at(litcube, browser):
    (litcube.folder / "visited.csv").write_text("country,color\nLibya,red\nIndia,red\n")
    view = View(-40, -30)
    browser.open(litcube.make("map.html", "cube", "--regions=visited.csv", "--motion=scroll",
                              *UNLIT, *view.flags()))
    picture = browser.picture()
    assert [picture[spot(view, *place)][0] > 200
            for place in [(26, 18), (22, 79), (27, 2)]] == [True, True, False]
    left, top, _, _ = browser.box()
    row, column = spot(view, 22, 79)
    browser.hover(left + column, top + row)
    browser.wait_for("[...document.querySelectorAll('tr')].filter("
                     "row => getComputedStyle(row).opacity > 0.5).map(row => row.textContent)"
                     ".join() == 'India'")


def test_a_route_crosses_an_edge_of_the_photo_earth_which_opens_on_it(litcube, chromium):
    trip = ("cube", "--route=0,20:0,70", "--route-color=lime", "--texture-size=32", *UNLIT)
    view = View(-45, -18)
    chromium.open(litcube.as_shipped.make("trip.html", *trip, "--stage=600x400", "--size=200"))
    chromium.seek(5)
    picture = chromium.picture()
    for longitude in 25, 43, 47, 65:
        row, column = spot(view, 0, longitude)
        assert (picture[row - 2:row + 3, column] @ [-1, 1, -1]).max() > 150
