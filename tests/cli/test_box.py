"""A box's proportions, pictures, light and shadow, judged by its poster."""

import re

import numpy as np
import pytest
from PIL import Image

from harness import boxes, samples
from harness.compare import MAGENTA, assert_matches, erode, save
from harness.reference import View

pytestmark = pytest.mark.slow

SMALL = ("--stage=150x150", "--size=80", "--motion=still")
BARE = (*SMALL, "--shadow=none", f"--background={MAGENTA}", "--perspective=100000")
UNLIT = ("--ambient=1", "--diffuse=0")
FRONT = ("--yaw=0", "--pitch=0")
RED, GREEN, BLUE = (200, 30, 30), (30, 200, 30), (30, 30, 200)


def plain(litcube, name, width, height, colour=RED):
    return save(litcube.folder / name, np.full((height, width, len(colour)), colour, float))


def poster(litcube, *args, mode="RGB"):
    """At two pixels to a px."""
    litcube.make("box.html", *args, "--poster=poster.png")
    return np.asarray(Image.open(litcube.folder / "poster.png").convert(mode), float)


def outline(picture):
    return np.abs(picture - (255, 0, 255)).max(-1) > 100


def face(litcube, *args):
    """The face that looks at the viewer, unlit and cut out."""
    picture = poster(litcube, "box", *BARE, *UNLIT, *FRONT, *args)
    rows, columns = np.nonzero(outline(picture))
    return picture[rows.min():rows.max() + 1, columns.min():columns.max() + 1]


def edges(litcube, *args):
    summary = litcube.ok("box", *args, "--texture-size=8").stderr
    return [float(edge) for edge in re.search(r"a box of (\S+)", summary)[1].split("×")]


def test_a_package_matches_the_ray_caster_in_even_light(litcube):
    folder, texture = boxes.package(litcube.folder / "faces")
    view = View(-30, -20, size=90, stage=(150, 150))
    picture = poster(litcube, "box", folder, *BARE, *view.flags())
    doubled = View(-30, -20, size=180, perspective=2000, stage=(300, 300))
    assert_matches(picture, *boxes.box(texture, doubled, boxes.EVEN_LIGHT))


@pytest.mark.parametrize("files, wanted", [
    ({"a": (60, 100)}, [0.6, 1, 0.12]),
    ({"cover": (60, 100), "spine": (15, 50)}, [0.6, 1, 0.3]),
    ({"top": (50, 100), "front": (100, 50)}, [0.5, 0.25, 1]),
    ({"front": (60, 100), "back": (100, 60)}, [0.6, 1, 0.12]),
    ({str(n): (80, 60) for n in range(6)}, [1, 0.75, 1]),
    ({str(n): (40 + 25 * n, 60) for n in range(6)}, [1, 1, 1]),
    ({"map": (128, 64)}, [1, 1, 1]),
    ({"front": (128, 64)}, [1, 0.5, 0.1])])
def test_proportions_come_from_the_pictures(litcube, files, wanted):
    paths = [plain(litcube, f"pictures/{name}.png", *size) for name, size in files.items()]
    assert edges(litcube, *paths) == edges(litcube, "pictures") == wanted


@pytest.mark.parametrize("text", ["6x9x1.5", "6 X 9 X 1.5in", "6×9×1.5", "6cmx9cmx15mm"])
def test_dimensions_as_people_write_them(litcube, text):
    assert edges(litcube, plain(litcube, "a.png", 8, 8), "--dimensions", text) == [0.667, 1, 0.167]


def test_only_dimensions_crop_a_picture(litcube):
    wide = np.full((40, 120, 3), GREEN, float)
    wide[:, :10], wide[:, -10:] = RED, BLUE
    save(litcube.folder / "wide.png", wide)
    whole = face(litcube, "wide.png", "--layout=same", "--fill=black")
    assert np.allclose(whole[80, [5, 80, -5]], [RED, GREEN, BLUE], atol=3)
    assert (whole[:, 80, 1] > 100).sum() == pytest.approx(160 / 3, abs=2)
    cropped = face(litcube, "wide.png", "--dimensions=1x1x1")
    assert np.allclose(cropped[2:-2, 2:-2], GREEN, atol=3)


