"""-o DIR/ replaces and removes only what litcube wrote."""

import shutil
from pathlib import Path

import pytest

from harness.commands import snapshot

CUBE = "cube", "--texture-size=16"
RECORD = ".litcube-files"


@pytest.fixture
def site(tmp_path):
    """A folder with a version 1 record, which every later litcube must still read."""
    return Path(shutil.copytree(Path(__file__).parent / "fixtures/folder-v1", tmp_path / "site"))


@pytest.mark.parametrize("newline", [b"\n", b"\r\n"])
def test_only_recorded_and_unedited_files_go(litcube, site, newline):
    (site / RECORD).write_bytes((site / RECORD).read_bytes().replace(b"\n", newline))
    kept = {name: (site / name).read_bytes() for name in ("notes.txt", "edited.txt")}
    litcube.make("site/", *CUBE)
    assert snapshot(site) == snapshot(litcube.make("fresh/", *CUBE)) | kept


def test_a_second_run_clears_away_the_first(litcube):
    litcube.make("site/", *CUBE, "--format=png")
    assert snapshot(litcube.make("site/", *CUBE)) == snapshot(litcube.make("fresh/", *CUBE))


@pytest.mark.parametrize("name, text, cause", [
    ("index.html", "my own page", "index.html was not written by litcube"),
    (RECORD, "litcube files 1\n", "index.html was not written by litcube"),
    (RECORD, "litcube files 2\n", "not a record that this litcube can read"),
])
def test_a_foreign_file_stops_the_run(litcube, site, name, text, cause):
    (site / name).write_text(text)
    before = snapshot(site)
    assert cause in litcube.fails(1, *CUBE, "-o", "site/")
    assert snapshot(site) == before


def test_a_record_cannot_reach_outside_its_folder(litcube, site, tmp_path):
    (site / "stale.txt").rename(tmp_path / "stale.txt")
    (site / RECORD).write_text((site / RECORD).read_text().replace("stale", "../stale"))
    litcube.make("site/", *CUBE)
    assert (tmp_path / "stale.txt").exists()


@pytest.mark.parametrize("output", ["own/", "own/box.html"])
@pytest.mark.parametrize("command", ["box", "pano"])
def test_a_rerun_does_not_read_its_own_output(litcube, tmp_path, faces, command, output):
    (tmp_path / "own").mkdir()
    for n, face in enumerate(sorted(faces[0].glob("*.png"))):
        shutil.copy(face, tmp_path / f"own/{n}.png")
    run = command, "own", "--texture-size=16", "--stage=60x40", "--poster=own/poster.png"
    litcube.make(output, *run)
    first = snapshot(tmp_path)
    litcube.make(output, *run)
    assert snapshot(tmp_path) == first


def test_a_replaced_file_keeps_its_link_and_mode(litcube, tmp_path):
    real = tmp_path / "real.html"
    real.touch(0o600)
    (tmp_path / "link.html").symlink_to(real)
    assert litcube.make("link.html", *CUBE).is_symlink()
    assert real.stat().st_mode & 0o777 == 0o600 and "litcube-stage" in real.read_text()


def test_a_poster_cannot_take_the_place_of_a_new_file(litcube, tmp_path):
    (tmp_path / "poster.png").symlink_to("new/index.html")
    assert "two different outputs" in litcube.fails(1, *CUBE, "-o", "new/", "--poster=poster.png")
    assert not (tmp_path / "new").exists()
