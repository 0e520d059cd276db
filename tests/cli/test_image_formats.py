"""TIFF, TGA and BMP, JPEGs that end early, and formats that are refused by name."""

import struct
import subprocess

import numpy as np
import pytest
from PIL import Image

from harness import samples
from harness.compare import difference
from harness.pictures import as_read, encoded, red_and_blue_swapped

SIZE = 48
PIXELS = samples.pattern(SIZE, SIZE).astype("uint8")
PICTURE = Image.fromarray(PIXELS)
GREY, PALETTED = PICTURE.convert("L"), PICTURE.quantize(200)
BITS = GREY.convert("1")
CLEAR = Image.fromarray(np.dstack([PIXELS, samples.pattern(SIZE, SIZE, 1)[..., 0].astype("uint8")]))
PADDED = Image.fromarray(np.dstack([PIXELS, np.zeros((SIZE, SIZE), "uint8")]))
ORIENTATION, SUBFILE_TYPE, EXTRA_SAMPLES = 274, 254, 338


def patched(data, offset, new):
    return data[:offset] + new + data[offset + len(new):]


def tiff_with_fourth_channel(pixels, kind):
    entry = struct.pack("<HHI", EXTRA_SAMPLES, 3, 1)
    data = encoded(Image.fromarray(pixels.round().astype("uint8")), "TIFF")
    return patched(data, data.index(entry) + len(entry), bytes([kind]))


def premultiplied(image):
    pixels = np.asarray(image, float)
    return np.dstack([pixels[..., :3] * pixels[..., 3:] / 255, pixels[..., 3]])