def test_three_photos_go_round_twice_and_are_stored_once(litcube):
    paths = [plain(litcube, f"{n}.png", 40 + 10 * n, 50, colour)
             for n, colour in enumerate([RED, GREEN, BLUE])]
    assert np.allclose(face(litcube, *paths, "--pitch=90")[80, 80], BLUE, atol=3)
    assert len(samples.embedded_files(litcube.ok("box", *paths, "--shadow=none").stdout)) == 3


@pytest.mark.parametrize("yaw, colour", [(-90, BLUE), (90, RED)])
def test_a_missing_face_takes_the_colour_of_its_edge(litcube, yaw, colour):
    cover = np.full((90, 60, 3), GREEN, float)
    cover[:, :28], cover[:, -28:] = RED, BLUE
    side = face(litcube, save(litcube.folder / "cover.png", cover), f"--yaw={yaw}")
    assert np.allclose(side[80, side.shape[1] // 2], colour, atol=12)


def test_a_book_has_pages_between_its_boards_and_a_spine(litcube):
    cover = plain(litcube, "cover.png", 60, 90)
    pages = face(litcube, cover, "--preset=book", "--yaw=-90", "--stage=400x400", "--size=380")
    assert pages[380, 15:-15].min() > 170 and pages[380, 15:-15, 0].std() > 2
    assert np.allclose(pages[380, [2, -3]], RED, atol=20)
    spine = face(litcube, cover, "--preset=book", "--yaw=90")
    assert np.allclose(spine[80, 4:-4], RED, atol=35)


@pytest.mark.parametrize("binding, spine_yaw, front", [("left", 90, BLUE), ("right", -90, RED)])
def test_a_jacket_is_cut_for_its_binding(litcube, binding, spine_yaw, front):
    jacket = np.full((90, 140, 3), GREEN, float)
    jacket[:, :60], jacket[:, -60:] = RED, BLUE
    book = (save(litcube.folder / "cover.png", jacket), f"--binding={binding}",
            "--dimensions=6x9x2")
    assert np.allclose(face(litcube, *book)[80, 20:-20], front, atol=3)
    assert np.allclose(face(litcube, *book, f"--yaw={spine_yaw}")[80, 8:-8], GREEN, atol=35)
    assert face(litcube, *book, f"--yaw={-spine_yaw}")[80, 12:-12].min() > 170
    done = litcube.ok("box", *book, "--link=cover,Buy,/buy", "--link=spine,More,/more")
    assert "as a jacket" in done.stderr
    assert re.findall(r'lc-(\w+) lc-linked"[^/]*/(\w+)', done.stdout) == [
        ("front", "buy"), (binding, "more")]


@pytest.mark.parametrize("name, size", [("front.png", (140, 90)), ("a.png", (90, 90))])
def test_a_front_is_not_taken_for_a_jacket(litcube, name, size):
    book = ("box", plain(litcube, name, *size), "--preset=book", "--dimensions=6x9x2")
    assert "as the front" in litcube.ok(*book).stderr
    assert "as a jacket" in litcube.ok(*book, "--layout=jacket").stderr


@pytest.mark.parametrize("flags, wanted", [
    ((), (255, 255, 255)), (("--fill=#1ec81e",), GREEN), (("--fill=inside",), (110, 16, 16))])
def test_alpha_is_never_a_hole(litcube, flags, wanted):
    window = np.full((60, 60, 4), (*RED, 255), float)
    window[20:40, 20:40] = 0
    save(litcube.folder / "window.png", window)
    assert np.allclose(face(litcube, "window.png", "--layout=same", *flags)[80, 80], wanted, atol=3)


@pytest.mark.parametrize("command", ["box", "cube"])
def test_round_corners_are_closed(litcube, command):
    flags = (command, plain(litcube, "a.png", 60, 60), "--layout=same", *BARE, "--yaw=45")
    square, rounded = (outline(poster(litcube, *flags, f"--radius={r}")) for r in (0, 15))
    assert rounded.sum() < square.sum() - 100 and rounded[erode(square, 14)].all()


@pytest.mark.parametrize("subject", [("box", "--layout=same"), ("cube", "--preset=even")])
def test_white_looks_white_and_faces_differ(litcube, subject):
    picture = poster(litcube, *subject, plain(litcube, "a.png", 8, 8, (255, 255, 255)), *BARE)
    levels = picture[erode(outline(picture), 2)] / 255
    assert levels.max() > 0.97 and 0.75 < levels.min() < 0.85


def test_the_shadow_shows_on_light_and_dark_and_ends_within_the_stage(litcube):
    flags = ("box", plain(litcube, "a.png", 60, 90), "--stage=300x200", "--embed=fragment",
             "--background=transparent")
    seen = poster(litcube, *flags, mode="RGBA")
    ground = seen[seen[..., 3] < 250]
    ground = ground[ground[:, 0] == ground[:, 1]] / 255
    assert (ground[:, 3] * (1 - ground[:, 0]) > 0.1).sum() > 500
    assert (ground[:, 3] * ground[:, 0] > 0.04).sum() > 500
    assert max(seen[-1, :, 3].max(), seen[:, [0, -1], 3].max()) < 8


@pytest.mark.parametrize("flag", ["--shadow=none", "--spin=1turn,1turn"])
def test_no_shadow(litcube, flag):
    cover = plain(litcube, "a.png", 8, 8)
    assert "lc-shadow" in litcube.ok("box", cover).stdout
    assert "lc-shadow" not in litcube.ok("box", cover, flag).stdout


def test_look_at_shows_that_side(litcube):
    paths = plain(litcube, "front.png", 40, 60), plain(litcube, "right.png", 20, 60, GREEN)
    picture = poster(litcube, "box", *paths, *BARE, *UNLIT, "--look-at=0,90")
    assert np.allclose(picture[150, 150], GREEN, atol=3)


@pytest.mark.parametrize("command", ["box", "cube"])
def test_a_link_keeps_its_commas_and_stays_text(litcube, command):
    page = litcube.ok(command, plain(litcube, "a.png", 8, 8),
                      "--link=back,Buy, <now>,https://example.com/a,b c").stdout
    link = re.search(r"lc-back[^>]*>\s*(<a .*</a>)", page)[1]
    assert 'href="https://example.com/a,b%20c"' in link and ">Buy, &lt;now&gt;<" in link


def test_max_bytes(litcube):
    noise = np.random.default_rng(1).uniform(0, 255, (300, 200, 3))
    flags = ("box", save(litcube.folder / "a.png", noise), "--preset=book", "--embed=inline")
    assert len(litcube.ok(*flags).stdout) > 30000
    assert len(litcube.ok(*flags, "--max-bytes=30k").stdout) <= 30000


@pytest.mark.parametrize("status, args, cause", [
    (2, ["a.png", "--dimensions=6x9"], "a width, a height and a depth"),
    (2, ["a.png", "--dimensions=6x9x0"], "above 0"),
    (2, ["a.png", "--dimensions=6x9x0.001"], "1000 times"),
    (2, ["a.png", "--fill=transparent"], "opaque"),
    (2, ["a.png", "--link=side,Buy,a.html"], "a face, a name and a URL"),
    (2, ["a.png", "--link=front,a.html"], "a face, a name and a URL"),
    (2, ["a.png", "--link=front,Buy,javascript:alert(1)"], "--link"),
    (2, ["a.png", "--preset=book", "--radius=4"], "--radius"),
    (2, [], "--fill COLOR"),
    (1, ["back.png", "top.png"], "no file for the front"),
    (1, ["front.png", "cover.png"], "two files for the front"),
    (1, ["a.png"] * 7, "found 7 images"),
    (1, ["empty"], "empty: found 0 images"),
    (1, ["a.png", "missing.png"], "missing.png")])
def test_errors_name_their_cause(litcube, status, args, cause):
    for name in "a", "front", "cover", "back", "top":
        plain(litcube, f"{name}.png", 8, 8)
    (litcube.folder / "empty").mkdir()
    assert cause in litcube.fails(status, "box", *args)
