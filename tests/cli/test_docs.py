"""The manual's example commands run, and its links lead somewhere."""

import json
import os
import re
import struct
import subprocess

import pytest

from harness import NODE_MODULES, ROOT, samples
from harness.commands import commands
from harness.compare import save
from harness.program import PROGRAM

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), ROOT / "demos/CREDITS.md"]
# Blocks that build or install are run by test_install.py.
EXAMPLES = {f"{page.stem}-{n}": block for page in PAGES
            for n, block in enumerate(re.findall(r"(?s)```sh\n(.*?)```", page.read_text()))
            if not re.search(r"(?m)^(sudo|make|\w+=)", block)}
CORNERS = [(0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1)]
SIDES = [(0, 2, 1), (0, 1, 3), (0, 3, 2), (1, 2, 3)]

PLACE_FILES = {
    ".csv": "lat,lon,name,from,to,population,health,2023\n10,20,Kenya,Oslo,Lima,5,6,7\n",
    ".txt": "Kenya\n",
    ".gpx": '<gpx><rte><rtept lat="1" lon="2"/><rtept lat="9" lon="9"/></rte></gpx>',
    ".geojson": json.dumps({"type": "Feature", "properties": {"mag": 5},
                            "geometry": {"type": "Point", "coordinates": [20, 10]}}),
    ".topojson": json.dumps({
        "type": "Topology", "arcs": [[[0, 0], [9, 0], [9, 9], [0, 0]]],
        "objects": {"a": {"type": "Polygon", "arcs": [[0]], "properties": {"name": "Kenya"}}}})}


def write_glb(path):
    data = b"".join(struct.pack("<3f", *CORNERS[n]) for side in SIDES for n in side)
    data += struct.pack("<8f", 0, 1, 0, 0, 0, 1, 0, 0)  # two moments, and a move at each
    arrays = [(0, 12, "VEC3"), (144, 2, "SCALAR"), (152, 2, "VEC3")]
    text = json.dumps({
        "asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "animations": [{"name": name, "samplers": [{"input": 1, "output": 2}],
                        "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}
                       for name in ("Run", "Walk")],
        "accessors": [{"bufferView": 0, "byteOffset": start, "componentType": 5126, "count": count,
                       "type": kind} for start, count, kind in arrays],
        "bufferViews": [{"buffer": 0, "byteLength": len(data)}],
        "buffers": [{"byteLength": len(data)}]}).encode().ljust(2048)
    chunks = (struct.pack("<I4s", len(text), b"JSON") + text
              + struct.pack("<I4s", len(data), b"BIN") + data)
    path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)


def write_input(path):
    if path.suffix == ".glb":
        write_glb(path)
    elif path.suffix == ".obj":
        path.write_text("".join([*("v {} {} {}\n".format(*corner) for corner in CORNERS),
                                 *(f"f {a + 1} {b + 1} {c + 1}\n" for a, b, c in SIDES)]))
    elif path.suffix == ".stl":
        path.write_bytes(struct.pack("<80xI", 4) + b"".join(
            struct.pack("<12x9f2x", *(x for n in side for x in CORNERS[n])) for side in SIDES))
    elif path.suffix in PLACE_FILES:
        path.write_text(PLACE_FILES[path.suffix])
    elif path.suffix == ".ply":
        path.write_text("".join([
            "ply\nformat ascii 1.0\nelement vertex 4\n",
            *(f"property float {axis}\n" for axis in "xyz"),
            "element face 4\nproperty list uchar int vertex_indices\nend_header\n",
            *("{} {} {}\n".format(*corner) for corner in CORNERS),
            *("3 {} {} {}\n".format(*side) for side in SIDES)]))
    else:
        save(path, samples.world(256))


def run_example(script, folder):
    """Runs it beside made-up files of the names that it reads."""
    kinds = "jpg|png|obj|glb|ply|stl|csv|txt|gpx|geojson|topojson"
    for name in re.findall(rf"(?<!poster )(?<=\s)[\w-]+\.(?:{kinds})\b", script):
        write_input(folder / name)
    for name in "faces", "photos", "skybox":
        samples.faces(folder / name, 32)
    # The program alone, or Eleventy would take the build's Markdown for pages.
    (folder / "build").mkdir()
    (folder / "build/litcube").symlink_to(PROGRAM)
    path = f"{PROGRAM.parent}:{NODE_MODULES / '.bin'}:{os.environ['PATH']}"
    done = subprocess.run(["sh", "-ec", script], cwd=folder, env=os.environ | {"PATH": path},
                          capture_output=True, text=True, check=False)
    assert done.returncode == 0, f"{script}\n{done.stderr}"


def example_with(words):
    return next(block for block in EXAMPLES.values() if words in block)


@pytest.mark.slow
@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_in_the_manual_runs(tmp_path, name):
    run_example(EXAMPLES[name], tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize("command", [name for name in commands() if name != "check"])
def test_the_examples_in_the_help_run(litcube, tmp_path, command):
    examples = re.findall(r"(?m)^  (litcube .*)", litcube.ok(command, "--help").stdout)
    assert examples
    run_example("\n".join(examples), tmp_path)


@pytest.mark.slow
def test_the_eleventy_recipe_includes_the_fragment_unchanged(tmp_path):
    run_example(example_with("_includes") + "eleventy --quiet", tmp_path)
    fragment = (tmp_path / "_includes/earth.html").read_text()
    assert fragment.strip() in (tmp_path / "_site/index.html").read_text()


def test_the_playground_recipe_parts_markup_from_styles(tmp_path):
    run_example(example_with("pen.css"), tmp_path)
    css, html = ((tmp_path / f"pen.{kind}").read_text() for kind in ("css", "html"))
    whole = (tmp_path / "demo.html").read_text()
    assert whole == f"<style>/*<![CDATA[*/\n{css}/*]]>*/</style>\n{html}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []
