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
    "BMP, 1 bit": (encoded(BITS, "BMP"), BITS),
    "BMP, padded": (encoded(PADDED, "BMP"), PICTURE),
    "BMP, from the top": (patched(encoded(Image.fromarray(PIXELS[::-1]), "BMP"), 22,
                                  struct.pack("<i", -SIZE)), PICTURE),
}


@pytest.mark.parametrize("kind", SAVED)
def test_a_file_gives_its_pixels(litcube, kind):
    data, shown = SAVED[kind]
    wanted = np.asarray(shown.convert("RGBA"), float)
    assert difference(as_read(litcube, data, SIZE, "RGBA"), wanted) < 0.5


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
    (encoded(GREY.convert("F"), "TIFF"), "a floating-point TIFF is not supported"),
    (encoded(PICTURE, "TIFF", tiffinfo={SUBFILE_TYPE: 1}), "only a preview"),
    (patched(SAVED["BMP, P"][0], 30, b"\1"), "cannot read the BMP: it is compressed"),
    (patched(SAVED["BMP, RGB"][0], 18, struct.pack("<ii", 30000, 30000)),
     "30000×30000 is over the limit"),
    (patched(SAVED["TGA, runs"][0], 12, struct.pack("<HH", 19000, 19000)),
     "cannot read the TGA: the file is truncated"),
    *[(SAVED[kind][0][:-cut], f"cannot read the {kind.split(',')[0]}: the file is truncated")
      for kind in ("TIFF, raw", "TGA, no footer", "TGA, runs", "BMP, RGB") for cut in (30, 3000)],
    (SAVED["TIFF, tiff_lzw"][0][:-3000], "cannot read the TIFF: the file is truncated"),
]


@pytest.mark.parametrize("data, cause", REFUSED, ids=[cause[:24] for _, cause in REFUSED])
def test_a_file_that_cannot_be_read_is_named_with_the_cause(litcube, tmp_path, data, cause):
    (tmp_path / "a.png").write_bytes(data)
    message = litcube.fails(1, "cube", "a.png")
    assert message.startswith(f"litcube: a.png: {cause}") and message.count("\n") == 1
