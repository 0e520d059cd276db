"""The installed package against the native program: output, messages, statuses and files."""

import os
import re
import resource
import shutil
import signal
import subprocess
import tarfile
import time

import numpy as np
import pytest
from PIL import Image

from harness import ROOT, bulk, models, samples
from harness.commands import SMALL_RUNS, commands, options, snapshot, write_inputs
from harness.compare import save
from harness.package import TARBALLS
from harness.program import Litcube


@pytest.fixture
def both(installed, tmp_path):
    """Runs each program in a copy of `tmp_path / "in"`, and gives the result once they agree."""
    def run(*args):
        results = []
        for name, runner in (("native", Litcube(tmp_path / "native")),
                             ("node", Litcube(tmp_path / "node", installed))):
            if not runner.folder.exists():
                shutil.copytree(tmp_path / "in", tmp_path / name)
            done = runner(*args, env={"SOURCE_DATE_EPOCH": "1700000000"})
            results.append((done.returncode, done.stderr, done.stdout, snapshot(runner.folder)))
        native, node = results
        assert node[:2] == native[:2]
        differing = {name for name, _ in native[3].items() ^ node[3].items()}
        assert (differing, node[2] == native[2]) == (set(), True), args
        return native[0]

    (tmp_path / "in").mkdir()
    write_inputs(tmp_path / "in")
    return run


@pytest.mark.parametrize("command", commands())
def test_each_command_has_the_same_help(both, command):
    assert both(command, "--help") == 0


def test_each_command_writes_the_same_bytes(both, small_run):
    assert both(*small_run) == 0
    assert both(*small_run, "--embed=fragment", "--minify", "-o", "un été/") == 0


@pytest.mark.parametrize("command", SMALL_RUNS)
def test_each_command_s_last_choices_give_the_same_result(both, command):
    chosen = [f"{option.name}={option.placeholder.rpartition('|')[2]}"
              for option in options(command) if re.fullmatch(r"[a-z|]+", option.placeholder)
              and option.name not in ("--embed", "--layout", "--lighting")]
    both(*SMALL_RUNS[command], *chosen)


@pytest.mark.parametrize("args", [
    ("cube", "--preset=planet", "--poster=poster.jpg", "-o", "planet.html"),
    ("cube", "--lighting=baked", "--max-bytes=60k"),
    ("globe", "--pin=48.86,2.35,Paris", "--sun=now", "--stage=600x400"),
    ("globe",),
    ("calc", "rotate3d(1, 2, 3, 40deg) rotateY(var(--a))", "0,0,1"),
    ("--version",)], ids=" ".join)
def test_the_built_in_earth_and_the_calculator(both, args):
    assert both(*args) == 0


@pytest.mark.parametrize("command", ["mesh", "model"])
def test_a_model_is_simplified_and_ordered_alike(both, tmp_path, command):
    models.write(tmp_path / "in/rock.obj", ("Kd 0.6 0.5 0.4", models.triangles(models.boulder())))
    assert both(command, "rock.obj", "--max-bytes=90k") == 0


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp", "tif", "tga", "bmp"])
def test_the_same_pictures_are_read(both, tmp_path, suffix):
    Image.fromarray(samples.world(96).astype("uint8")).save(tmp_path / f"in/carte à moi.{suffix}")
    assert both("cube", f"carte à moi.{suffix}", "--texture-size=32", "--format=jpeg") == 0


@pytest.mark.parametrize("side, quality", [(5, 90), (16, 1), (23, 100), (33, 60), (47, 97)])
def test_the_vector_code_for_jpeg_gives_the_same_bytes(both, tmp_path, side, quality):
    """Noise of the strongest colours, at sizes that end in every part of a vector."""
    kinds = {"front.jpg": {"subsampling": 0}, "right.jpg": {"subsampling": 1}, "back.jpg": {},
             "left.jpg": {"progressive": True}, "top.jpg": {},
             "bottom.tif": {"compression": "jpeg"}}
    random = np.random.default_rng(side)
    (tmp_path / "in/six").mkdir()
    for name, how in kinds.items():
        noise = random.choice(np.uint8([0, 70, 255]), (side, side, 3))
        Image.fromarray(noise).convert("L" if name == "top.jpg" else "RGB").save(
            tmp_path / "in/six" / name, quality=quality, **how)
    assert both("cube", "six", "--format=png") == 0
    assert both("cube", "six", "--format=jpeg", f"--quality={quality}", f"--stage={side + 200}x150",
                "--poster=poster.jpg", "-o", "page.html") == 0


