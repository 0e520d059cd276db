"""Water, globe normals, night lights, relief and the kinds of light, against the ray caster."""

from dataclasses import replace

import numpy as np
import pytest

from harness import reference, reference_light, samples
from harness.compare import STILL, assert_matches, error, save
from harness.reference import Light, View, unit

BRIGHT = {"ambient": 0.2, "diffuse": 0.8}
VIEW = View(35, -25)


@pytest.fixture(scope="module")
def maps(tmp_path_factory):
    """Paths and textures of a day map, a water mask and a night map."""
    folder = tmp_path_factory.mktemp("maps")
    images = {"day": samples.world(seed=1), "night": samples.world(seed=2) * [0.4, 0.8, 0.3],
              "water": np.repeat(samples.world(seed=3)[..., :1] > 128, 3, -1) * 255.0}
    return {name: (save(folder / f"{name}.png", image), reference.equirect(image))
            for name, image in images.items()}


def check(browser, page, wanted, plainer):
    """The page matches `wanted`, which is far enough from the picture without the feature."""
    assert error(plainer[0], *wanted) > 4
    browser.open(page)
    assert_matches(browser.picture(), *wanted, max_error=2)


def test_a_globe_with_water_and_night_follows_the_hooks(litcube, maps, browser):
    (day, colors), (water, wet), (night, lights) = maps["day"], maps["water"], maps["night"]
    browser.open(litcube.make("globe.html", "cube", day, *STILL, "--normals=globe",
                              f"--water-map={water}", f"--night-map={night}"))
    for view, light in [(VIEW, Light(**BRIGHT)), (View(150, 10, 20), Light(-70, 10, 0.1, 1.2)),
                        (View(-20, -30), Light(130, 0, **BRIGHT)),
                        (View(0, 0), Light(0, 0, specular=0.5, shininess=40))]:
        browser.set(view.hooks() | light.hooks())
        assert_matches(browser.picture(), *reference.cube(
            colors, view, light, globe=True, water=wet, night=lights), max_error=2.5)


def test_a_spinning_globe_is_lit_by_what_the_compositor_can_move(litcube, maps, browser):
    (day, colors), (water, wet), (night, lights) = maps["day"], maps["water"], maps["night"]
    browser.open(litcube.make("globe.html", "cube", day, STILL[1], "--normals=globe",
                              "--spin=-1turn", f"--water-map={water}", f"--night-map={night}",
                              "--duration=36s"))
    for seconds, view, light in [(4.3, VIEW, Light(-70, 10, 0.1, 1.2)),
                                 (20.6, View(150, 40, 20), Light(110, 30, **BRIGHT)),
                                 (11.2, View(0, 0), Light(5, 0, **BRIGHT))]:
        browser.set(view.hooks() | light.hooks())
        browser.seek(seconds)
        spun = replace(view, yaw=view.yaw - 10 * seconds)
        assert_matches(browser.picture(), *reference.cube(
            colors, spun, light, globe=True, water=wet, night=lights))
    assert browser.run(
        "return document.getAnimations().filter(a => a.timeline === document.timeline)"
        ".every(a => a.effect.getKeyframes().every(frame => frame.transform))")


@pytest.mark.parametrize("lighting", ["live", "fixed"])
def test_flat_faces_with_water_and_night(litcube, maps, browser, lighting):
    (day, colors), (water, wet), (night, lights) = maps["day"], maps["water"], maps["night"]
    view, light = View(30, 12), Light(60, 25)
    page = litcube.make("flat.html", "cube", day, *STILL, *view.flags(), *light.flags(),
                        f"--water-map={water}", f"--night-map={night}", f"--lighting={lighting}")
    check(browser, page, reference.cube(colors, view, light, water=wet, night=lights),
          reference.cube(colors, view, light))


def test_water_is_found_by_its_blue(litcube, tmp_path, browser):
    wet = samples.world(seed=3)[..., :1] > 128
    day = np.where(wet, [10, 50, 140], [120, 130, 60]).astype(float)
    colors, view = reference.equirect(day), View(20, 12)
    page = litcube.make("auto.html", "cube", save(tmp_path / "day.png", day), *STILL,
                        *view.flags(), "--water-map=auto", "--format=png")
    mask = reference.equirect(np.repeat(wet, 3, -1) * 255.0)
    browser.open(page)
    assert_matches(browser.picture(), *reference.cube(colors, view, Light(), water=mask))


