"""What the mesh command chooses, drops and refuses."""

import re

import numpy as np
import pytest

from harness import models, reference, reference_mesh
from harness.compare import MAGENTA, assert_matches, save
from harness.reference import Light, View
from harness.samples import decode, embedded_files
from harness.studio import ball

pytestmark = pytest.mark.slow

GREY = "Kd 0.8 0.8 0.8"
SHEET = np.c_[models.SQUARE, np.zeros(4), models.SQUARE]
UNLIT = "--ambient=1", "--diffuse=0", "--specular=0"


def faces_in(text):
    return len(re.findall(r"<[ib] style", text))


def poster(litcube, model, *flags):
    litcube.make("page.html", "mesh", model, "--motion=still", f"--background={MAGENTA}",
                 "--poster=poster.png", *flags)
    return reference.shrink(reference.load(litcube.folder / "poster.png"), 2)


@pytest.mark.parametrize("flags", ["--lighting=fixed", "--lighting=live", "--faces=atlas"])
def test_the_poster_matches_the_ray_caster(litcube, tmp_path, flags):
    toy, view = models.toy(tmp_path), View(130, 25, -10, size=260)
    assert_matches(poster(litcube, toy, *view.flags(), flags),
                   *reference_mesh.mesh(reference_mesh.load_obj(toy), view, Light()))


def test_a_texture_stays_straight_on_a_trapezium(litcube, tmp_path):
    quad = SHEET.copy()
    quad[2, [0, 3]] = 0.5
    model = models.write(tmp_path / "quad.obj", (models.texture(tmp_path), [quad]))
    assert_matches(poster(litcube, model, *View().flags()),
                   *reference_mesh.mesh(reference_mesh.load_obj(model), View(), Light()))


def test_coplanar_faces_merge_and_hidden_ones_go(litcube, tmp_path):
    model = models.write(tmp_path / "box.obj", (GREY, models.box((0, 0, 0), (2, 2, 2), steps=4)),
                         ("Kd 1 0 0", models.box((0, 0, 0), (1, 1, 1))))
    for flags, count in (["--sort=browser"], 6), (["--motion=spin"], 5), (["--motion=still"], 3):
        assert faces_in(litcube.ok("mesh", model, "--lighting=fixed", *flags).stdout) == count


def test_faces_of_unlike_colours_stay_apart(litcube, tmp_path):
    model = models.write(tmp_path / "flag.obj", ("Kd 1 0 0", [SHEET]),
                         ("Kd 0 0 1", [SHEET + (1, 0, 0, 0, 0)]))
    page = litcube.ok("mesh", model, "--embed=inline", *UNLIT).stdout
    assert sorted(re.findall(r";color:(#\w+)\"", page)) == ["#00f", "#f00"]


def test_a_uniform_texture_needs_no_atlas(litcube, tmp_path):
    paint = models.texture(tmp_path)
    spot = models.box((0, 0, 0), (1, 1, 1)) * (1, 1, 1, 0.001, 0.001) + (0, 0, 0, 0.5, 0.5)
    model = models.write(tmp_path / "spot.obj", (paint, spot))
    assert embedded_files(litcube.ok("mesh", model).stdout) == []
    assert len(embedded_files(litcube.ok("mesh", model, "--faces=atlas").stdout)) == 1


def test_a_back_shows_only_when_double_sided(litcube, tmp_path):
    model = models.write(tmp_path / "sheet.obj", (GREY, [SHEET]))
    flags = "mesh", model, "--motion=still", "--lighting=fixed", "--yaw=160"
    done = litcube.ok(*flags)
    assert faces_in(done.stdout) == 0 and "--double-sided" in done.stderr
    assert faces_in(litcube.ok(*flags, "--double-sided").stdout) == 1


def test_vertex_colours_blend(litcube, tmp_path):
    (tmp_path / "a.obj").write_text("v 0 0 0 1 0 0\nv 1 0 0 0 1 0\nv 1 1 0 0 1 0\nv 0 1 0 1 0 0\n"
                                    "f 1 2 3 4\n")
    row = poster(litcube, "a.obj", *View().flags(), *UNLIT)[200]
    assert np.abs(row[[250, 350]] - [(191, 64, 0), (64, 191, 0)]).max() < 5


def test_a_texture_repeats(litcube, tmp_path):
    model = models.write(tmp_path / "tiles.obj", (models.texture(tmp_path),
                                                  [SHEET * (1, 1, 1, 3, 3) - (0, 0, 0, 1, 1)]))
    assert_matches(poster(litcube, model, *View(size=300).flags()),
                   *reference_mesh.mesh(reference_mesh.load_obj(model), View(size=300), Light()))


def test_pixel_art_keeps_its_exact_colours(litcube, tmp_path):
    close_up = SHEET * (1, 1, 1, 0.01, 0.01) + (0, 0, 0, 0.5, 0.5)
    model = models.write(tmp_path / "art.obj", ("map_Kd paint.png", [close_up]))
    save(tmp_path / "paint.png", np.indices((256, 256, 3))[:2].sum(0) % 2 * 255.0)

    def levels(*flags):
        return set(decode(embedded_files(litcube.ok("mesh", model, *flags).stdout)[0]).flat)

    assert levels("--pixelated") == {0, 255}
    assert len(levels()) > 50