@pytest.mark.parametrize("line", [
    "globe --style=dots --pins=labels.csv --route=Oslo:Tokyo --route-style=arc",
    "globe --regions=countries.csv --color-by=value --poster=poster.png -o map.html",
    "globe --shapes=shapes.geojson --route=walk.gpx",
    "globe --style=map --pins=crowd.csv --size-by=value --color-by=value",
    "cube front.html --fill=navy", "cube --fill=coral --embed=starter",
    "model rock.gltf --animate=1"])
def test_places_html_and_animation_are_read_alike(both, tmp_path, line):
    bulk.write_places(tmp_path / "in", 1)
    bulk.write_breathing(tmp_path / "in/rock.gltf", models.triangles(models.boulder(12, 8)))
    (tmp_path / "in/front.html").write_text("<H1>Caf&eacute;</h1><p>One<p><a href=/a/>two</a>")
    assert both(*line.split()) == 0


@pytest.mark.parametrize("encoding, word", [
    ("windows-1252", "Tromsø €"), ("latin1", "Tromsø"), ("macintosh", "Tromsø"),
    ("windows-1251", "Киев"), ("utf-16", "東京"), ("shift_jis", "東京"), ("gb18030", "北京"),
    ("big5", "臺北"), ("euc-kr", "서울")])
def test_old_encodings_are_read_alike(both, tmp_path, encoding, word):
    (tmp_path / "in/old.csv").write_text(f"lat,lon,name\n1,2,{word}\n", encoding)
    assert both("cube", "map.png", "--pins=old.csv", f"--encoding={encoding}", "-o", "a.html") == 0
    assert word in (tmp_path / "node/a.html").read_text()


def test_a_folder_is_read_and_rewritten_alike(both, tmp_path):
    samples.faces(tmp_path / "in/six 面", 32)
    assert both("pano", "six 面", "-o", "deep/tour/") == 0
    assert both("pano", "map.png", "-o", "deep/tour/") == 0
    assert both("check", "deep/tour/index.html") == 0


@pytest.mark.parametrize("status, args", [
    (2, ()), (2, ("cub",)), (2, ("cube", "--yaw=left")), (1, ("cube", "absent.png")),
    (1, ("cube", "model.obj")), (1, ("check", "model.mtl")),
    *((1, ("cube", "map.png", "-o", path)) for path in ("map.png", "absent/a.html", "/dev/full"))])
def test_refusals_are_the_same(both, status, args):
    assert both(*args) == status


def test_a_failed_write_leaves_the_old_files(installed, tmp_path):
    node = Litcube(tmp_path, installed)
    save(tmp_path / "map.png", samples.world(64))
    node.ok("cube", "map.png", "-o", "site/")
    before = snapshot(tmp_path)

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (4000, 4000))

    assert "cannot write" in node.fails(1, "cube", "-o", "site/", preexec_fn=limit)
    assert snapshot(tmp_path) == before


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_write_leaves_the_old_files(installed, tmp_path, stop):
    Litcube(tmp_path).ok("cube", "--stage=60x40", "--poster=poster.png")
    before = snapshot(tmp_path)
    # Nobody reads the page, so the run waits with its poster under a temporary name.
    with subprocess.Popen([installed, "cube", "--poster=poster.png"], cwd=tmp_path, text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.PIPE) as run:
        while len(os.listdir(tmp_path)) == 1 and run.poll() is None:
            time.sleep(0.02)
        run.send_signal(stop)
        assert run.wait(30) == 1
        assert "interrupted" in run.stderr.read()
    assert snapshot(tmp_path) == before


def waits_for_its_poster_s_reader(installed, folder):
    """A run that holds the folder site/ until the pipe `poster.png` is read."""
    save(folder / "map.png", samples.world(64))
    os.mkfifo(folder / "poster.png")
    run = subprocess.Popen([installed, "cube", "map.png", "--poster=poster.png", "-o", "site/"],
                           cwd=folder)
    while not list(folder.glob("site/*.tmp")):
        assert run.poll() is None
        time.sleep(0.02)
    return run


