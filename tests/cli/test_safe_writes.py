"""Slips that would replace a source, output through links, and several runs into one folder."""

import fcntl
import os
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image

from harness.commands import snapshot
from harness.terminal import Terminal

QUICK = "--texture-size=8"


def names(folder):
    return sorted(path.name for path in folder.iterdir())


@pytest.mark.parametrize("name, content", [
    ("duck.glb", "glTF\0<"), ("mars.tif", "II*\0"), ("places.csv", "name,lat,lon\n"),
    ("back.html", "Hello"), ("holiday.JPG", "a photo"), ("front.html", "<h1>Welcome</h1>"),
    ("post.md", "# Post\n\n{}"), ("post.md", "{}\n<div>More words</div>\n"),
    ("post.html", "<!DOCTYPE html>\n<html><head></head><body>{}</body></html>\n")])
def test_a_page_never_replaces_a_source(litcube, tmp_path, faces, name, content):
    fragment = litcube.ok("cube", faces[0], QUICK, "--embed=fragment", "--stage=60x40").stdout
    (tmp_path / name).write_text(content.format(fragment))
    before = snapshot(tmp_path)
    assert name in litcube.fails(1, "cube", faces[0], QUICK, "-o", name)
    assert snapshot(tmp_path) == before


@pytest.mark.parametrize("form", [["--embed=page"], ["--embed=fragment", "--id=a"],
                                  ["--embed=fragment", "--minify"], ["--embed=inline"]])
def test_a_rerun_replaces_its_page_under_any_name(litcube, faces, small_run, form):
    if litcube(*small_run, *form, "--alt=a > b </i>", "-o", "scene.njk").returncode == 2:
        pytest.skip("the command has no such form")
    litcube.make("scene.njk", "cube", faces[0], QUICK)


@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.webp"])
def test_a_poster_replaces_only_a_poster(litcube, tmp_path, faces, name):
    run = "cube", faces[0], QUICK, f"--poster={name}"
    for stage in "30x30", "60x40":
        litcube.ok(*run, f"--stage={stage}")
    with Image.open(tmp_path / name) as poster:
        assert poster.size == (120, 80)
        Image.frombytes(poster.mode, poster.size, poster.tobytes()).save(tmp_path / name)
    before = snapshot(tmp_path)
    assert "not one of litcube's posters" in litcube.fails(1, *run, "--stage=60x40", "-o", "a.html")
    assert snapshot(tmp_path) == before


@pytest.mark.parametrize("name", ["/dev/stdout", "/dev/fd/1", "/proc/self/fd/1", "link"])
def test_a_log_behind_standard_output_is_added_to(litcube, faces, tmp_path, name):
    (tmp_path / "link").symlink_to("/dev/stdout")
    with open(tmp_path / "log", "w") as log:
        print("before", file=log, flush=True)
        litcube.ok("cube", faces[0], QUICK, "-o", name, stdout=log)
        print("after", file=log)
    page = litcube.ok("cube", faces[0], QUICK).stdout
    assert (tmp_path / "log").read_text() == f"before\n{page}after\n"
    assert names(tmp_path) == ["link", "log"]


@pytest.mark.parametrize("folder", ["/dev/fd", f"/proc/{os.getpid()}/fd"], ids=["own", "parent's"])
def test_any_other_descriptor_is_added_to(litcube, faces, tmp_path, folder):
    (tmp_path / "log").write_text("before\n")
    with open(tmp_path / "log", "a") as log:
        litcube.ok("cube", faces[0], QUICK, "-o", f"{folder}/{log.fileno()}",
                   pass_fds=[log.fileno()])
    assert (tmp_path / "log").read_text() == "before\n" + litcube.ok("cube", faces[0], QUICK).stdout


def test_a_file_that_is_open_only_for_reading_is_left_alone(litcube, faces, tmp_path):
    (tmp_path / "notes").write_text("mine")
    with open(tmp_path / "notes") as notes:
        assert "cannot write" in litcube.fails(1, "cube", faces[0], "-o", "/dev/stdin", stdin=notes)
    assert (tmp_path / "notes").read_text() == "mine"


@pytest.mark.parametrize("slash, page", [("", "real"), ("/", "real/index.html")])
def test_a_dangling_link_is_followed(litcube, faces, tmp_path, slash, page):
    (tmp_path / "site").mkdir()
    (tmp_path / "link").symlink_to("site/next")
    (tmp_path / "site/next").symlink_to("real" + slash)
    litcube.make("link" + slash, "cube", faces[0], QUICK)
    assert (tmp_path / "link").is_symlink() and (tmp_path / "site/next").is_symlink()
    assert "litcube-stage" in (tmp_path / "site" / page).read_text()


@pytest.mark.parametrize("target", ["link", "gone/page.html"])
def test_a_link_that_leads_nowhere_is_kept(litcube, faces, tmp_path, target):
    (tmp_path / "link").symlink_to(target)
    assert "cannot write link" in litcube.fails(1, "cube", faces[0], QUICK, "-o", "link")
    assert os.readlink(tmp_path / "link") == target


def test_runs_into_one_folder_leave_it_as_one_of_them_would(litcube, faces, tmp_path):
    def run(quality, output="site/"):
        return litcube.make(output, "pano", faces[0], "--texture-size=16", f"--quality={quality}")

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(run, range(30, 90, 10)))
    recorded = [line.split()[1] for line in
                (tmp_path / "site/.litcube-files").read_text().splitlines()[1:]]
    assert names(tmp_path / "site") == sorted([".litcube-files", *recorded])
    assert names(run(20)) == names(run(20, "fresh/"))


@pytest.mark.parametrize("is_stopped", [False, True])
def test_a_run_waits_for_the_folder_s_lock(litcube, faces, tmp_path, is_stopped):
    (tmp_path / "site").mkdir()
    with Terminal() as terminal, open(tmp_path / "site/.litcube-lock", "w") as lock:
        fcntl.lockf(lock, fcntl.LOCK_EX)
        run = subprocess.Popen([litcube.program, "cube", faces[0], QUICK, "-o", "site/"],
                               cwd=tmp_path, stderr=terminal.device)
        terminal.read_until("waiting for another run")
        assert names(tmp_path / "site") == [".litcube-lock"]
        if is_stopped:
            run.send_signal(signal.SIGINT)
            terminal.read_until("interrupted; no file was changed")
        lock.close()
        assert run.wait(20) == (1 if is_stopped else 0)
    assert ("index.html" in names(tmp_path / "site")) != is_stopped
