"""A panorama's picture and its tiles, in every engine, against the ray caster."""

import time

import numpy as np
import pytest

from harness import pano, reference, samples
from harness.compare import STILL, assert_matches, save

STAGE = (600, 400)
DRAWN = ("return [...document.querySelectorAll('.litcube-stage *')]"
         ".filter(e => e.getClientRects().length).length")


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    pixels = samples.world(1024)
    return save(tmp_path_factory.mktemp("pano") / "world.png", pixels), pixels


def look(browser, yaw, pitch, fov):
    browser.set({"--lc-yaw": f"{yaw}deg", "--lc-pitch": f"{pitch}deg", "--lc-fov": f"{fov}deg"})
    browser.settle(0.4)


def assert_shows(browser, pixels, yaw, pitch, fov, stage=STAGE):
    wanted = reference.panorama(pixels, yaw, pitch, fov, stage, samples=1)
    assert_matches(browser.picture(), wanted, max_error=2, max_cracks=0.01)


def test_every_direction_is_whole(litcube, world, browser):
    browser.open(litcube.make("pano.html", "pano", world[0], *STILL))
    for view in (180, 0, 90), (45, 90, 100), (-135, -35, 130), (10, -90, 20):
        look(browser, *view)
        assert_shows(browser, world[1], *view)
    look(browser, 30, 140, 90)
    assert_shows(browser, world[1], 30, 90, 90)


def test_six_faces_are_not_mirrored(litcube, faces, browser):
    folder, texture = faces
    browser.open(litcube.make("sky.html", "pano", folder, *STILL, "--yaw=40", "--pitch=30",
                              "--format=png"))
    points = samples.directions(2048)
    assert_shows(browser, texture(points / np.abs(points).max(-1, keepdims=True)), 40, 30, 90)


def test_only_the_tiles_in_view_load(litcube, world, serve, browser):
    folder = litcube.make("site/", "pano", world[0], *STILL, "--texture-size=1280")
    site = serve(folder, {"Content-Security-Policy": "default-src 'self'"})
    browser.open(f"{site.url}/index.html")
    browser.settle(0.5)
    tiles = {path for path in site.requests if pano.TILE_NAME.search(path)}
    assert len(tiles) == 16 and all(path.startswith("/front2-") for path in tiles)
    site.requests.clear()
    look(browser, 160, -30, 40)
    assert_shows(browser, world[1], 160, -30, 40)
    assert 3 in pano.levels(site.requests)
    assert not any(path.startswith(("/front", "/top", "/left")) for path in site.requests)


def test_without_style_queries_one_whole_level_shows(litcube, world, serve, browser):
    folder = litcube.make("site/", "pano", world[0], *STILL, "--texture-size=1280", "--yaw=70")
    sheet = next(folder.glob("*.css"))
    sheet.write_text(sheet.read_text().replace("style(", "unknown("))
    site = serve(folder)
    browser.open(f"{site.url}/index.html")
    browser.settle(0.5)
    assert_shows(browser, world[1], 70, 0, 90)
    assert pano.levels(site.requests) == {2}


@pytest.mark.parametrize("output", ["pano.html", "site/"])
def test_a_spin_has_no_holes(litcube, world, browser, output):
    browser.open(litcube.make(output, "pano", world[0], STILL[1], "--texture-size=1280"))
    for seconds, pitch, fov in (2.5, 0, 90), (9.1, 70, 130), (15.27, -35, 12):
        browser.seek(seconds)
        look(browser, 10, pitch, fov)
        assert_shows(browser, world[1], 10 + 18 * seconds, pitch, fov)


def without_previews(folder):
    for preview in folder.glob("*.jpg"):
        if not pano.TILE_NAME.search(preview.name):
            save(preview, np.zeros((8, 8, 3)))
    return folder


def test_a_timetable_has_each_tile_there_in_time(litcube, world, chromium):
    folder = litcube.make("site/", "pano", world[0], "--texture-size=4800", "--spin=-1turn",
                          "--duration=360s")
    chromium.open(without_previews(folder) / "index.html")
    # The narrowest view is of a level that is too large to keep, and so follows the clock.
    for turned, pitch, fov in (44, 0, 90), (89, 60, 99), (224, -40, 30), (99, 10, 8), (9, -88, 60):
        chromium.seek(turned)
        look(chromium, 70, pitch, fov)
        assert_shows(chromium, world[1], 70 - turned, pitch, fov)


