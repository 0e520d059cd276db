"""Studio light, judged on posters."""

import io
import re
from base64 import b64decode

import numpy as np
import pytest
from PIL import Image

from harness import models
from harness.compare import erode, save
from harness.puppet import puppet
from harness.studio import BARE, ball, kinks, outline, write_stl

pytestmark = pytest.mark.slow

GREY = "Kd 0.6 0.6 0.6"
CUBE = models.box((0, 0, 0), (1, 1, 1))


def poster(litcube, model, *flags):
    litcube.ok("model", model, *BARE, "--motion=still", "--format=png", "--texture-size=400",
               *flags, "--poster=p.png", "-o", "p.html")
    return np.asarray(Image.open(litcube.folder / "p.png").convert("RGB").resize((600, 400)), float)


def write(litcube, *parts):
    return models.write(litcube.folder / "m.obj", *parts)


def test_a_ball_without_normals_is_round_until_the_crease_says_otherwise(litcube):
    model = write_stl(litcube.folder / "ball.stl", ball(24, 12))
    smooth, faceted = poster(litcube, model), poster(litcube, model, "--crease=0")
    inside = erode(outline(smooth), 15)
    assert np.ptp(smooth[inside]) > 40
    assert kinks(smooth, inside) < 0.3 < kinks(faceted, inside)


def test_the_light_is_the_same_from_behind(litcube):
    model = write(litcube, (GREY, ball(24, 12)))
    front, back = poster(litcube, model), poster(litcube, model, "--yaw=140")
    assert np.abs(front - back)[erode(outline(front), 10)].mean() < 2


def test_a_hollow_is_darker_unless_what_shades_it_is_clear(litcube):
    floor, wall = models.box((0, 0, 0), (2, 0.1, 2)), models.box((0.5, 0.55, 0), (1, 1, 2))
    shares = []
    for material in GREY, GREY + "\nd 0.1":
        row = poster(litcube, write(litcube, (GREY, floor), (material, wall)), "--pitch=-90")[200]
        shares.append(row[290, 1] / row[175, 1])
    assert shares[0] < 0.93 and shares[1] > 0.98


def test_the_walls_of_a_plain_box_differ(litcube):
    picture = poster(litcube, write(litcube, (GREY, CUBE)), "--yaw=45", "--size=200")
    assert abs(picture[200, 250, 1] - picture[200, 350, 1]) > 15


def test_relief_outlives_simplifying(litcube):
    x, y = np.meshgrid(np.linspace(1, -1, 3), np.linspace(-1, 1, 161))
    ripples = models.triangles(np.stack([-x, y, 0.008 * np.sin(10 * np.pi * y)], -1))
    column = poster(litcube, write(litcube, (GREY, ripples)), "--max-faces=8")[80:320, 300, 1]
    strengths = np.abs(np.fft.rfft(column - column.mean()))
    assert strengths.argmax() == 8 and np.ptp(column) > 10


def test_exposure_dims_and_a_glowing_material_brightens(litcube):
    def level(material, *flags):
        return poster(litcube, write(litcube, (material, CUBE)), "--size=200", *flags)[200, 300]

    usual = level(GREY)
    assert level(GREY, "--exposure=0.5")[1] < usual[1] - 30
    assert level(GREY + "\nKe 0.5 0 0")[0] > usual[0] + 30


def test_metal_mirrors_the_lamps_in_its_own_colour(litcube):
    def brightest(material):
        picture = poster(litcube, write(litcube, (f"Kd 0.5 0.1 0.1\n{material}", ball(24, 12))))
        return picture[erode(outline(picture), 5)].max(0)

    metal, plastic = brightest("Pm 1\nPr 0.2"), brightest("Pm 0\nPr 0.2")
    assert metal[0] > plastic[0] + 15 and plastic[2] > metal[2] + 15


