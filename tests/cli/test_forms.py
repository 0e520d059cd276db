"""Embed forms, byte budgets, posters, and combinations that are refused."""

import re

import pytest

from harness import reference, samples
from harness.compare import assert_matches, save
from harness.reference import Light, View


@pytest.fixture
def world(tmp_path):
    return save(tmp_path / "world.png", samples.world())


def size_of(path):
    files = path.glob("[!.]*") if path.is_dir() else [path]
    return sum(file.stat().st_size for file in files)


def test_the_planet_s_page_is_small(litcube):
    assert size_of(litcube.make("planet.html", "cube", "--preset=planet")) <= 250_000


def test_options_override_a_preset_wherever_they_stand(litcube):
    first = litcube.ok("cube", "--ambient=0.9", "--preset=planet", "--texture-size=16").stdout
    assert "--lc-ambient: 0.9;" in first
    last = litcube.ok("cube", "--preset=planet", "--texture-size=16", "--ambient=0.9").stdout
    assert last == first


def test_a_fragment_has_no_blank_line_and_only_scoped_names(litcube, faces):
    text = litcube.ok("cube", faces[0], "--embed=fragment", "--id=die", "--normals=globe").stdout
    assert not re.search(r"\n\s*\n", text)
    names = set(re.findall(r"(?<!name=.)\blc-(?!die_)[\w-]+", text))
    assert names == {"lc-yaw", "lc-pitch", "lc-roll", "lc-light-azimuth", "lc-light-elevation",
                     "lc-ambient", "lc-diffuse", "lc-specular", "lc-shininess"}


def test_inline_output_needs_nothing_but_style_attributes(litcube):
    text = litcube.ok("cube", "--preset=planet", "--embed=inline", "--texture-size=32").stdout
    assert not re.search(r"<style|<link|var\(|@", text)


def test_a_folder_has_no_inline_styles_or_data(litcube):
    folder = litcube.make("site/", "cube", "--preset=planet", "--texture-size=32")
    text = "".join(path.read_text() for path in [folder / "index.html", *folder.glob("*.css")])
    assert not re.search("<style|style=|data:", text)


@pytest.mark.parametrize("motion", ["spin", "scroll-x", "page"])
def test_baked_light_needs_no_registered_property_or_trigonometry(litcube, faces, motion):
    text = litcube.ok("cube", faces[0], "--lighting=baked", f"--motion={motion}").stdout
    assert not re.search(r"\b(sin|cos|pow)\(|brightness\(\D", text)
    # Reading a drag or the page's scroll does need them.
    assert motion != "spin" or not re.search(r"@property|\b(tan|atan2)\(", text)


@pytest.mark.parametrize("name, flags", [
    ("a.html", []), ("a.html", ["--embed=fragment"]), ("a.html", ["--embed=inline"]),
    ("a/", ["--format=jpeg"])])
def test_the_least_budget_that_is_named_is_the_least_that_works(litcube, world, name, flags):
    flags = ["cube", world, "--size=80", *flags]
    refusal = litcube.fails(1, *flags, "--max-bytes=100", "-o", name)
    least = int(re.search(r"at least (\d+)", refusal)[1])
    assert not (litcube.folder / name).exists()
    litcube.fails(1, *flags, f"--max-bytes={least - 1}", "-o", name)
    assert size_of(litcube.make(name, *flags, f"--max-bytes={least}")) <= least


def test_a_budget_is_used_and_its_cost_is_told(litcube):
    done = litcube.ok("cube", "--max-bytes=50k", "-o", "a.html")
    assert 45_000 < size_of(litcube.folder / "a.html") <= 50_000
    assert re.search(r"minified, picture quality \d+ instead of 80, \d+% of the res", done.stderr)


def test_a_generous_budget_changes_nothing(litcube, faces):
    unlimited = litcube.ok("cube", faces[0]).stdout
    assert litcube.ok("cube", faces[0], "--max-bytes=9m").stdout == unlimited


@pytest.mark.parametrize("globe", [False, True])
def test_the_poster_is_the_starting_pose_in_the_same_light(litcube, faces, globe):
    view = View(20, 12, 5, stage=(300, 300), size=150)
    litcube.make("a.html", "cube", faces[0], *view.flags(), "--poster=a.png",
                 f"--normals={'globe' if globe else 'flat'}")
    poster = reference.shrink(reference.load(litcube.folder / "a.png"), 2)
    assert_matches(poster, *reference.cube(faces[1], view, Light(), globe=globe), max_error=1)


@pytest.mark.parametrize("flags, way_out", [
    ("--lighting=baked --motion=scroll", "scroll-x"),
    ("--lighting=baked --motion=spin,scroll-x", "--lighting live"),
    ("--lighting=baked --motion=scroll-x --light-spin=1turn --light-motion=time",
     "--lighting live"),
    ("--lighting=baked --preset=planet", "--lighting live"),
    ("--lighting=baked --spin=1rad", "whole turns"),
    ("--lighting=fixed --light-spin=1turn", "--lighting live"),
    ("--normals=globe --light-distance=500", "--normals flat"),
    ("--embed=inline --motion=spin", "--host-keyframes"),
    ("--embed=inline --lighting=live", "--embed fragment"),
    ("--embed=inline --host-keyframes=spin --spin=1turn,1turn", "a yaw alone"),
    ("--embed=inline -o site/", "a file"),
    ("--host-keyframes=spin", "--embed inline"),
    ("--asset-url=/assets", "-o DIR/")])
def test_what_cannot_be_drawn_is_refused_with_a_way_out(litcube, flags, way_out):
    assert way_out in litcube.fails(2, "cube", *flags.split())


@pytest.mark.parametrize("name", ["light", "pose", "n", "sin", "n-dot"])
def test_no_id_makes_one_name_into_another(litcube, name):
    def registered(*flags):
        page = litcube.ok("cube", "--texture-size=8", "--light-spin=1turn", *flags).stdout
        return set(re.findall(r"@property (--\S+)", page))

    plain, scoped = registered(), registered(f"--id={name}")
    assert len(scoped) == len(plain) and len(scoped & plain) == 9  # the hooks


def test_the_sheet_reads_from_the_maths_to_the_machinery(litcube):
    page = litcube.as_shipped.ok("cube").stdout
    marks = ["--lc-yaw:", "--lc-n-bottom-x:", "--lc-light-x:", "--lc-n-dot-l:", "pow(",
             ".lc-back {", ".lc-scroller {", ".lc-button {", "url(data:", "@property --lc"]
    places = [page.index(mark) for mark in marks]
    assert places == sorted(places)
    assert page[:page.index("@keyframes")].count("pow(") == 1
    assert page[:page.index("pow(")].count("\n") < 120
