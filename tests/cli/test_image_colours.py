"""A PNG's colour chunks, against the colours that their standards give."""

import struct
import zlib

import numpy as np
import pytest
from PIL import Image

from harness import samples
from harness.pictures import as_read, encoded, red_and_blue_swapped, with_chunks

SIZE = 48
PIXELS = samples.pattern(SIZE, SIZE)
VALUES = PIXELS / 255
PNG = encoded(Image.fromarray(PIXELS.astype("uint8")), "PNG")
# From linear light in these primaries to linear sRGB.
P3 = np.array([[1.2249, -0.2249, 0], [-0.0421, 1.0421, 0], [-0.0196, -0.0786, 1.0983]])
BT2020 = np.array([[1.6605, -0.5876, -0.0728], [-0.1246, 1.1329, -0.0083],
                   [-0.0182, -0.1006, 1.1187]])
WIDE = b"cHRM" + struct.pack(">8I", 31270, 32900, 70800, 29200, 17000, 79700, 13100, 4600)
SWAPPED = b"iCCPswap\0\0" + zlib.compress(red_and_blue_swapped())


def gamma(power):
    return b"gAMA" + struct.pack(">I", round(100000 / power))


def codes(primaries, curve):
    return b"cICP" + bytes([primaries, curve, 0, 1])


def srgb(light):
    light = light.clip(0, 1)
    return 255 * np.where(light < 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055)


LIGHT = ((VALUES + 0.055) / 1.055) ** 2.4
CHUNKS = {
    "gAMA": ([gamma(1)], 255 * VALUES ** (1 / 2.2)),
    "cHRM with gAMA": ([WIDE, gamma(2.2)], srgb(VALUES ** 2.2 @ BT2020.T)),
    "cHRM alone": ([WIDE], PIXELS),
    "sRGB, then gAMA": ([b"sRGB\0", gamma(1)], PIXELS),
    "gAMA and cHRM, then sRGB": ([gamma(1), WIDE, b"sRGB\0"], PIXELS),
    "iCCP over gAMA": ([gamma(1), SWAPPED], PIXELS[..., ::-1]),
    "cICP": ([codes(12, 13)], srgb(LIGHT @ P3.T)),
    "cICP, linear": ([codes(9, 8)], srgb(VALUES @ BT2020.T)),
    "cICP over iCCP": ([codes(12, 13), SWAPPED], srgb(LIGHT @ P3.T)),
    "an unknown cICP": ([codes(99, 99), SWAPPED], PIXELS[..., ::-1]),
    "a cHRM of zeros": ([b"cHRM" + bytes(32), gamma(2.2)], PIXELS),
}


@pytest.mark.parametrize("kind", CHUNKS)
def test_colour_chunks_count_in_a_browser_s_order(litcube, kind):
    chunks, wanted = CHUNKS[kind]
    assert np.abs(as_read(litcube, with_chunks(PNG, *chunks), SIZE) - wanted).mean() < 0.6


@pytest.mark.parametrize("curve, paper, fifth", [(16, 0.58, 0.4225), (18, 0.75, 0.4564)])
def test_hdr_keeps_the_white_of_paper(litcube, curve, paper, fifth):
    greys = np.repeat([255 * paper, 255 * fifth], SIZE * SIZE // 2).reshape(SIZE, SIZE)
    png = encoded(Image.fromarray(greys.round().astype("uint8")), "PNG")
    found = as_read(litcube, with_chunks(png, codes(9, curve)), SIZE)
    assert found[0].min() >= 253 and np.abs(found[-1] - srgb(np.array(0.2))).max() < 3


def test_a_png_that_ends_after_its_pixels_is_read(litcube):
    assert np.array_equal(as_read(litcube, PNG[:-12], SIZE), PIXELS)