def bmp_in_runs(image, bits):
    """Each row is a run of its first pixel, seven single pixels, and runs of one."""
    def packed(values):
        return bytes(values if bits == 8 else
                     [16 * a + b for a, b in zip(values[::2], [*values[1::2], 0])])

    rows = b"".join(b"\1" + packed(row[:1]) + b"\0\7" + packed(row[1:8]) + bytes(bits // 8)
                    + b"".join(b"\1" + packed([value]) for value in row[8:]) + b"\0\0"
                    for row in np.asarray(image)[::-1].tolist())
    plain = encoded(image, "BMP")
    start, = struct.unpack_from("<I", plain, 10)
    return patched(plain[:start], 28, struct.pack("<HI", bits, 8 // bits)) + rows + b"\0\1"


def turned_webp(mark):
    tags = Image.Exif()
    tags[ORIENTATION] = 6
    data = encoded(PICTURE.rotate(90), "WEBP", lossless=True, exif=tags)
    exif = mark + tags.tobytes()[6:]
    data = data[:data.rindex(b"EXIF") + 4] + struct.pack("<I", len(exif)) + exif
    return patched(data, 4, struct.pack("<I", len(data) - 8))


SAVED = {
    **{f"TIFF, {how}": (encoded(PICTURE, "TIFF", compression=how), PICTURE)
       for how in ("raw", "tiff_lzw", "tiff_adobe_deflate", "packbits")},
    **{f"{kind}, {image.mode}": (encoded(image, kind), image)
       for kind in ("TIFF", "TGA", "BMP") for image in (PICTURE, GREY, PALETTED)},
    **{f"{kind}, {image.mode}": (encoded(image, kind), image)
       for kind in ("TIFF", "TGA") for image in (CLEAR, CLEAR.convert("LA"))},
    "TIFF, 1 bit": (encoded(BITS, "TIFF", compression="group4"), BITS),
    "TIFF, 16 bits": (encoded(Image.fromarray(np.asarray(GREY, "uint16") * 257), "TIFF"), GREY),
    "TIFF, inks": (encoded(PICTURE.convert("CMYK"), "TIFF"), PICTURE),
    "TIFF, turned": (encoded(PICTURE.rotate(90), "TIFF", tiffinfo={ORIENTATION: 6}), PICTURE),
    "TIFF, upside down": (encoded(PICTURE.rotate(180), "TIFF", tiffinfo={ORIENTATION: 3}), PICTURE),
    "TIFF, profile": (encoded(Image.fromarray(PIXELS[..., ::-1]), "TIFF",
                              icc_profile=red_and_blue_swapped()), PICTURE),
    "TIFF, two pages": (encoded(PICTURE, "TIFF", save_all=True, append_images=[GREY]), PICTURE),
    "TIFF, premultiplied": (tiff_with_fourth_channel(premultiplied(CLEAR), 1), CLEAR),
    "TIFF, a saved selection": (tiff_with_fourth_channel(np.asarray(CLEAR), 0), PICTURE),
    "TGA, runs": (encoded(CLEAR, "TGA", rle=True), CLEAR),
    "TGA, from the top": (encoded(PICTURE, "TGA", orientation=1, id_section=b"note"), PICTURE),
    "TGA, from the right": (patched(encoded(Image.fromarray(PIXELS[:, ::-1]), "TGA"), 17, b"\x10"),
                            PICTURE),
    "TGA, padded": (encoded(PADDED, "TGA"), PICTURE),
    "TGA, no footer": (encoded(PICTURE, "TGA")[:-26], PICTURE),
    "WebP, turned": (turned_webp(b""), PICTURE),
    "WebP, turned, with a JPEG's mark": (turned_webp(b"Exif\0\0"), PICTURE),
    "BMP, runs": (bmp_in_runs(PALETTED, 8), PALETTED),
    "BMP, runs of 4 bits": (bmp_in_runs(PICTURE.quantize(16), 4), PICTURE.quantize(16)),
    "BMP, 1 bit": (encoded(BITS, "BMP"), BITS),
    "BMP, padded": (encoded(PADDED, "BMP"), PICTURE),
    "BMP, from the top": (patched(encoded(Image.fromarray(PIXELS[::-1]), "BMP"), 22,
                                  struct.pack("<i", -SIZE)), PICTURE),
}


@pytest.mark.parametrize("kind", SAVED)
def test_a_file_gives_its_pixels(litcube, kind):
    data, shown = SAVED[kind]
    wanted = np.asarray(shown.convert("RGBA"), float)
    wanted[wanted[..., 3] == 0] = 0
    assert difference(as_read(litcube, data, SIZE, "RGBA"), wanted) < 0.5


def tiff_of_numbers(values, no_data=None):
    height, width, channels = np.atleast_3d(values).shape
    data, text = values.tobytes(), f"{no_data}    \0".encode()
    tags = {256: width, 257: height, 258: 8 * values.itemsize, 262: 1 + (channels > 1), 273: 8,
            277: channels, 279: len(data), 339: "_uif".index(values.dtype.kind)}
    entries = [struct.pack("<HHII", tag, 4, 1, value) for tag, value in tags.items()]
    entries += [struct.pack("<HHII", 42113, 2, len(text), 8 + len(data))] * (no_data is not None)
    return (b"II*\0" + struct.pack("<I", 8 + len(data) + len(text)) + data + text
            + struct.pack("<H", len(entries)) + b"".join(entries) + bytes(4))


@pytest.mark.parametrize("kind, void, no_data, flags", [
    ("i2", -32768, None, ""), ("i2", -9999, -9999, ""), ("i4", -8000, None, "-B"),
    ("f2", np.nan, None, ""), ("f4", -3.4e38, None, "-c zip -r 7"), ("f8", -9999.9, -9999.9, "")])
def test_heights_run_from_black_to_white_whatever_marks_a_void(litcube, tmp_path, kind, void,
                                                               no_data, flags):
    levels = np.resize(np.arange(256), (SIZE, SIZE))
    heights = (levels * 48 - 8000).astype(kind)
    heights[0, 0] = void
    (tmp_path / "a.tif").write_bytes(tiff_of_numbers(heights, no_data))
    if flags:
        subprocess.run(["tiffcp", *flags.split(), "a.tif", "b.tif"], cwd=tmp_path, check=True)
    found = as_read(litcube, max(tmp_path.glob("*.tif")).read_bytes(), SIZE)
    assert np.array_equal(found[..., 1], levels)


def test_floating_point_colours_are_linear_light(litcube, tmp_path):
    light = np.tile(np.float32([0.216, 4, -1]), (SIZE, SIZE, 1))
    (tmp_path / "a.tif").write_bytes(tiff_of_numbers(light))
    subprocess.run("tiffcp -t -w 32 -l 32 a.tif b.tif".split(), cwd=tmp_path, check=True)
    assert (as_read(litcube, (tmp_path / "b.tif").read_bytes(), SIZE) == (128, 255, 0)).all()


@pytest.mark.parametrize("line", [
    "cube a.png --format=png --texture-size=48", "cube a.png --quality=100", "cube a.png",
    "cube a.png --format=jpeg --texture-size=20", "cube --height-map=a.png --texture-size=32",
    "cube a.png --night-map=a.png --water-map=a.png", "box a.png", "box a.png --preset=book",
    "pano a.png", "globe a.png --texture-size=32"])
def test_what_was_erased_reaches_no_page_or_poster(litcube, tmp_path, line):
    def made_with(secret):
        pixels = np.dstack([PIXELS, np.full((SIZE, SIZE), 255, "uint8")])
        pixels[:21, 13:] = (*secret, 0)
        Image.fromarray(np.hstack([pixels] * (1 + ("globe" in line)))).save(tmp_path / "a.png")
        done = litcube.ok(*line.split(), "--stage=90x60", "--background=none", "--poster=p.jpg")
        return done.stdout, (tmp_path / "p.jpg").read_bytes()

    assert made_with((0, 255, 0)) == made_with((255, 0, 90))


@pytest.mark.parametrize("flags", ["-t -w 32 -l 32", "-8", "-B", "-p separate", "-c lzw:2",
                                   "-c jpeg:100 -r 16"])
def test_a_tiff_may_be_stored_in_any_way(litcube, tmp_path, flags):
    PICTURE.save(tmp_path / "plain.tif")
    subprocess.run(["tiffcp", *flags.split(), "plain.tif", "a.tif"], cwd=tmp_path, check=True)
    found = as_read(litcube, (tmp_path / "a.tif").read_bytes(), SIZE)
    assert difference(found, PIXELS.astype(float)) < (4 if "jpeg" in flags else 0.01)


@pytest.mark.parametrize("progressive", [False, True])
def test_a_jpeg_needs_all_of_its_scans_but_no_end_marker(litcube, tmp_path, progressive):
    whole = encoded(PICTURE, "JPEG", progressive=progressive)
    for cut in whole[:-1], whole[:-2]:
        assert np.array_equal(as_read(litcube, cut, SIZE), as_read(litcube, whole, SIZE))
    last_scan = whole.rindex(b"\xff\xda")
    for length in last_scan, last_scan + 5, len(whole) - 4:
        (tmp_path / "a.jpg").write_bytes(whole[:length])
        assert "the file is truncated" in litcube.fails(1, "cube", "a.jpg")


REFUSED = [
    (b'<?xml version="1.0"?>\n<!-- Editor -->\n<svg/>', "SVG is not supported; convert it to PNG"),
    (b"\0\0\0\x18ftypheix" + bytes(20), "HEIC is not supported; convert it to JPEG"),
    (b"\0\0\0\x18ftypavis" + bytes(20), "AVIF is not supported; convert it to JPEG or PNG"),
    (b"\0\0\0\x18ftypisom" + bytes(20), "video is not supported"),
    (encoded(PICTURE, "GIF"), "GIF is not supported; convert it to PNG"),
    (b"Some notes, long enough to be a header.", "not a PNG, JPEG, WebP, TIFF, TGA or BMP image"),
    (bytes(100), "not a PNG"),
    (encoded(PICTURE, "TIFF", tiffinfo={SUBFILE_TYPE: 1}), "only a preview"),
    (patched(SAVED["BMP, RGB"][0], 18, struct.pack("<ii", 30000, 30000)),
     "30000×30000 is over the limit"),
    (patched(SAVED["TGA, runs"][0], 12, struct.pack("<HH", 19000, 19000)),
     "cannot read the TGA: the file is truncated"),
    *[(SAVED[kind][0][:-cut], f"cannot read the {kind.split(',')[0]}: the file is truncated")
      for kind in ("TIFF, raw", "TGA, no footer", "TGA, runs", "BMP, RGB", "BMP, runs")
      for cut in (30, 3000)],
    (encoded(GREY.convert("F"), "TIFF")[:-30], "cannot read the TIFF: the file is truncated"),
    (SAVED["TIFF, tiff_lzw"][0][:-3000], "cannot read the TIFF: the file is truncated"),
]


@pytest.mark.parametrize("data, cause", REFUSED, ids=[cause[:24] for _, cause in REFUSED])
def test_a_file_that_cannot_be_read_is_named_with_the_cause(litcube, tmp_path, data, cause):
    (tmp_path / "a.png").write_bytes(data)
    message = litcube.fails(1, "cube", "a.png")
    assert message.startswith(f"litcube: a.png: {cause}") and message.count("\n") == 1
