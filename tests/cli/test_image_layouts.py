"""Which picture goes where: face names, sky boxes, maps that are nearly 2:1, and stereo photos."""

import re

import numpy as np
import pytest
from PIL import Image

from harness import pano, reference, samples
from harness.compare import difference, save

SIDES = "front right back left top bottom".split()
WORLD = samples.world(512)
SKY = {side: pano.ideal_rows(WORLD, side, 64, range(64), 1).round() for side in reference.FACES}


def write_set(folder, names, faces, kind="png"):
    return [save(folder / f"{name}.{kind}", pixels) for name, pixels in zip(names, faces)]


def page_of_sky(litcube):
    write_set(litcube.folder / "clean", SKY, SKY.values())
    return litcube.ok("pano", "clean").stdout


def poster(litcube, *args):
    done = litcube.ok(*args, "--stage=150x100", "--poster=poster.png", "-o", "page.html")
    return reference.load(litcube.folder / "poster.png"), done.stderr


@pytest.mark.parametrize("names", ["pano_f pano_r pano_b pano_l pano_u pano_d", "F R B L U D"])
def test_faces_may_be_named_by_a_letter(litcube, tmp_path, names):
    write_set(tmp_path / "set", [*names.split(), "preview"], [*SKY.values(), WORLD])
    assert litcube.ok("pano", "set").stdout == page_of_sky(litcube)
    (tmp_path / f"set/{names.split()[3]}.png").unlink()
    assert "no file for the left face" in litcube.fails(1, "pano", "set")


@pytest.mark.parametrize("names, turns", [("sky_ft sky_rt sky_bk sky_lf sky_up sky_dn", (0, 0)),
                                          ("skyft skylf skybk skyrt skyup skydn", (1, 3)),
                                          ("A_FT A_LF A_BK A_RT A_UP A_DN", (2, 1))])
def test_a_game_s_sky_box_is_placed_so_that_its_edges_meet(litcube, tmp_path, names, turns):
    faces = SKY | {side: np.rot90(SKY[side], n) for side, n in zip(("top", "bottom"), turns)}
    write_set(tmp_path / "set", names.split(), faces.values(), "tga")
    done = litcube.ok("pano", "set")
    assert done.stdout == page_of_sky(litcube)
    assert f"right {names.split()[1]}.tga" in done.stderr


def packed(rows, faces=SKY):
    by_initial = dict(zip("frblud", (faces[side] for side in SIDES)))
    return np.vstack([np.hstack([by_initial[face] for face in row]) for row in rows.split("/")])


@pytest.mark.parametrize("rows", ["lfrbud", "f/r/b/l/u/d", "rlu/dfb", "lbr/duf", "fb/lr/ud"])
def test_a_strip_or_a_sheet_in_any_order_is_placed_by_its_edges(litcube, tmp_path, rows):
    done = litcube.ok("pano", save(tmp_path / "a.png", packed(rows)))
    assert done.stdout == page_of_sky(litcube)
    assert ("note: placed so that their edges meet" in done.stderr) == (rows != "rlu/dfb")


@pytest.mark.parametrize("turns", [(2, 2), (1, 3), (0, 1)])
def test_a_turned_top_and_bottom_are_turned_back(litcube, tmp_path, turns):
    faces = SKY | {side: np.rot90(SKY[side], n) for side, n in zip(("top", "bottom"), turns)}
    write_set(tmp_path / "set", faces, faces.values())
    for source in "set", save(tmp_path / "strip.png", packed("rludfb", faces)):
        assert litcube.ok("pano", source).stdout == page_of_sky(litcube)


def test_numbered_faces_in_another_order_are_placed_by_their_edges(litcube, tmp_path):
    write_set(tmp_path / "set", range(6), np.hsplit(packed("rludfb"), 6))
    assert litcube.ok("pano", "set").stdout == page_of_sky(litcube)


@pytest.mark.parametrize("order", ["lfr/bud", "LFRBUD", "left,front,right,back,up,down",
                                   "nx, pz, px, nz, py, ny"])
def test_layout_states_the_order_of_faces_whose_edges_tell_nothing(litcube, tmp_path, order):
    faces = samples.face_images(32)
    page = litcube.ok("cube", *write_set(tmp_path / "named", faces, faces.values())).stdout
    write_set(tmp_path / "set", range(6), np.hsplit(packed("lfrbud", faces), 6))
    for source in "set", *(save(tmp_path / f"{len(rows)}.png", packed(rows, faces))
                           for rows in ("lfrbud", "lfr/bud", "lf/rb/ud")):
        assert litcube.ok("cube", source, "--layout", order).stdout == page


@pytest.mark.parametrize("order", ["lfrbu", "lfrbuu", "lfrbudl", "left,front,right,back,up,out"])
def test_an_order_names_each_face_once(litcube, order):
    assert "--layout" in litcube.fails(2, "cube", "a.png", "--layout", order)


def on_white(picture):
    return np.pad(picture, ((12, 12), (18, 18), (0, 0)), constant_values=255)


@pytest.mark.parametrize("photo", [WORLD[:, :384], on_white(WORLD[:120, :180]),
                                   np.full((64, 96, 3), 9), samples.pattern(96, 96)[:, :64]])
def test_a_photo_of_3_to_2_is_no_sheet(litcube, tmp_path, photo):
    assert "all six faces" in litcube.ok("cube", save(tmp_path / "a.png", photo)).stderr


