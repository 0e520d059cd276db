"""When the machine fails litcube: a clear error, the old files whole, and nothing left behind."""

import fcntl
import itertools
import json
import os
import resource
import shutil
import signal
import struct
import subprocess
import tempfile
import time
from pathlib import Path

import pytest

from harness.commands import SMALL_RUNS, snapshot, write_inputs
from harness.program import PROGRAM, Litcube

CUBE = SMALL_RUNS["cube"]
ALLOCATION_TRIALS = int(os.environ.get("ALLOCATION_TRIALS", 50))


@pytest.fixture(scope="session")
def shim(tmp_path_factory):
    """Makes the environment that preloads shim.c with one setting."""
    library = tmp_path_factory.mktemp("shim") / "shim.so"
    subprocess.run(["cc", "-shared", "-fPIC", "-O1", "-o", library,
                    Path(__file__).with_name("shim.c")], check=True)
    return lambda name, value: {"LD_PRELOAD": str(library), name: str(value)}


def count_calls(litcube, shim, *args):
    stderr = litcube.ok(*args, env=shim("COUNT_CALLS", 1)).stderr
    allocations, writes = map(int, stderr.splitlines()[-1].split())
    return allocations, writes


@pytest.mark.parametrize("output", ["page.html", "site/", "new/deep/"])
@pytest.mark.parametrize("fault, message", [("FILL_DISK", "No space left on device"),
                                            ("INTERRUPT", "interrupted")])
def test_a_fault_in_any_write_changes_nothing(litcube, tmp_path, shim, small_run, output, fault,
                                              message):
    _, writes = count_calls(litcube, shim, *small_run, "-o", "probe-" + output)
    assert writes > 0
    if output != "new/deep/":
        litcube.make(output, *CUBE, "--format=png")
    before = snapshot(tmp_path)
    for n in {1, (writes + 1) // 2, writes}:
        assert message in litcube.fails(1, *small_run, "-o", output, env=shim(fault, n))
        assert snapshot(tmp_path) == before


@pytest.mark.parametrize("output", ["page.html", "site/"])
def test_the_next_run_clears_what_a_killed_one_left(litcube, tmp_path, shim, output):
    def run(quality, **how):
        return litcube(*CUBE, f"--quality={quality}", "--stage=64x64", "--poster=poster.png",
                       "-o", output, **how).returncode

    write_inputs(tmp_path)
    assert run(90) == 0
    wanted = snapshot(tmp_path)
    for n in itertools.count(1):
        statuses = {run(quality, env=shim("KILL_AT_RENAME", n)) for quality in (10, 50)}
        assert run(90) == 0
        assert snapshot(tmp_path) == wanted
        if statuses == {0}:
            break
        assert -signal.SIGKILL in statuses
    assert n > 2


def test_a_page_and_its_poster_are_written_together_or_not_at_all(litcube, tmp_path):
    write_inputs(tmp_path)
    before = snapshot(tmp_path)
    assert "missing/p.png" in litcube.fails(1, *CUBE, "-o", "page.html", "--poster=missing/p.png")
    assert "two different outputs" in litcube.fails(1, *CUBE, "-o", "p.png", "--poster=./p.png")
    assert snapshot(tmp_path) == before


def test_a_full_device_is_reported(litcube, small_run):
    with open("/dev/full", "w") as full:
        for args in small_run, ["--help"]:
            assert "No space left" in litcube.fails(1, *args, stdout=full)


def test_a_quota_on_file_size_is_reported(litcube, tmp_path, small_run):
    (tmp_path / "page.html").write_text("old")
    before = snapshot(tmp_path)
    message = litcube.fails(1, *small_run, "-o", "page.html", preexec_fn=lambda: (
        resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))))
    assert "page.html: File too large" in message
    assert snapshot(tmp_path) == before


def test_a_closed_pipe_is_reported(litcube, small_run):
    reader, writer = os.pipe()
    os.close(reader)
    assert "standard output: Broken pipe" in litcube.fails(1, *small_run, stdout=writer)
    os.close(writer)