def test_a_second_run_into_a_folder_waits_for_the_first(installed, tmp_path):
    second = ("pano", "map.png", "-o", "site/")
    with waits_for_its_poster_s_reader(installed, tmp_path) as first:
        with subprocess.Popen([installed, *second], cwd=tmp_path) as waiting:
            with pytest.raises(subprocess.TimeoutExpired):
                waiting.wait(3)
            (tmp_path / "poster.png").read_bytes()
    assert (first.returncode, waiting.returncode) == (0, 0)
    Litcube(tmp_path).ok(*second[:-1], "alone/")
    assert snapshot(tmp_path / "site") == snapshot(tmp_path / "alone")


def test_a_killed_run_leaves_no_lock_in_the_way(installed, tmp_path):
    with waits_for_its_poster_s_reader(installed, tmp_path) as killed:
        killed.kill()
    Litcube(tmp_path, installed).ok("pano", "map.png", "-o", "site/")
    assert list(tmp_path.glob("site/.litcube-lock*")) == []


def test_a_windows_share_is_not_taken_for_folders_to_make(installed, tmp_path):
    """As on Windows, \\\\server is neither a folder nor one that can be made."""
    (tmp_path / "share").mkdir()
    (tmp_path / "windows.cjs").write_text(r"""
        Object.defineProperty(process, 'platform', {value: 'win32'});
        const fs = require('node:fs');
        const share = '//server/share', folder = fs.realpathSync('share');
        const mapped = (path) => {
          if (typeof path !== 'string' || !/^\/+server/.test(path)) return path;
          if (path.startsWith(share)) return path.replace(share, folder);
          throw Object.assign(new Error(), {code: 'UNKNOWN'});
        };
        const real = fs.realpathSync.native;
        for (const [name, call] of Object.entries(fs)) if (name.endsWith('Sync'))
          fs[name] = (...given) => call(...given.map(mapped));
        fs.realpathSync.native = (path) =>
          real(mapped(path)).replace(folder, share.replaceAll('/', '\\'));""")
    subprocess.run(["node", "-r", "./windows.cjs", installed, "cube", "--texture-size=16",
                    "-o", "\\\\server\\share\\new\\site\\"], cwd=tmp_path, check=True)
    assert (tmp_path / "share/new/site/index.html").exists()


def test_windows_paths_are_understood(installed, tmp_path):
    samples.faces(tmp_path / "my/faces", 16)
    (tmp_path / "windows.cjs").write_text(
        "Object.defineProperty(process, 'platform', {value: 'win32'})")
    subprocess.run(["node", "-r", "./windows.cjs", installed, "cube", r"my\faces",
                    "--caption", r"a\b", "-o", "out\\cube\\"], cwd=tmp_path, check=True)
    assert r"a\b" in (tmp_path / "out/cube/index.html").read_text()


def test_no_page_names_the_package_as_if_a_registry_had_it():
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("web/*/*.md"),
             *ROOT.glob("web/playground/*.*")]
    fetches = re.compile(rb"(npx|npm (i|install|exec)|dlx)( -\S+)* litcube(?!-)")
    assert [page.name for page in pages if fetches.search(page.read_bytes())] == []


def test_the_tarball_is_small_credited_and_portable():
    assert TARBALLS[-1].stat().st_size < 3e6
    with tarfile.open(TARBALLS[-1]) as tarball:
        files = {member.name: tarball.extractfile(member).read() for member in tarball}
    assert b'"scripts"' not in files["package/package.json"]
    for library in re.findall(r"(?m)^build_(\S+)\(", (ROOT / "web/wasm/libraries.sh").read_text()):
        licence = files[f"package/licences/{library}.txt"].decode()
        assert re.match(rf"(?si){library} \d.*copyright", licence)
    places = re.compile(b"|".join(re.escape(os.fsencode(place)) for place in (
        ROOT, os.path.expanduser("~/"), "/tmp/tmp.")))
    assert [name for name, data in files.items() if places.search(data)] == []
