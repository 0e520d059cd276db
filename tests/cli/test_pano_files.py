"""What pano reads, and the tiles that it writes."""

import re

import numpy as np
import pytest
from PIL import Image, PngImagePlugin

from harness import pano, reference, samples
from harness.compare import difference, save

pytestmark = pytest.mark.slow

CROP = {"FullPanoWidthPixels": 2048, "FullPanoHeightPixels": 1024,
        "CroppedAreaImageWidthPixels": 1536, "CroppedAreaImageHeightPixels": 512,
        "CroppedAreaLeftPixels": 256, "CroppedAreaTopPixels": 256}


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    pixels = samples.world(2048)
    return save(tmp_path_factory.mktemp("pano") / "world.png", pixels), pixels


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def poster(litcube, *args):
    done = litcube.ok("pano", *args, "--stage=150x100", "--poster=poster.png", "-o", "site/")
    return reference.load(litcube.folder / "poster.png"), done.stderr


def view(pixels, yaw, pitch, fov=90):
    return reference.panorama(pixels, yaw, pitch, fov, (300, 200), samples=1)


def test_every_level_is_the_projection(litcube, world):
    folder = litcube.make("site/", "pano", world[0], "--format=png")
    assert pano.finest_level(folder) == 2
    for level, size in (1, 320), (2, 640):
        for side in reference.FACES:
            ideal = pano.ideal_rows(world[1], side, size, range(size), samples=1)
            assert np.abs(pano.stitch(folder, side, level) - ideal).max() <= 2.5, (level, side)


def test_a_tile_s_border_shows_the_next_face(litcube, faces):
    folder = litcube.make("site/", "pano", faces[0], "--format=png")
    tile = reference.load(next(folder.glob("front1-3-1-*")))
    beyond = reference.load(faces[0] / "right.png")[32:64, 0]
    assert difference(tile[2:-2, -2], beyond) < 2


@pytest.mark.parametrize("output", ["site/", "page.html"])
def test_any_number_of_threads_gives_the_same_bytes(litcube, world, tmp_path, output):
    for jobs in 1, 5:
        (tmp_path / str(jobs)).mkdir()
        litcube.make(f"{jobs}/{output}", "pano", world[0], f"--jobs={jobs}")
    folder = output if output.endswith("/") else ""
    assert contents(tmp_path / "1" / folder) == contents(tmp_path / "5" / folder)


def test_the_poster_is_the_starting_view(litcube, world):
    picture, _ = poster(litcube, world[0], "--yaw=140", "--pitch=50", "--fov=70")
    assert difference(picture, view(world[1], 140, 50, 70)) < 1


@pytest.mark.parametrize("as_elements", [False, True])
def test_gpano_metadata_places_a_crop(litcube, world, tmp_path, as_elements):
    photo = pano.save_with_gpano(tmp_path / "a.jpg", world[1][256:768, 256:1792], as_elements,
                                 **CROP)
    picture, summary = poster(litcube, photo, "--yaw=-179")
    assert "270°×90°" in summary
    assert difference(picture, view(world[1], -90, 0)) < 2
    assert not list(tmp_path.glob("site/top*-1-1-*")) and list(tmp_path.glob("site/front*-1-1-*"))


def test_a_resized_crop_may_lie_across_the_map_s_edge(litcube, world, tmp_path):
    pixels = np.roll(world[1], -1500, 1)[100:700:2, :1000:2]
    photo = pano.save_with_gpano(tmp_path / "a.jpg", pixels, **CROP | {
        "CroppedAreaImageWidthPixels": 1000, "CroppedAreaImageHeightPixels": 600,
        "CroppedAreaLeftPixels": 1500, "CroppedAreaTopPixels": 100})
    picture, _ = poster(litcube, photo, "--yaw=-175", "--pitch=20", "--fov=50")
    assert difference(picture, view(world[1], -175, 20, 50)) < 2


@pytest.mark.parametrize("name", ["a.png", "a.webp"])
def test_gpano_metadata_is_found_in_other_formats(litcube, tmp_path, name):
    jpeg = pano.save_with_gpano(tmp_path / "a.jpg", samples.pattern(96, 32), **CROP)
    packet = re.search(rb"<x:xmpmeta.*</x:xmpmeta>", jpeg.read_bytes()).group()
    text = PngImagePlugin.PngInfo()
    text.add_itxt("XML:com.adobe.xmp", packet.decode())
    Image.open(jpeg).save(tmp_path / name, pnginfo=text, xmp=packet)
    assert "270°×90°" in litcube.ok("pano", name).stderr


