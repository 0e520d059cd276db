"""cube --explain against a hand calculation, and what --debug refuses."""

import numpy as np
import pytest

from harness.teaching import explained

NORMALS = {"front": (0, 0, 1), "right": (1, 0, 0), "back": (0, 0, -1), "left": (-1, 0, 0),
           "top": (0, -1, 0), "bottom": (0, 1, 0)}


def rotation(yaw, pitch, roll):
    (sy, sp, sr), (cy, cp, cr) = (f(np.radians([yaw, pitch, roll])) for f in (np.sin, np.cos))
    return (np.array([[cr, -sr, 0], [sr, cr, 0], [0, 0, 1]])
            @ np.array([[1, 0, 0], [0, cp, -sp], [0, sp, cp]])
            @ np.array([[cy, 0, sy], [0, 1, 0], [-sy, 0, cy]]))


@pytest.mark.parametrize("seed", range(5))
def test_the_table_is_phongs_model(litcube, seed):
    yaw, pitch, roll, azimuth, elevation = np.random.default_rng(seed).integers(-80, 80, 5)
    table = explained(litcube.ok(
        "cube", "--explain", f"--yaw={yaw}", f"--pitch={pitch}", f"--roll={roll}",
        f"--light={azimuth},{elevation}", "--shininess=3", "--specular=0.7").stdout)
    az, el = np.radians([azimuth, elevation])
    light = np.array([np.sin(az) * np.cos(el), -np.sin(el), np.cos(az) * np.cos(el)])
    for face, at_rest in NORMALS.items():
        normal = rotation(yaw, pitch, roll) @ at_rest
        n_dot_l = normal @ light
        r_dot_v = (2 * n_dot_l * normal - light)[2]
        matte, shine = 0.3 + 0.5 * max(0, n_dot_l), 0.7 * max(0, r_dot_v) ** 3 * (n_dot_l > 0)
        assert list(table[face].values()) == pytest.approx(
            [*normal, n_dot_l, r_dot_v, matte, shine, matte + shine], abs=1e-4)


def test_the_table_says_which_faces_are_seen(litcube):
    lines = litcube.ok("cube", "--explain", "--yaw=-30", "--pitch=-20").stdout.splitlines()
    assert [line.split()[0] for line in lines if line.endswith("yes")] == ["front", "right", "top"]


def test_blinns_column_is_named_for_it(litcube):
    table = litcube.ok("cube", "--explain", "--specular-model=blinn", "--yaw=20", "--pitch=0",
                       "--light=40,0").stdout
    assert "R·V" not in table
    assert explained(table)["front"]["alignment"] == 1


def test_a_page_is_written_only_with_an_output(litcube, faces):
    alone = litcube.ok("cube", faces[0], "--explain").stdout
    assert "<" not in alone.replace("<=", "")
    assert litcube.ok("cube", faces[0], "--explain", "-o", "both.html").stdout == alone
    assert (litcube.folder / "both.html").read_text() == litcube.ok("cube", faces[0]).stdout


@pytest.mark.parametrize("lighting", ["baked", "fixed"])
def test_debug_refuses_motion_that_it_cannot_follow(litcube, faces, lighting):
    command = ("cube", faces[0], "--debug", "--lighting", lighting)
    assert "--lighting live" in litcube.fails(2, *command)
    litcube.ok(*command, "--motion", "still")


def test_inline_debug_needs_no_style_sheet(litcube, faces):
    markup = litcube.ok("cube", faces[0], "--debug", "--embed", "inline").stdout
    assert ">front<" in markup
    assert "var(" not in markup
    assert "<style" not in markup
