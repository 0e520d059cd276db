"""A poster of faces that lie on one another."""

import numpy as np
import pytest
from PIL import Image

from harness import reference
from harness.compare import save

UNLIT = "--ambient=1", "--diffuse=0", "--specular=0", "--yaw=0", "--pitch=0", "--background=black"
MATERIALS = ("newmtl red\nKd 1 0 0\nnewmtl blue\nKd 0 0 1\n"
             "newmtl green_glass\nKd 0 1 0\nd 0.5\nnewmtl red_glass\nKd 1 0 0\nd 0.5\n")


def poster(litcube, *sheets):
    """The colours left and right of the middle. A sheet is a material and the z of two edges."""
    (litcube.folder / "a.mtl").write_text(MATERIALS)
    (litcube.folder / "a.obj").write_text("mtllib a.mtl\n" + "".join(
        f"usemtl {name}\nv -1 -1 {left}\nv 1 -1 {right}\nv 1 1 {right}\nv -1 1 {left}\n"
        "f -4 -3 -2 -1\n" for name, left, right in sheets))
    litcube.ok("mesh", "a.obj", *UNLIT, "--sort=browser", "--stage=300x200", "--poster=a.png")
    return reference.load(litcube.folder / "a.png")[200, [190, 410]]


@pytest.mark.parametrize("sheets, wanted", [
    ([("red", 0.3, -0.3), ("blue", -0.3, 0.3)], [(255, 0, 0), (0, 0, 255)]),
    ([("green_glass", 0.2, 0.2), ("blue", 0, 0), ("red_glass", 0.1, 0.1)], [(64, 128, 64)] * 2),
    ([("green_glass", 0.4, -0.3), ("blue", -0.3, 0.3)], [(0, 128, 127), (0, 0, 255)]),
    ([("green_glass", 0.3, -0.3), ("red_glass", -0.3, 0.3)], [(64, 128, 0), (128, 64, 0)]),
    ([("blue", -1, -1)] + [("red_glass", n / 100, n / 100) for n in range(40)], [(255, 0, 0)] * 2),
], ids=["crossing", "layers", "glass through a wall", "crossing glass", "a thick stack"])
def test_what_is_nearer_lies_over_what_is_farther(litcube, sheets, wanted):
    assert np.abs(poster(litcube, *sheets) - wanted).max() <= 2


def test_a_texture_s_holes_show_what_is_behind(litcube, tmp_path):
    mask = np.random.default_rng(1).integers(0, 2, (5, 5)).repeat(16, 0).repeat(16, 1)
    save(tmp_path / "a.png", np.dstack([np.full((80, 80, 3), 255), 255 * mask]))
    litcube.ok("cube", "a.png", *UNLIT, "--stage=300x200", "--size=100", "--perspective=1000000",
               "--fill=inside", "--poster=poster.png")
    face = reference.load(tmp_path / "poster.png")[100:300, 200:400, 0]
    wanted = np.asarray(Image.fromarray(255 * mask.astype("uint8")).resize(
        (200, 200), Image.Resampling.BILINEAR))
    wall = face[2:-2, 2:-2].min()
    assert wall < 200
    assert np.abs(face - wall - (255 - wall) * (wanted / 255))[2:-2, 2:-2].max() < 30
