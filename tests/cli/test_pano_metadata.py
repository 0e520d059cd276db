"""A photo's GPano pose and first view, and photos that cover little."""

import re
import resource

import numpy as np
import pytest
from PIL import Image

from harness import pano, reference, samples
from harness.compare import difference, save
from harness.pictures import encoded, narrow_view, with_chunks
from harness.program import SANITIZED

pytestmark = pytest.mark.slow

WORLD = samples.world(1024)
CROP = {"FullPanoWidthPixels": 1024, "FullPanoHeightPixels": 512,
        "CroppedAreaImageWidthPixels": 768, "CroppedAreaImageHeightPixels": 256,
        "CroppedAreaLeftPixels": 128, "CroppedAreaTopPixels": 128}


def poster(litcube, *args, output="page.html", **how):
    done = litcube.ok("pano", *args, "--stage=150x100", "--poster=poster.png", "-o", output, **how)
    return reference.load(litcube.folder / "poster.png"), done.stderr


def view(yaw, pitch, fov=90):
    return reference.panorama(WORLD, yaw, pitch, fov, (300, 200), samples=1)


def taken_with(pitch, roll):
    """WORLD from a tilted camera: R_X(pitch) R_Y(roll), with x east, y north and z up."""
    cp, sp, cr, sr = (f(np.radians(angle)) for angle in (pitch, roll) for f in (np.cos, np.sin))
    pose = (np.array([[1, 0, 0], [0, cp, -sp], [0, sp, cp]])
            @ np.array([[cr, 0, sr], [0, 1, 0], [-sr, 0, cr]]))
    axes = np.array([[1, 0, 0], [0, 0, 1], [0, -1, 0]])
    return reference.equirect(WORLD)(samples.directions(1024) @ (axes.T @ pose @ axes).T)


def test_the_first_view_is_the_default(litcube, tmp_path):
    pano.save_with_gpano(tmp_path / "a.jpg", WORLD, PoseHeadingDegrees=350.0,
                         InitialViewHeadingDegrees=30, InitialViewPitchDegrees="+25.0",
                         InitialHorizontalFOVDegrees=70)
    picture, summary = poster(litcube, "a.jpg")
    assert "--yaw 40 --pitch 25 --fov 70" in summary
    assert difference(picture, view(40, 25, 70)) < 2
    assert difference(poster(litcube, "a.jpg", "--yaw=0", "--fov=90")[0], view(0, 25)) < 2


def test_a_first_view_s_roll_turns_the_horizon_to_the_left(litcube, tmp_path):
    pano.save_with_gpano(tmp_path / "a.jpg", WORLD, InitialViewRollDegrees=20)
    wanted = reference.panorama(taken_with(0, 20), 0, 0, 90, (300, 200), samples=1)
    assert difference(poster(litcube, "a.jpg")[0], wanted) < 2


@pytest.mark.parametrize("yaw, pitch", [(0, 0), (175, 70)])
def test_a_tilted_photo_is_levelled(litcube, tmp_path, yaw, pitch):
    pano.save_with_gpano(tmp_path / "a.jpg", taken_with(20, -35), PoseHeadingDegrees=77,
                         PosePitchDegrees=20, PoseRollDegrees=-35)
    picture, summary = poster(litcube, "a.jpg", f"--yaw={yaw}", f"--pitch={pitch}")
    assert "levelled" in summary and difference(picture, view(yaw, pitch)) < 2


def test_a_tilted_crop_is_trimmed_to_what_it_fills(litcube, tmp_path):
    pano.save_with_gpano(tmp_path / "a.jpg", taken_with(0, 10)[128:384, 128:896], **CROP,
                         PoseRollDegrees=10)
    picture, summary = poster(litcube, "a.jpg", "--yaw=90", "--pitch=89", "--fov=20")
    height = float(re.search(r"that leaves [\d.]+°×([\d.]+)°", summary)[1])
    assert height == pytest.approx(70, abs=0.5)
    top = height / 2 - np.degrees(np.arctan(np.tan(np.radians(10)) * 2 / 3))
    assert difference(picture, view(90, top, 20)) < 2


def test_tags_from_before_a_crop_are_refused_by_name(litcube, tmp_path):
    pano.save_with_gpano(tmp_path / "a.jpg", WORLD[128:384, 128:700], **CROP)
    assert re.search(r"a\.jpg: its GPano .*768×256.*572×256.*--coverage",
                     litcube.fails(1, "pano", "a.jpg"))


@pytest.mark.parametrize("name", ["a.png", "a.tif"])
def test_xmp_is_found_after_a_png_s_pixels_and_in_a_tiff(litcube, tmp_path, name):
    jpeg = pano.save_with_gpano(tmp_path / "a.jpg", samples.pattern(96, 32), **CROP)
    packet = re.search(rb"<x:xmpmeta.*</x:xmpmeta>", jpeg.read_bytes()).group()
    (tmp_path / "a.png").write_bytes(with_chunks(
        encoded(Image.open(jpeg), "PNG"), b"iTXtXML:com.adobe.xmp" + bytes(5) + packet,
        after_pixels=True))
    Image.open(jpeg).save(tmp_path / "a.tif", tiffinfo={700: packet})
    assert "270°×90°" in litcube.ok("pano", name).stderr


def in_little_memory():
    if not SANITIZED:
        resource.setrlimit(resource.RLIMIT_AS, (250_000_000, 250_000_000))


@pytest.mark.parametrize("across, down", [(5, 5), (40, 20)])
@pytest.mark.parametrize("output, embed", [("site/", "page"), ("a.html", "page"),
                                           ("a.html", "inline")])
def test_a_narrow_photo_is_sharp_and_needs_no_whole_faces(litcube, tmp_path, across, down, output,
                                                          embed):
    photo = np.tile(samples.pattern(150, 150), (8 * down // across, 8, 1))
    picture, _ = poster(litcube, save(tmp_path / "a.png", photo), f"--coverage={across}x{down}",
                        f"--fov={across / 2}", f"--embed={embed}", "--jobs=1", output=output,
                        preexec_fn=in_little_memory)
    assert difference(picture, narrow_view(photo, across, down, across / 2, (300, 200))) < 3


def test_a_full_stage_has_pictures_for_a_large_screen(litcube, tmp_path):
    Image.new("RGB", (8200, 4100)).save(tmp_path / "a.jpg")
    assert "faces of 2560 px" in litcube.ok("pano", "a.jpg", "--stage=full").stderr
