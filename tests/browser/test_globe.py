"""The round globe against the ray caster, in each form."""

from dataclasses import replace

import numpy as np
import pytest

from harness import reference, samples
from harness.compare import assert_matches, erode, error, save
from harness.globe import BARE, sphere
from harness.reference import Light, View

VIEW = View(35, -25, size=340)
LIGHT = Light(-70, 15, 0.15, 0.85, 0.8, 12)
UNLIT = Light(ambient=1, diffuse=0, specular=0)


@pytest.fixture(scope="module")
def maps(tmp_path_factory):
    """The arguments that name a day, a night and a water map, and those maps' textures."""
    folder = tmp_path_factory.mktemp("maps")
    images = {"day": samples.world(seed=1), "night": samples.world(seed=2) * [0.3, 0.5, 0.2],
              "water": np.repeat(samples.world(seed=3)[..., :1] > 128, 3, -1) * 255.0}
    day, night, water = (save(folder / f"{name}.png", image) for name, image in images.items())
    return ((day, f"--night-map={night}", f"--water-map={water}"),
            {name: reference.equirect(image) for name, image in images.items()})


def lit(textures, view):
    return sphere(textures["day"], view, LIGHT, water=textures["water"], night=textures["night"])


def assert_round(picture, mask):
    shown = np.abs(picture - (255, 0, 255)).sum(-1) > 60
    assert not (shown & erode(~mask, 3)).any(), "something stands out of the outline"


def test_a_spinning_globe_matches_in_any_pose(litcube, maps, browser):
    files, textures = maps
    assert error(sphere(textures["day"], VIEW, LIGHT)[0], *lit(textures, VIEW)) > 6
    browser.open(litcube.make("globe.html", "globe", *files, *BARE, *VIEW.flags(), *LIGHT.flags(),
                              "--motion=spin", "--duration=36s"))
    for view, seconds in (VIEW, 10), (replace(VIEW, pitch=-88, roll=20), 23):
        browser.set(view.hooks())
        browser.seek(seconds)
        picture = browser.picture()
        wanted, mask = lit(textures, replace(view, yaw=35 + 10 * seconds))
        assert_matches(picture, wanted, mask)
        assert_round(picture, mask)


@pytest.mark.parametrize("name, flags", [
    ("site/", []), ("globe.html", ["--embed=fragment"]), ("globe.html", ["--embed=inline"]),
    ("globe.html", ["--format=jpeg", "--quality=90"]), ("globe.html", ["--lighting=fixed"])])
def test_each_form_shows_the_same_globe(litcube, maps, chromium, serve, name, flags):
    files, textures = maps
    page = litcube.make(name, "globe", *files, *BARE, *VIEW.flags(), *LIGHT.flags(),
                        "--motion=still", *flags)
    chromium.open(serve(page).url + "/index.html" if page.is_dir() else page)
    assert_matches(chromium.picture(), *lit(textures, VIEW))


def test_a_hosts_keyframes_turn_an_inline_globe(litcube, maps, browser):
    (day, *_), textures = maps
    page = litcube.make("post.html", "globe", day, *BARE, *VIEW.flags(), *UNLIT.flags(),
                        "--embed=inline", "--host-keyframes=spin", "--duration=36s")
    page.write_text("<!DOCTYPE html><style>@keyframes spin { to { transform: rotate(360deg) } }"
                    "</style>" + page.read_text())
    browser.open(page)
    browser.seek(10)
    picture = browser.picture()
    wanted, mask = sphere(textures["day"], replace(VIEW, yaw=135), UNLIT)
    assert_matches(picture, wanted, mask)
    assert_round(picture, mask)


def test_a_route_lies_over_the_night_as_its_poster_says(litcube, maps, chromium):
    (day, *_), _ = maps
    chromium.open(litcube.make(
        "globe.html", "globe", day, *BARE, *VIEW.flags(), "--motion=still", "--ambient=0",
        "--diffuse=0", "--route=0,-70:50,0", "--route-color=lime", "--poster=poster.png"))
    seen = chromium.picture()[..., 1] > 100
    wanted = reference.shrink(reference.load(litcube.folder / "poster.png"), 2)[..., 1] > 100
    assert seen.sum() > 0.6 * wanted.sum() > 100
    assert not (seen & erode(~wanted, 3)).any()
