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
    ("site/", ["--format=jpeg", "--quality=90"]), ("globe.html", ["--lighting=fixed"])])
def test_each_form_shows_the_same_globe(litcube, maps, chromium, name, flags):
    files, textures = maps
    page = litcube.make(name, "globe", *files, *BARE, *VIEW.flags(), *LIGHT.flags(),
                        "--motion=still", *flags)
    chromium.open(page, from_disk=True)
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


def test_a_zoom_shows_the_detail_that_the_whole_globe_has_no_room_for(litcube, chromium):
    stripes = np.tile(np.arange(2048) // 4 % 2 * 255.0, (1024, 1))
    image = np.stack([stripes, stripes, 0 * stripes], -1)
    chromium.open(litcube.make("globe.html", "globe", save(litcube.folder / "map.png", image),
                               *BARE, *UNLIT.flags(), "--stage=200x200", "--size=100", "--zoom=8",
                               "--look-at=0,0", "--motion=still"))
    middle = chromium.picture()[100, 80:120, 0]
    assert middle.min() < 30 and middle.max() > 225


def test_fine_lines_do_not_sparkle_toward_the_rim(litcube, chromium):
    image = np.full((1024, 2048, 3), 255.0)
    image[:, ::3] = 0
    chromium.open(litcube.make("globe.html", "globe", save(litcube.folder / "map.png", image),
                               *BARE, *UNLIT.flags(), "--stage=400x400", "--size=340",
                               "--look-at=0,0", "--motion=spin", "--quality=100"))
    chromium.seek(1)
    # They are finer than the screen's pixels there. Sampled and not averaged, they vary by 55.
    assert chromium.picture()[180:220, 310:350, 1].std() < 35
