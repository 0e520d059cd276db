"""What a globe opens on, and what it draws, read from its summary and its posters."""

import gzip
import json
import re

import numpy as np
import pytest

from harness import reference
from harness.globe import on_stage, place
from harness.reference import View

pytestmark = pytest.mark.slow

INK = ("--style=map", "--land-color=black", "--sea-color=black", "--background=black",
       "--atmosphere=none", "--stage=300x300")
TRIP = ("--pin=48.86,2.35", "--pin=52.52,13.4", "--pin=45.44,12.32")


@pytest.fixture
def poster(litcube):
    def make(*flags):
        litcube.make("globe.html", "globe", *flags, "--poster=poster.png")
        return reference.shrink(reference.load(litcube.folder / "poster.png"), 2)
    return make


def opening(litcube, *flags):
    """The latitude, longitude and zoom that the summary gives, and whether the page can pause."""
    said = litcube.ok("globe", "--style=dots", *flags, "-o", "globe.html").stderr
    found = re.search(r"--look-at (\S+),(\S+) --zoom (\S+)", said)
    return (found and tuple(map(float, found.groups())),
            "Pause" in (litcube.folder / "globe.html").read_text())


def test_a_globe_opens_on_a_region_and_stays_there(litcube):
    (latitude, longitude, zoom), spins = opening(litcube, *TRIP)
    assert abs(latitude - 49) < 1 and abs(longitude - 8) < 1 and zoom > 5 and not spins
    (_, longitude, zoom), _ = opening(litcube, "--pin=-17,177", "--pin=-14,-171")
    assert abs(longitude + 177) < 1 and zoom > 5


def test_places_all_over_the_world_spin_past_from_where_most_are(litcube):
    (_, longitude, zoom), spins = opening(litcube, *TRIP, "--pin=-34,151", "--pin=37,-122")
    assert abs(longitude - 8) < 25 and zoom == 1 and spins


def test_a_pose_or_a_spin_that_was_asked_for_is_kept(litcube):
    assert opening(litcube, *TRIP, "--yaw=10")[0] is None
    (*_, zoom), spins = opening(litcube, *TRIP, "--motion=spin")
    assert zoom == 1 and spins


def test_places_open_in_daylight(poster):
    picture = poster("--route=25,0:25,50", "--route-color=transparent", "--zoom=1")
    assert picture[on_stage(View(-25, -27, size=340), place(24, 2))].mean() > 150


def test_a_zoom_enlarges_the_picture_about_its_centre(poster):
    flags = (*INK, "--land-color=white", "--look-at=40,15")
    whole, near = poster(*flags)[100:200, 100:200], poster(*flags, "--zoom=3")
    difference = reference.shrink(near - np.kron(whole, np.ones((3, 3, 1))), 12)
    assert whole.std() > 50 and np.abs(difference).mean() < 8


def test_a_track_that_is_too_small_gets_a_marker_and_a_message(litcube):
    (litcube.folder / "run.geojson").write_text(json.dumps(
        {"type": "LineString", "coordinates": [[8, 47], [8.005, 47.002], [8.01, 47]]}))
    said = litcube.ok("globe", *INK, "--route=run.geojson", "--route-color=lime",
                      "--poster=poster.png", "-o", "globe.html").stderr
    assert "warning" in said and "64 times" in said
    green = reference.load(litcube.folder / "poster.png")[280:320, 280:320, 1] > 200
    assert green.sum() > 100


def test_every_place_of_a_crowd_is_drawn_and_some_keep_their_labels(litcube, poster):
    places = np.random.default_rng(1).uniform([-30, -30], [30, 0], (1500, 2)).round(2)
    (litcube.folder / "crowd.csv").write_text("name,lat,lon\n" + "".join(
        f"Place {n},{north},{east}\n" for n, (north, east) in enumerate(places)))
    green = poster(*INK, "--pins=crowd.csv", "--pin-color=lime", "--size=260",
                   "--look-at=0,0")[..., 1]
    view = View(0, 0, size=260, stage=(300, 300))
    assert min(green[on_stage(view, place(*at))] for at in places) > 60
    assert green[:, 155:260].max() < 30
    page = (litcube.folder / "globe.html").read_text()
    assert len(re.findall(r"Place \d", page)) == 1000 and "litcube-pin" not in page


@pytest.mark.parametrize("ring, inside, outside", [
    ([[170, -10], [-170, -10], [-170, 10], [170, 10]], (0, 180), (0, 160)),
    ([[east, 70] for east in range(-180, 180, 30)], (85, 40), (60, 40)),
    ([[-180, -20], [0, -20], [180, -20], [180, 20], [0, 20], [-180, 20]], (0, 90), (45, 90))],
    ids=["over the date line", "round a pole", "round the equator"])
def test_shapes_are_filled_as_a_map_would_fill_them(litcube, poster, ring, inside, outside):
    (litcube.folder / "shape.geojson").write_text(json.dumps(
        {"type": "Feature", "properties": {"name": "A"},
         "geometry": {"type": "Polygon", "coordinates": [[*ring, ring[0]]]}}))
    filled, empty = (poster(*INK, "--shapes=shape.geojson", "--look-at={},{}".format(*at))
                     [145:155, 145:155, 1] for at in (inside, outside))
    assert filled.min() > 150 and empty.max() < 30


def test_no_stars_show_on_a_light_background(poster):
    corners = [poster(f"--background={color}", "--texture-size=8")[:, :60]
               for color in ("#fed", "#001")]
    assert corners[0].std((0, 1)).max() == 0 < corners[1].std((0, 1)).max()


def test_drawn_globes_are_small_and_can_be_made_smaller(litcube):
    dots = litcube.make("dots.html", "globe", "--style=dots", "--embed=fragment", "--minify")
    assert len(gzip.compress(dots.read_bytes())) <= 20_000
    page = litcube.make("map.html", "globe", "--style=map", "--max-bytes=90k")
    assert 75_000 < page.stat().st_size <= 90_000
