"""The globe's maps, sun, routes and sizes, read from its posters."""

import numpy as np
import pytest

from harness import reference, samples
from harness.compare import assert_matches, save
from harness.globe import BARE, on_stage, place, sphere
from harness.reference import Light, View

pytestmark = pytest.mark.slow

UNLIT = Light(ambient=1, diffuse=0, specular=0).flags()


@pytest.fixture
def poster(litcube):
    """Makes the picture of a globe that has one plain grey for its map."""
    def make(view, *flags, grey=255, **how):
        day = save(litcube.folder / "plain.png", np.full((64, 128, 3), grey))
        litcube.make("globe.html", "globe", day, *BARE, *view.flags(), "--poster=poster.png",
                     *flags, **how)
        return reference.shrink(reference.load(litcube.folder / "poster.png"), 2)
    return make


def facing(latitude, longitude):
    return View(-longitude, -latitude, size=180, stage=(200, 200))


def test_the_poster_matches_the_ray_caster(litcube):
    image, view, light = samples.world(256), facing(30, 170), Light(-50, 20, 0.2, 0.8)
    litcube.make("globe.html", "globe", save(litcube.folder / "map.png", image), *BARE,
                 *view.flags(), *light.flags(), "--poster=poster.png")
    assert_matches(reference.shrink(reference.load(litcube.folder / "poster.png"), 2),
                   *sphere(reference.equirect(image), view, light), max_error=1)


# An equinox and two solstices, and the days on which a sundial is fastest and slowest. The
# longitudes follow from the equation of time: -7.3, -1.7, +1.7, +16.4 and -14.2 minutes.
@pytest.mark.parametrize("time, latitude, longitude", [
    ("2024-03-20T03:06Z", 0, 135.3), ("2024-06-20T22:51+02:00", 23.44, -132.3),
    ("2024-12-21 09:20:30.5", -23.44, 39.4), ("2024-11-03", -15.3, -4.1),
    ("20240211T0700-0500", -14.1, 3.55)])
def test_the_sun_stands_where_it_did(poster, time, latitude, longitude):
    view = facing(10, longitude + 30)
    picture = poster(view, f"--sun={time}", "--ambient=0", "--diffuse=1")
    spots = np.array([place(north, longitude + east)
                      for north in range(-20, 41, 5) for east in range(0, 46, 3)])
    levels = [picture[on_stage(view, spot)][1] for spot in spots]
    sun = reference.unit(np.linalg.lstsq(spots, levels, rcond=None)[0])
    assert np.degrees(np.arccos(sun @ place(latitude, longitude))) < 0.5


def test_now_follows_source_date_epoch(poster):
    view = facing(0, 0)
    now = poster(view, "--sun=now", env={"SOURCE_DATE_EPOCH": "1718992800"})
    assert (now == poster(view, "--sun=2024-06-21T18:00Z")).all()
    assert (now != poster(view, "--sun=2024-06-21T17:00Z")).any()


@pytest.mark.parametrize("flags", [
    ["--route=50,150:50,-130"], ["--route=pins", "--pin=50,150,A", "--pin=50,-130,B"],
    ["--route=stops", "--motion=story", "--stop=50,150", "--stop=50,-130"]])
def test_a_route_takes_the_great_circle_over_the_date_line(poster, flags):
    view = facing(50, 150)
    picture = poster(view, *UNLIT, "--route-color=lime", *flags, grey=0)

    def green_near(direction):
        row, column = on_stage(view, direction)
        return picture[row - 1:row + 2, column - 1:column + 2, 1].max()

    assert green_near(reference.unit(place(50, 150) + place(50, -130))) > 150
    assert green_near(place(50, -170)) == 0


def test_clouds_whiten_the_day_and_hide_the_lights(litcube, poster):
    clouds = np.zeros((64, 128, 3))
    clouds[:32] = 255
    view, flag = facing(0, 0), f"--cloud-map={save(litcube.folder / 'clouds.png', clouds)}"
    north, south = on_stage(view, place(30, 0)), on_stage(view, place(-30, 0))
    day = poster(view, flag, *UNLIT, grey=100)
    night = poster(view, flag, "--night-map=plain.png", "--light=180,0", "--ambient=0", grey=100)
    assert (day[north][1], day[south][1]) == (255, 100)
    assert (night[north][1], night[south][1]) == (0, 100)


@pytest.mark.parametrize("status, flags, cause", [
    (2, ["--sun=2023-02-29"], "2030-06-21T18:00Z"), (2, ["--sun=21/06/2030"], "2030-06-21T18:00Z"),
    (2, ["--light-spin=1turn"], "does not take"), (2, ["--zoom=65"], "64"),
    (2, ["--style=dots", "square.png"], "--style photo"),
    (2, ["--route=10,20"], "two or more"), (2, ["--route=139,35:0,0"], "swapped"),
    (2, ["--route=10,20:-10,-160"], "opposite"), (2, ["--route=pins"], "two or more pins"),
    (1, ["square.png"], "twice as wide"), (1, ["--night-map=square.png"], "--night-map: square")])
def test_a_mistake_is_named(litcube, status, flags, cause):
    save(litcube.folder / "square.png", samples.pattern(32, 32))
    assert cause in litcube.fails(status, "globe", *flags, "-o", "globe.html")
    assert not (litcube.folder / "globe.html").exists()


def test_the_earth_is_small_to_send(litcube):
    assert litcube.make("earth.html", "globe").stat().st_size <= 500_000
    post = litcube.make("post.html", "globe", "--embed=fragment", "--max-bytes=100k")
    assert 80_000 < post.stat().st_size <= 100_000