@pytest.mark.parametrize("output", [[], ["-o", "named-pipe"]])
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_run_that_waits_on_a_pipe_can_be_stopped(tmp_path, output, stop):
    write_inputs(tmp_path)
    os.mkfifo(tmp_path / "named-pipe")
    before = snapshot(tmp_path)
    reader, writer = os.pipe()
    fcntl.fcntl(writer, fcntl.F_SETPIPE_SZ, 4096)
    with subprocess.Popen([PROGRAM, *CUBE, "--poster=poster.png", *output], cwd=tmp_path,
                          stdout=writer, stderr=subprocess.PIPE, text=True) as run:
        try:
            while not list(tmp_path.glob(".*.tmp")) and run.poll() is None:
                time.sleep(0.01)
            run.send_signal(stop)
            assert "interrupted" in run.communicate(timeout=60)[1]
        finally:
            run.kill()
    os.close(reader)
    os.close(writer)
    assert snapshot(tmp_path) == before


@pytest.mark.parametrize("output", ["locked/page.html", "locked/", "locked/new/", "open/kept.html"])
def test_a_read_only_place_is_reported(output):
    """Root may write anywhere, so root runs a copy of the program as nobody."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_inputs(folder)
        for place in "locked/page.html", "open/kept.html":
            (folder / place).parent.mkdir()
            (folder / place).write_text("old")
        program = Path(shutil.copy(PROGRAM, folder))
        for place, mode in {".": 0o755, "map.png": 0o644, "litcube": 0o755, "locked": 0o555,
                            "locked/page.html": 0o666, "open": 0o777,
                            "open/kept.html": 0o444}.items():
            (folder / place).chmod(mode)
        before = snapshot(folder)
        message = Litcube(folder, program).fails(1, *CUBE, "-o", output,
                                                 user=65534 if os.geteuid() == 0 else None)
        assert "Permission denied" in message and output.split("/")[0] in message
        assert snapshot(folder) == before


@pytest.mark.parametrize("alias", ["same name", "symbolic link", "hard link"])
def test_an_input_is_never_replaced(litcube, tmp_path, small_run, alias):
    (tmp_path / "symbolic link").symlink_to("map.png")
    (tmp_path / "hard link").hardlink_to(tmp_path / "map.png")
    before = snapshot(tmp_path)
    output = "./map.png" if alias == "same name" else alias
    assert "is also an input" in litcube.fails(1, *small_run, "-o", output)
    assert snapshot(tmp_path) == before


def test_a_poster_never_replaces_an_input(litcube, tmp_path):
    write_inputs(tmp_path)
    before = snapshot(tmp_path)
    assert "is also an input" in litcube.fails(1, *CUBE, "-o", "page.html", "--poster=map.png")
    assert snapshot(tmp_path) == before


def spread(count):
    """The first few numbers, the last few, and an even spread between."""
    step = max(1, count // ALLOCATION_TRIALS)
    return sorted({*range(1, 10), *range(1, count, step), *range(max(1, count - 10), count + 1)})


def assert_survives_failed_allocations(litcube, shim, *args):
    """Each run gives the right files, or says that memory ran out and writes none."""
    out = litcube.folder / "out"
    out.mkdir()
    allocations, _ = count_calls(litcube, shim, *args, "--jobs=1")
    wanted, wrong, refusals = snapshot(out), [], 0
    for n in spread(allocations):
        shutil.rmtree(out)
        out.mkdir()
        done = litcube(*args, "--jobs=1", env=shim("FAIL_ALLOCATION", n), timeout=30)
        is_refusal = done.returncode == 1 and "memory" in done.stderr.lower() and not snapshot(out)
        refusals += is_refusal
        if not is_refusal and (done.returncode != 0 or snapshot(out) != wanted):
            wrong.append(f"allocation {n}: status {done.returncode}: {done.stderr[-120:].strip()}")
    assert not wrong, "\n".join(wrong)
    assert refusals > 0


def test_a_failed_allocation_is_an_error(litcube, shim, small_run):
    assert_survives_failed_allocations(litcube, shim, *small_run, "-o", "out/site/")


@pytest.mark.parametrize("flags", [
    ["--embed=fragment", "--lighting=baked", "--format=jpeg", "--motion=spin"],
    ["--embed=inline", "--format=png", "--poster=out/poster.png", "--stage=64x64", "--size=30"],
    ["--preset=planet", "--height-map=map.png", "--minify", "--stage=64x64", "--size=30"],
], ids=["baked", "inline", "planet"])
def test_a_failed_allocation_is_an_error_in_other_forms(litcube, tmp_path, shim, flags):
    write_inputs(tmp_path)
    assert_survives_failed_allocations(litcube, shim, *CUBE, *flags, "-o", "out/page.html")


def test_a_failed_allocation_is_an_error_in_an_animated_model(litcube, tmp_path, shim):
    """Its one triangle is moved and morphed by the same numbers, and its texture must be sought."""
    (tmp_path / "textures").mkdir()
    write_inputs(tmp_path / "textures")
    (tmp_path / "m.bin").write_bytes(struct.pack("<9f", 0, 0, 0, 0, 0, 1, 2, 3, 0))
    (tmp_path / "m.gltf").write_text(json.dumps(dict(
        buffers=[dict(uri="m.bin")], bufferViews=[dict(buffer=0)],
        accessors=[dict(bufferView=0, componentType=5126, type=kind, count=3, byteOffset=at)
                   for kind, at in (("VEC3", 0), ("SCALAR", 16))],
        nodes=[dict(mesh=0)], images=[dict(uri="map.png")], textures=[dict(source=0)],
        materials=[dict(pbrMetallicRoughness=dict(baseColorTexture=dict(index=0)))],
        meshes=[dict(primitives=[dict(material=0, attributes=dict(POSITION=0, TEXCOORD_0=0),
                                      targets=[dict(POSITION=0)])])],
        animations=[dict(samplers=[dict(input=1, output=n) for n in (0, 1)], channels=[
            dict(sampler=n, target=dict(node=0, path=path))
            for n, path in enumerate(("translation", "weights"))])])))
    assert_survives_failed_allocations(litcube, shim, "model", "m.gltf", "--animate=1",
                                       "--stage=64x64", "-o", "out/page.html")


PEOPLES_FILES = {
    "pins.csv": "name;lat;lon;people\nCúcuta;7,9;-72,5;7\nLima;-12;-77;99\n",
    "regions.csv": "country,value\nPeru,1\nChile,2\nAtlantis,3\n",
    "walk.gpx": '<gpx><trk><trkseg><trkpt lat="1" lon="2"/><trkpt lat="30" lon="40"/></trkseg>'
                "</trk></gpx>",
    "front.html": "<h1>Café</h1><p>Words, and <a href='https://example.org'>a link</a>"}


@pytest.mark.parametrize("command", [
    "globe --style=dots --pins=pins.csv --size-by=people --route=walk.gpx --pin=Paris",
    "globe --regions=regions.csv --color-by=value",
    "globe map.png --route=0,0:40,40 --route-style=arc --poster=out/poster.webp",
    "box front.html",
    "box map.png --preset=book --layout=jacket --dimensions=6x9x1",
    "cube map.png --embed=starter"])
def test_a_failed_allocation_is_an_error_with_other_inputs(litcube, tmp_path, shim, command):
    write_inputs(tmp_path)
    for name, text in PEOPLES_FILES.items():
        (tmp_path / name).write_text(text, "utf-16" if name == "pins.csv" else "utf-8")
    assert_survives_failed_allocations(litcube, shim, *command.split(), "--stage=64x64",
                                       "--texture-size=16", "-o", "out/page.html")
