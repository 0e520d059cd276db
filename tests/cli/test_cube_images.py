"""Pictures as cameras, editors and exporters save them."""

import io
import resource
import struct
import zlib

import numpy as np
import pytest
from PIL import Image, ImageCms

from harness import reference, samples
from harness.compare import difference, save
from harness.program import SANITIZED

SIZE = 48
FACES = samples.face_images(SIZE)
PICTURE = Image.fromarray(FACES["front"].astype("uint8"))
PNG_FACES = "--format=png", f"--texture-size={SIZE}"


def faces_of(litcube, *inputs, mode="RGB"):
    page = litcube.ok("cube", *inputs, *PNG_FACES).stdout
    return [samples.decode(data, mode) for data in samples.embedded_files(page)]


def assert_holds(found, wanted, tolerance=0.0):
    for pixels in wanted:
        assert min(difference(pixels, face) for face in found) <= tolerance


def encoded(image, kind, **how):
    out = io.BytesIO()
    image.save(out, kind, **how)
    return out.getvalue()


def raw_png(width, height, depth, rows, interlaced=False):
    chunks = [b"IHDR" + struct.pack(">IIBBBBB", width, height, depth, 2, 0, 0, interlaced),
              b"IDAT" + zlib.compress(b"".join(b"\0" + row.tobytes() for row in rows)), b"IEND"]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks)


def exif(tag, value):
    data = Image.Exif()
    data[tag] = value
    return data.tobytes()


def red_and_blue_swapped():
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return profile.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")


PIXELS, GREY, PALETTED = np.asarray(PICTURE), PICTURE.convert("L"), PICTURE.quantize(200)
ADAM7 = ((0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2),
         (0, 1, 1, 2))
FINE = {"quality": 98, "subsampling": 0}
SAVED = {
    "progressive": (encoded(PICTURE, "JPEG", progressive=True, **FINE), PICTURE),
    "grey": (encoded(GREY, "JPEG", **FINE), GREY),
    "cmyk": (encoded(PICTURE.convert("CMYK"), "JPEG", **FINE), PICTURE),
    "rotated": (encoded(PICTURE.rotate(90), "JPEG", exif=exif(0x112, 6), **FINE), PICTURE),
    "profile": (encoded(Image.fromarray(PIXELS[..., ::-1]), "JPEG",
                        icc_profile=red_and_blue_swapped(), **FINE), PICTURE),
    "second image": (encoded(PICTURE, "JPEG", **FINE) + encoded(GREY, "JPEG"), PICTURE),
    "16-bit": (raw_png(SIZE, SIZE, 16, (PIXELS.astype(int) * 257).astype(">u2")), PICTURE),
    "paletted": (encoded(PALETTED, "PNG"), PALETTED),
    "interlaced": (raw_png(SIZE, SIZE, 8, [row for x, y, dx, dy in ADAM7
                                           for row in PIXELS[y::dy, x::dx]], True), PICTURE),
    "webp": (encoded(PICTURE, "WEBP", lossless=True), PICTURE),
}


@pytest.mark.parametrize("kind", SAVED)
def test_a_file_looks_as_in_a_browser_whatever_its_extension(litcube, tmp_path, kind):
    data, shown = SAVED[kind]
    (tmp_path / "picture.jpg").write_bytes(data)
    assert_holds(faces_of(litcube, "picture.jpg"), [np.asarray(shown.convert("RGB"), float)], 2)


def test_alpha_is_kept(litcube, tmp_path):
    pixels = np.dstack([FACES["front"], FACES["top"][..., 0]])
    picture = save(tmp_path / "a.png", pixels)
    assert_holds(faces_of(litcube, picture, "--fill=inside", mode="RGBA"), [pixels], 0.5)


@pytest.mark.parametrize("names", [
    "posz posx negz negx posy negy", "pos-z pos-x neg-z neg-x pos-y neg-y", "PZ PX NZ NX PY NY",
    "sky_front sky_right sky_back sky_left sky_up sky_down", "1 2 3 4 5 10"])
def test_every_naming_gives_one_page(litcube, tmp_path, names):
    paths = [save(tmp_path / f"set/{name}.png", pixels)
             for name, pixels in zip(names.split(), FACES.values())]
    (tmp_path / "set/readme.md").write_text("notes")
    wanted = litcube.ok("cube", samples.faces(tmp_path / "clean", SIZE)[0]).stdout
    assert litcube.ok("cube", "set").stdout == wanted
    assert litcube.ok("cube", *(paths if names[0] == "1" else paths[::-1])).stdout == wanted


@pytest.mark.parametrize("rows", [
    [". top . .", "left front right back", ". bottom . ."],
    [". top .", "left front right", ". bottom .", ". turned ."],
    ["right left top bottom front back"], "right left top bottom front back".split()])
def test_crosses_and_strips_give_the_page_of_six_files(litcube, tmp_path, rows):
    cells = FACES | {".": np.full((SIZE, SIZE, 3), 255), "turned": FACES["back"][::-1, ::-1]}
    sheet = np.vstack([np.hstack([cells[name] for name in row.split()]) for row in rows])
    assert (litcube.ok("cube", save(tmp_path / "sheet.png", sheet)).stdout
            == litcube.ok("cube", samples.faces(tmp_path / "clean", SIZE)[0]).stdout)