def test_no_cell_takes_its_neighbours_colour(litcube):
    """Each triangle has a hue of its own, so a trace of another is far off."""
    hues = np.random.default_rng(2).integers(30, 255, (1, 64, 3))
    save(litcube.folder / "hues.png", hues)
    corners = ball(16, 8)
    corners[..., 3] = (np.arange(len(corners))[:, None] % 64 + 0.5) / 64
    model = write(litcube, ("map_Kd hues.png", corners))

    def atlas(*flags):
        text = litcube.ok("model", model, *BARE, *flags).stdout
        data = b64decode(re.findall(r"base64,([^)]+)", text)[0])
        return np.asarray(Image.open(io.BytesIO(data)).convert("RGBA"), float)

    exact, lossy = atlas("--format=png"), atlas()
    errors = np.abs(exact - lossy).max(-1)[erode(exact[..., 3] == 255, 1)]
    assert (errors > 12).mean() < 0.01


def test_mesh_is_model_with_flat_shading(litcube):
    model, run = write(litcube, (GREY, ball(16, 8))), litcube.as_shipped.ok
    assert run("mesh", model).stdout == run("model", model, "--shading=flat").stdout
    assert run("mesh", model, "--preset=studio").stdout == run("model", model).stdout


def test_the_bytes_are_the_same_on_any_number_of_threads(litcube):
    flags = "model", models.toy(litcube.folder), "--max-faces=100", "--size=120"
    assert litcube.ok(*flags, "--jobs=1").stdout == litcube.ok(*flags, "--jobs=5").stdout


@pytest.mark.parametrize("option", ["--specular=1", "--lighting=live", "--light-spin=1turn"])
def test_an_option_of_the_light_says_that_it_needs_flat_shading(litcube, option):
    model = write(litcube, (GREY, CUBE))
    done = litcube.ok("model", model, option)
    assert done.stdout == litcube.ok("model", model).stdout
    assert re.search(f"warning: {option.split('=')[0]} .*--shading flat", done.stderr)


@pytest.mark.parametrize("command", ["model", "mesh"])
def test_a_fitted_model_is_large_and_whole_and_a_larger_one_is_warned_of(litcube, command):
    model = write(litcube, (GREY, CUBE))
    flags = command, model, *BARE, "--yaw=45", "--motion=spin", "-o", "p.html"
    assert "warning" not in litcube.ok(*flags, "--size=fit", "--poster=p.png").stderr
    picture = np.asarray(Image.open(litcube.folder / "p.png").convert("RGB"), float)
    assert 0.85 < outline(picture).any(1).mean() < 0.98
    assert "cuts off --size 400" in litcube.ok(*flags, "--size=400").stderr


def test_pins_that_cannot_show_are_named(litcube):
    model = write(litcube, (GREY, CUBE))
    assert 'covers the pin "Core"' in litcube.ok("model", model, "--pin=0,0,0,Core").stderr
    assert '"Moon" lies far' in litcube.fails(2, "model", model, "--pin=50,0,0,Moon")


def test_one_triangle_is_counted_as_one(litcube):
    done = litcube.ok("model", write(litcube, (GREY, CUBE[4:5, :3])), "--double-sided")
    assert "drew 1 triangle with" in done.stderr


def test_a_highlight_stays_with_the_light(litcube):
    """A ball looks the same from every yaw only if its highlights do not turn with it."""
    model = write(litcube, ("Kd 0.7 0.6 0.3\nPm 1\nPr 0.3", ball(24, 12)))
    front, turned = poster(litcube, model), poster(litcube, model, "--yaw=45")
    assert np.ptp(front[200, 220:380, 1]) > 25
    assert np.abs(front - turned)[erode(outline(front), 10)].mean() < 3
    assert "gloss" not in litcube.ok("model", write(litcube, (GREY, ball(16, 8))), *BARE).stderr


def test_rigid_parts_share_tracks_and_a_budget_takes_keys(litcube):
    def counts(*flags):
        done = litcube.ok("model", puppet(litcube.folder), "--animate=Play", *BARE, *flags)
        return len(done.stdout), *map(int, re.search(r"(\d+) keys in (\d+)", done.stderr).groups())

    size, keys, tracks = counts()
    assert tracks <= 120 + 2
    assert counts(f"--max-bytes={size * 2 // 3}")[1] < keys


@pytest.mark.parametrize("flags", ["--embed=inline", "--points", "--shading=flat --lighting=live"])
def test_an_animation_is_refused_where_it_cannot_play(litcube, flags):
    assert "--animate" in litcube.fails(2, "model", puppet(litcube.folder), "--animate=1",
                                        *flags.split())