def test_tiles_keep_up_with_a_spin(litcube, world, serve, browser):
    folder = litcube.make("site/", "pano", world[0], "--texture-size=2560", "--fov=20",
                          "--duration=7200s")
    site = serve(without_previews(folder))
    browser.open(f"{site.url}/index.html")
    browser.settle(0.4)
    sides = {found["side"] for path in site.requests if (found := pano.TILE_NAME.search(path))}
    assert "front" in sides and "back" not in sides
    # Just before a test of the tiles, and just after one.
    for yaw in 44.9, 210.1:
        browser.seek(20 * yaw)
        browser.settle(0.4)
        assert_shows(browser, world[1], yaw, 0, 20)


@pytest.mark.parametrize("output, flags", [("a.html", []), ("a.html", ["--coverage=220x70"]),
                                           ("site/", ["--duration=200s"])])
def test_a_spin_does_not_restyle(litcube, world, chromium, output, flags):
    def restyles():
        metrics = chromium.devtools("Performance.getMetrics")["metrics"]
        return next(each["value"] for each in metrics if each["name"] == "RecalcStyleCount")

    chromium.open(litcube.make(output, "pano", world[0], *flags))
    first = chromium.picture()
    chromium.devtools("Performance.enable")
    chromium.settle(0.5)
    before = restyles()
    time.sleep(1)
    assert restyles() - before <= 5
    chromium.devtools("Performance.disable")
    assert np.abs(chromium.picture() - first).mean() > 2


def test_a_dense_screen_gets_a_finer_level(litcube, world, serve, chromium):
    site = serve(litcube.make("site/", "pano", world[0], *STILL, "--texture-size=1280"))
    chromium.device(800, 600, scale=2)
    chromium.open(f"{site.url}/index.html")
    assert max(pano.levels(site.requests)) == 3


def test_a_larger_photo_draws_hardly_more(litcube, world, chromium):
    counts = []
    for size in 1280, 5120:
        chromium.open(litcube.make(f"{size}/", "pano", world[0], *STILL, f"--texture-size={size}"))
        for fov in 90, 40, 13:
            look(chromium, 44, 33, fov)
            counts.append(chromium.run(DRAWN))
        assert_shows(chromium, world[1], 44, 33, 13)
    assert 0 < max(counts[3:]) <= 1.5 * max(counts[:3])


@pytest.mark.parametrize("embed", ["fragment", "inline"])
def test_it_scales_down_in_a_post(litcube, world, tmp_path, browser, embed):
    markup = litcube.ok("pano", world[0], *STILL, f"--embed={embed}", "--yaw=130",
                        "--pitch=35").stdout
    post = tmp_path / "post.html"
    post.write_text("<!DOCTYPE html><style>div { margin-bottom: 1em } i { max-width: 100% }</style>"
                    f'<article dir="rtl" style="width: 300px">{markup}</article>')
    browser.open(post)
    assert_shows(browser, world[1], 130, 35, 90, (300, 200))


def test_inline_output_spins_with_the_host_s_keyframes(litcube, world, tmp_path, browser):
    markup = litcube.ok("pano", world[0], STILL[1], "--embed=inline",
                        "--host-keyframes=spin").stdout
    post = tmp_path / "post.html"
    post.write_text("<!DOCTYPE html><style>@keyframes spin { to { transform: rotate(360deg) } }"
                    f"</style>{markup}")
    browser.open(post)
    browser.seek(3)
    assert_shows(browser, world[1], 54, 0, 90)


def test_a_full_stage_fills_the_window(litcube, world, browser):
    browser.open(litcube.make("full/", "pano", world[0], *STILL, "--stage=full", "--yaw=50"))
    window = tuple(browser.run("return [innerWidth, innerHeight]"))
    assert_shows(browser, world[1], 50, 0, 90, window)


def test_an_upright_phone_gets_a_narrower_view(litcube, world, chromium):
    chromium.device(300, 700)
    chromium.open(litcube.make("full/", "pano", world[0], *STILL, "--stage=full", "--pitch=20"))
    widest = 2 * np.degrees(np.arctan(np.tan(np.radians(50)) * 300 / 700))
    assert_shows(chromium, world[1], 0, 20, widest, (300, 700))