@pytest.mark.parametrize("change", [{"CroppedAreaTopPixels": 900}, {"FullPanoWidthPixels": 0},
                                    {"ProjectionType": "cylindrical"}, {"Broken": "<"}])
def test_unusable_metadata_is_named_and_can_be_overridden(litcube, tmp_path, change):
    pano.save_with_gpano(tmp_path / "a.jpg", samples.pattern(96, 32), **CROP | change)
    assert re.search(r"a\.jpg: its GPano .*--coverage", litcube.fails(1, "pano", "a.jpg"))
    assert "120°×40°" in litcube.ok("pano", "a.jpg", "--coverage=120").stderr


def test_a_strip_is_not_stretched(litcube, world, tmp_path):
    save(tmp_path / "strip.png", np.asarray(Image.open(world[0]).resize((3000, 1500)))[450:1050])
    assert "--coverage 360x72" in litcube.fails(1, "pano", "strip.png", "-o", "site/")
    assert not (tmp_path / "site").exists()
    picture, _ = poster(litcube, "strip.png", "--coverage=360x72", "--yaw=180", "--pitch=60")
    assert difference(picture, view(world[1], 180, 36 - np.degrees(np.arctan(2 / 3)))) < 2


def test_a_photo_of_220_megapixels_converts(litcube, tmp_path):
    photo = Image.linear_gradient("L").resize((20992, 10496), Image.Resampling.NEAREST)
    photo.save(tmp_path / "a.jpg")
    assert "6656 px" in litcube.ok("pano", "a.jpg", "-o", "site/").stderr
    tile = reference.load(next(tmp_path.glob("site/front5-8-8-*")))
    assert tile[2].mean() == pytest.approx(128, abs=2)


def test_transparency_shows_the_background(litcube, tmp_path):
    Image.new("RGBA", (64, 32), (255, 0, 0, 128)).save(tmp_path / "a.png")
    picture, _ = poster(litcube, "a.png", "--background=blue")
    assert np.abs(picture - [128, 0, 127]).max() <= 2


@pytest.mark.parametrize(("output", "budget"), [("site/", 250_000), ("page.html", 60_000)])
def test_it_fits_a_budget(litcube, world, output, budget):
    path = litcube.make(output, "pano", world[0], f"--max-bytes={budget}")
    size = sum(file.stat().st_size for file in (path.glob("[!.]*") if path.is_dir() else [path]))
    assert 0.7 * budget < size <= budget


@pytest.mark.parametrize(("value", "text", "url"), [
    ("10,5,Door", "Door", None),
    ("10deg, -5deg, Hall, east wing", "Hall, east wing", None),
    ("0,0,Hall, east,../hall/", "Hall, east", "../hall/"),
    ("0,0,Next, next.html", "Next", "next.html"),
    ("0,0,Price, 4.50", "Price, 4.50", None),
    ("0,0,Sleeps 4, w/balcony", "Sleeps 4, w/balcony", None),
    ("0,0,Next,../next room/index.html", "Next", "../next%20room/index.html"),
    ("0,0,Steps: 1,000", "Steps: 1,000", None),
    ("0,0,Map,https://example.org/@1,2?a&b", "Map", "https://example.org/@1,2?a&amp;b"),
    ("0,0,<b>Tom & Jo", "&lt;b&gt;Tom &amp; Jo", None)])
def test_a_hotspot_s_text_and_link(litcube, faces, value, text, url):
    page = litcube.ok("pano", faces[0], "--hotspot", value).stdout
    found = re.search(r'class="lc-link"(?: href="([^"]*)")?.*?class="lc-label"[^>]*>([^<]*)<', page)
    assert found.groups() == (url, text)


@pytest.mark.parametrize(("flags", "cause"), [
    (["--hotspot=0,0,Go,javascript:alert(1)"], "or relative URL"),
    (["--hotspot=0,0,Go, data:text/html,a"], "or relative URL"),
    (["--hotspot=0,91,Up"], "pitch"),
    (["--hotspot=0,0,A"] * 501, "500 times"),
    (["--hotspot=0,0,A", "--embed=inline"], "--embed fragment"),
    (["--hotspot=100,0,A", "--coverage=90x45"], "outside the picture"),
    (["--coverage=400x90"], "360x180"), (["--coverage=90x45", "--layout=cross"], "equirect"),
    (["--fov=170"], "130")])
def test_wrong_usage_is_explained(litcube, tmp_path, flags, cause):
    save(tmp_path / "a.png", samples.pattern(64, 32))
    assert cause in litcube.fails(2, "pano", "a.png", *flags)