def test_faces_with_plain_borders_stay_where_they_are(litcube, tmp_path):
    faces = [np.pad(face, ((4, 4), (4, 4), (0, 0)), constant_values=255 * (side != "right"))
             for side, face in SKY.items()]
    assert "placed" not in litcube.ok("cube", *write_set(tmp_path, "123456", faces)).stderr


LENS = WORLD[:, :256] * (np.hypot(*np.mgrid[-1:1:256j, -1:1:256j]) < 0.98)[..., None]


@pytest.mark.parametrize("command, frame", [
    ("pano", np.hstack([LENS, LENS])), ("cube", np.hstack([LENS, LENS])), ("pano", LENS),
    ("pano", np.pad(np.hstack([LENS, LENS]), ((0, 32), (0, 0), (0, 0))))])
def test_a_raw_fisheye_frame_is_named(litcube, tmp_path, command, frame):
    message = litcube.fails(1, command, save(tmp_path / "a.png", frame))
    assert "fisheye" in message and "stitch" in message
    litcube.ok(command, "a.png", "--layout=equirect")


@pytest.mark.parametrize("cap", [30, 64, 128])
def test_a_map_with_black_poles_is_no_fisheye_frame(litcube, tmp_path, cap):
    dark = np.pad(WORLD[cap:-cap], ((cap, cap), (0, 0), (0, 0)))
    assert "equirectangular" in litcube.ok("pano", save(tmp_path / "a.png", dark)).stderr


GAME_NAMES = "s_ft s_rt s_bk s_lf s_up s_dn".split()


def test_a_sky_box_may_have_a_plain_floor(litcube, tmp_path):
    write_set(tmp_path / "set", GAME_NAMES, (SKY | {"bottom": np.zeros((8, 8, 3))}).values())
    assert "right s_rt.png" in litcube.ok("pano", "set").stderr


@pytest.mark.parametrize("faces", [samples.face_images(64), SKY | {"top": SKY["top"][::-1]}])
def test_a_sky_box_whose_edges_never_meet_is_refused(litcube, tmp_path, faces):
    write_set(tmp_path / "set", GAME_NAMES, faces.values())
    assert re.search(r"s_rt\.png: .*name these files front, ", litcube.fails(1, "pano", "set"))


@pytest.mark.parametrize("names", ["beach,way back,hut,sun down,left behind,hill", "a,b,c,d,e,f",
                                   "way back,back home,gift,cart,boat,close up"])
def test_photos_that_happen_to_hold_a_face_s_name_stay_in_order(litcube, tmp_path, names):
    done = litcube.ok("pano", *write_set(tmp_path / "trip", names.split(","), SKY.values()))
    assert done.stdout == page_of_sky(litcube) and "in order" in done.stderr


def test_a_face_s_source_file_may_lie_beside_it(litcube, tmp_path):
    write_set(tmp_path / "set", [*SKY], SKY.values())
    write_set(tmp_path / "set", ["front"], [WORLD], "tga")
    assert litcube.ok("pano", "set").stdout == page_of_sky(litcube)


@pytest.mark.parametrize("height", [244, 268])
@pytest.mark.parametrize("command", [["pano"], ["cube", "--preset=planet"], ["globe"]])
def test_a_map_that_is_nearly_2_to_1_is_a_whole_map(litcube, tmp_path, command, height):
    whole = save(tmp_path / "whole.png", WORLD)
    Image.open(whole).resize((512, height)).save(tmp_path / "near.png")
    picture, summary = poster(litcube, *command, "near.png")
    assert "note: near.png is not quite 2:1" in summary
    assert difference(picture, poster(litcube, *command, whole)[0]) < 1


def test_a_plain_cube_takes_such_a_picture_for_a_photo(litcube, tmp_path):
    assert "all six faces" in litcube.ok("cube", save(tmp_path / "a.png", WORLD[:244])).stderr


@pytest.mark.parametrize("stack", [np.vstack, np.hstack])
def test_one_eye_of_a_stereo_photo_is_used(litcube, tmp_path, stack):
    done = litcube.ok("pano", save(tmp_path / "a.png", stack([WORLD, np.roll(WORLD, 3, 1) * 0.98])))
    assert done.stdout == litcube.ok("pano", save(tmp_path / "eye.png", WORLD)).stdout
    assert "stereo" in done.stderr


def test_a_stereo_photo_may_have_one_eye_s_metadata(litcube, tmp_path):
    pano.save_with_gpano(tmp_path / "a.jpg", np.vstack([WORLD, WORLD]), FullPanoWidthPixels=512,
                         CroppedAreaImageWidthPixels=512, CroppedAreaImageHeightPixels=256)
    picture, summary = poster(litcube, "pano", "a.jpg")
    assert "stereo" in summary
    assert difference(picture, reference.panorama(WORLD, 0, 0, 90, (300, 200), 1)) < 2


@pytest.mark.parametrize("pixels", [
    samples.pattern(96, 96), np.full((96, 96, 3), 99), np.tile(samples.pattern(24, 24), (4, 4, 1))])
def test_other_squares_are_not_stereo(litcube, tmp_path, pixels):
    summary = litcube.ok("pano", save(tmp_path / "a.png", pixels)).stderr
    assert "all six faces" in summary and "stereo" not in summary


@pytest.mark.parametrize("size, advice", [((450, 200), "360x160"), ((400, 300), "70x52"),
                                          ((50, 250), "36x180"), ((900, 10), "360x5")])
def test_the_advice_for_another_shape_works(litcube, tmp_path, size, advice):
    Image.new("RGB", size).save(tmp_path / "a.png")
    assert f"--coverage {advice} " in litcube.fails(1, "pano", "a.png")
    litcube.ok("pano", "a.png", "--coverage", advice)