@pytest.mark.parametrize("globe", [False, True])
def test_a_height_map_bends_the_light(litcube, tmp_path, maps, browser, globe):
    day, colors = maps["day"]
    waves, strength = np.array([7.0, 4, -5]), 4
    heights = 127.5 * (1 + np.sin(samples.directions(1024) @ waves))
    path = save(tmp_path / "height.png", np.repeat(heights[..., None], 3, -1))

    def bend(points, normals):
        def height(at):
            return 0.04 * strength * 0.5 * np.sin(unit(at) @ waves)

        at = unit(points) if globe else points
        slope = np.stack([height(at + step) - height(at - step) for step in 1e-4 * np.eye(3)], -1)
        slope -= normals * reference_light.dot(slope, normals)
        return normals - slope / 2e-4

    light = Light(-50, 20, specular=0, **BRIGHT)
    page = litcube.make("relief.html", "cube", day, *STILL, *VIEW.flags(), *light.flags(),
                        f"--height-map={path}", f"--relief={strength}",
                        f"--normals={'globe' if globe else 'flat'}")
    check(browser, page, reference_light.cube(colors, VIEW, light, globe=globe, bend=bend),
          reference_light.cube(colors, VIEW, light, globe=globe))


@pytest.mark.parametrize("green, north", [("up", 0.6), ("down", -0.6)])
def test_a_normal_map_leans_east_and_north(litcube, tmp_path, maps, browser, green, north):
    day, colors = maps["day"]
    lean = np.array([0.3, 0.6, 0.74])
    path = save(tmp_path / "normals.png", np.tile(127.5 * (1 + lean), (256, 512, 1)))

    def bend(points, normals):
        east = unit(points[:, [2, 1, 0]] * [1, 0, -1])
        return lean[0] * east + north * np.cross(east, normals) + lean[2] * normals

    view, light = View(35, -5), Light(-20, 40, specular=0, **BRIGHT)
    page = litcube.make("normals.html", "cube", day, *STILL, *view.flags(), *light.flags(),
                        f"--normal-map={path}", f"--normal-green={green}", "--normals=globe")
    check(browser, page, reference_light.cube(colors, view, light, globe=True, bend=bend),
          reference_light.cube(colors, view, light, globe=True))


@pytest.mark.parametrize("flag, feature, globe", [
    ("--light-color=#ffc070", {"tint": (255, 192, 112)}, False),
    ("--light-color=#ffc070", {"tint": (255, 192, 112)}, True),
    ("--light-distance=260", {"distance": 260}, False),
    ("--specular-model=blinn", {"blinn": True}, False),
    ("--specular-model=blinn", {"blinn": True}, True)])
def test_kinds_of_light(litcube, faces, browser, flag, feature, globe):
    folder, texture = faces
    view, light = View(30, -8), Light()
    page = litcube.make("light.html", "cube", folder, *STILL, *view.flags(), flag,
                        f"--normals={'globe' if globe else 'flat'}")
    check(browser, page, reference_light.cube(texture, view, light, globe=globe, **feature),
          reference_light.cube(texture, view, light, globe=globe))


@pytest.mark.parametrize("lighting", ["live", "baked"])
def test_the_light_moves_with_time(litcube, faces, browser, lighting):
    folder, texture = faces
    browser.open(litcube.make("sun.html", "cube", folder, *STILL, *VIEW.flags(),
                              "--light-spin=-1turn", "--duration=10s", f"--lighting={lighting}"))
    for seconds in 0, 2.5:
        browser.seek(seconds)
        assert_matches(browser.picture(), *reference.cube(texture, VIEW, Light(45 - 36 * seconds)))


def test_a_folder_fetches_the_hidden_faces_before_they_turn_into_view(litcube, serve, browser):
    folder = litcube.make("site/", "cube", "--preset=planet", "--motion=still")
    site = serve(folder)
    browser.open(site.url + "/index.html")
    pictures = {f"/{path.name}" for path in folder.glob("*.webp") if "-water-" not in path.name}
    assert len(pictures) >= 12
    assert pictures <= set(site.requests)


def test_a_folder_keeps_its_glint_when_opened_from_disk(litcube, browser):
    planet = ("cube", "--preset=planet", "--yaw=-5", "--light=-20,20", "--motion=still",
              "--texture-size=128", "--specular=1")
    browser.open(litcube.make("file.html", *planet))
    wanted = browser.picture()
    browser.open(litcube.make("folder/", *planet) / "index.html", from_disk=True)
    assert (abs(browser.picture() - wanted).max(-1) > 50).mean() < 0.001