def test_a_sliver_is_drawn_with_finite_numbers(litcube, tmp_path):
    (tmp_path / "a.obj").write_text("v 0 0 0\nv 1000 0 0\nv 500 1 0\nf 1 2 3\n")
    page = litcube.ok("mesh", "a.obj").stdout
    assert faces_in(page) == 1 and not re.search(r"\b(nan|inf)\b", page, re.I)


def test_defaults_suit_the_size(litcube, tmp_path):
    small = litcube.ok("mesh", models.toy(tmp_path))
    assert "live light" in small.stderr and "every pose" in small.stderr
    assert "lc-scroller" in small.stdout and "simplified" not in small.stderr
    large = litcube.ok("mesh", models.write(tmp_path / "large.obj", (GREY, models.boulder(60, 30))))
    assert "fixed light" in large.stderr and "of pixels wrong" in large.stderr
    assert "lc-scroller" in large.stdout and "simplified 3600 triangles" in large.stderr


def test_a_rough_shape_keeps_more_faces_than_a_smooth_one(litcube, tmp_path):
    def kept(corners):
        model = models.write(tmp_path / "shape.obj", (GREY, corners))
        return int(re.search(r"drew (\d+)", litcube.ok("mesh", model, "--motion=still").stderr)[1])

    rings = [models.torus()[..., :3] + (3 * n, 0, 0) for n in range(13)]
    assert kept(ball(60, 30)) <= 800 < kept(np.concatenate(rings))


def test_cuts_make_one_pose_exact(litcube, tmp_path):
    summary = litcube.ok("mesh", models.toy(tmp_path), "--motion=still", "--lighting=fixed").stderr
    assert float(re.search(r"([\d.]+)% of pixels wrong", summary)[1]) < 0.1


def test_a_byte_budget_simplifies(litcube, tmp_path):
    model = models.write(tmp_path / "ball.obj", (GREY, models.boulder()))
    done = litcube.ok("mesh", model, "--embed=inline", "--max-bytes=30k")
    assert 24_000 < len(done.stdout.encode()) <= 30_000 and "for --max-bytes" in done.stderr
    assert "var(" not in done.stdout and "<style" not in done.stdout
    assert "needs at least" in litcube.fails(1, "mesh", model, "--max-bytes=500")


def test_texture_size_bounds_the_atlas(litcube, tmp_path):
    page = litcube.ok("mesh", models.toy(tmp_path), "--texture-size=300").stdout
    assert 250 < max(decode(embedded_files(page)[0]).shape) <= 300


def test_points_are_thinned_to_max_faces(litcube, tmp_path):
    model = models.write(tmp_path / "ball.obj", (GREY, models.boulder()))
    assert faces_in(litcube.ok("mesh", model, "--points", "--max-faces=300").stdout) == 300


def test_threads_do_not_change_the_bytes(litcube, tmp_path):
    toy = models.toy(tmp_path)
    assert len({litcube.ok("mesh", toy, "--lighting=fixed", f"--jobs={n}").stdout
                for n in (1, 2, 5)}) == 1


@pytest.mark.parametrize("flags", ["--embed=inline --host-keyframes=turn",
                                   "--lighting=baked --spin=1turn,1turn"])
def test_sorting_ahead_is_refused_where_the_model_turns_whole(litcube, tmp_path, flags):
    assert "--sort browser" in litcube.fails(2, "mesh", models.toy(tmp_path), "--sort=ahead",
                                             *flags.split())


@pytest.mark.parametrize("command", ["mesh", "model"])
def test_a_dark_band_does_not_show_through_a_small_spinning_model(litcube, tmp_path, command):
    model = models.write(tmp_path / "banded.obj",
                         ("Kd 0.9 0.8 0.3", ball(24, 12)[..., :3] * (1, 2, 1)),
                         ("Kd 0.02 0.02 0.02", ball(17, 6)[..., :3] * (1.1, 0.3, 1.1)))
    summary = litcube.ok(command, model, "--motion=spin", "--stage=600x400",
                         "--lighting=fixed").stderr
    assert float(re.search(r"([\d.]+)% of pixels wrong", summary)[1]) < 0.05


def test_a_layer_just_under_the_surface_does_not_bleed_through(litcube, tmp_path):
    model = models.write(tmp_path / "nest.obj", ("Kd 1 0.8 0", ball(60, 30)[..., :3]),
                         ("Kd 0 0 1", 0.98 * ball(50, 36)[..., :3]))
    litcube.make("nest.html", "model", model, "--stage=200x200", "--background=black",
                 "--shadow=none", "--poster=nest.png")
    red, _, blue = np.moveaxis(decode((litcube.folder / "nest.png").read_bytes())[..., :3], -1, 0)
    assert (red > 100).mean() > 0.3 and (blue > red + 40.0).mean() < 0.001