def test_a_missing_or_doubled_face_is_named(litcube, tmp_path):
    folder, _ = samples.faces(tmp_path / "set", SIZE)
    (folder / "left.png").rename(folder / "py.png")
    assert "two files for the top face" in litcube.fails(1, "cube", folder)
    (folder / "py.png").unlink()
    assert "no file for the left face" in litcube.fails(1, "cube", folder)


def test_an_ordinary_photo_is_not_cut_up(litcube, tmp_path):
    photo = samples.pattern(64, SIZE)
    assert "all six faces" in litcube.ok("cube", save(tmp_path / "photo.png", photo)).stderr
    assert_holds(faces_of(litcube, "photo.png"), [photo[:, 8:-8]])


def test_uneven_faces_are_resized_and_cropped(litcube, tmp_path):
    folder, _ = samples.faces(tmp_path / "set", SIZE)
    PICTURE.resize((2 * SIZE, 2 * SIZE), Image.Resampling.BICUBIC).save(folder / "front.png")
    save(folder / "top.png", np.pad(FACES["top"], ((0, 0), (9, 9), (0, 0))))
    assert "not square; cropped" in litcube.ok("cube", folder).stderr
    assert_holds(faces_of(litcube, folder), FACES.values(), 2)


def test_a_map_of_directions_is_right_at_every_edge_and_pole(litcube, tmp_path):
    found = faces_of(litcube, save(tmp_path / "map.png", 128 + 100 * samples.directions(512)))
    u, v = np.meshgrid(*[(np.arange(SIZE) + 0.5) / SIZE * 2 - 1] * 2)
    for normal, right, down in reference.FACES.values():
        wanted = 128 + 100 * reference.unit(normal + u[..., None] * right + v[..., None] * down)
        assert min(np.abs(face - wanted).max() for face in found) < 4


def test_madagascar_is_right_of_africa(litcube):
    front = next(litcube.make("earth/", "cube", "--format=png").glob("front*"))
    right = reference.load(next(front.parent.glob("right*")))
    earth = reference.six({name: right if name == "right" else reference.load(front)
                           for name in reference.FACES})
    east, south = np.radians([[46.5, 42, 30], [19, 19, 19]])
    points = np.stack([np.sin(east) * np.cos(south), np.sin(south), np.cos(east) * np.cos(south)]).T
    colours = earth(points / np.abs(points).max(1, keepdims=True))
    assert list(colours[:, 0] > colours[:, 2]) == [True, False, True]  # island, channel, mainland


@pytest.mark.parametrize("kind", ["webp", "jpeg", "png"])
def test_no_metadata_reaches_the_output(litcube, tmp_path, kind):
    (tmp_path / "a.jpg").write_bytes(encoded(PICTURE, "JPEG", exif=exif(0x10e, "SECRET PLACE")))
    page = litcube.ok("cube", "a.jpg", f"--format={kind}").stdout
    files = samples.embedded_files(page)
    assert files and not any(b"SECRET" in data for data in [page.encode(), *files])


def capped():
    resource.setrlimit(resource.RLIMIT_CPU, (5, 5))
    if not SANITIZED:
        resource.setrlimit(resource.RLIMIT_AS, (400_000_000, 400_000_000))


BAD = {
    "the file is empty": b"",
    "cannot read the PNG": SAVED["paletted"][0][:-400],
    "cannot read the JPEG": SAVED["grey"][0][:-200],
    "cannot read the WebP": SAVED["webp"][0][:-200],
    "HEIC is not supported": b"\0\0\0\x18ftypheic" + bytes(20),
    "AVIF is not supported": b"\0\0\0\x18ftypavif" + bytes(20),
    "30000×30000 is over the limit": raw_png(30000, 30000, 8, []),
    "70000×1 is over the limit": raw_png(70000, 1, 8, []),
    "60000×60000 is over the limit": SAVED["progressive"][0].replace(
        struct.pack(">BHH", 8, SIZE, SIZE), struct.pack(">BHH", 8, 60000, 60000), 1),
}


@pytest.mark.parametrize("command", ["cube", "pano"])
@pytest.mark.parametrize("cause", BAD)
def test_a_bad_file_is_refused_in_little_memory_and_time(litcube, tmp_path, command, cause):
    (tmp_path / "bad.png").write_bytes(BAD[cause])
    (tmp_path / "page.html").write_text("old")
    message = litcube.fails(1, command, "bad.png", "-o", "page.html", preexec_fn=capped)
    assert f"bad.png: {cause}" in message
    assert (tmp_path / "page.html").read_text() == "old"


@pytest.mark.parametrize("command, name", [("cube", "a.png"), ("pano", "a.png"), ("mesh", "a.obj"),
                                           ("check", "a.html")])
def test_a_huge_file_is_refused_unread(litcube, tmp_path, command, name):
    with open(tmp_path / name, "wb") as sparse:
        sparse.truncate(5_000_000_000)
    assert "over the limit" in litcube.fails(1, command, name, preexec_fn=capped)
