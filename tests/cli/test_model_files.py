"""A model file as people really save it gives the clean file's page, or a clear message."""

import re
import struct

import pytest

from harness import samples
from harness.compare import save

OBJ = """mtllib m.mtl
v 0 0 0
v 1 0 0
v 0.5 0.8660254 0
v 0.5 0.25 -1
vt 0 0
vt 1 0
vt 0.5 1
usemtl picture
f 1/1 2/2 3/3
usemtl glass
f 2 4 3
f 4 1 3
"""
MTL = """newmtl picture
map_Kd a.png
newmtl glass
Kd 1 0.2 0
d 0.75
"""


def swap(old, new):
    return lambda text: text.replace(old, new)


SPELLINGS = {
    "two numbers": swap("0.8660254 0", "0.8660254"),
    "normals": swap("f 2 4 3", "vn 0 0 1\nf 2//1 4//1 3//1"),
    "all three indices": swap("f 1/1 2/2 3/3", "vn 0 0 1\nf 1/1/1 2/2/1 3/3/1"),
    "negative indices": swap("1/1 2/2 3/3", "-4/-3 -3/-2 -2/-1"),
    "CRLF": swap("\n", "\r\n"),
    "byte-order mark": lambda text: "\ufeff" + text,
    "continuation": swap(" 0", " \\\n0"),
    "tabs": swap(" ", "\t"),
    "trailing spaces": swap("\n", "  \n"),
    "no last newline": str.rstrip,
    "comments": swap("\n", " # said\n\n# more\n"),
    "capitals": str.upper,
    "lower case": str.lower,
    "two libraries": swap("m.mtl", "gone.mtl m.mtl"),
    "Windows path": swap("a.png", "E:\\My Art\\A.PNG"),
    "idle options": swap("a.png", "-s 1 1 -o 0 0 0 -clamp off a.png"),
    "Tr": swap("d 0.75", "Tr 0.25"),
    "zero area": swap("f 4 1 3", "f 4 1 3\nf 1 1 2"),
}


@pytest.fixture
def write(tmp_path):
    """write(change) puts the model in a folder other than the one that litcube runs in."""
    folder = tmp_path / "art"
    folder.mkdir()
    save(folder / "a.png", samples.pattern(16, 16))

    def write_model(change=str):
        (folder / "m.obj").write_bytes(change(OBJ).encode())
        (folder / "m.mtl").write_bytes(change(MTL).encode())
        return "art/m.obj"

    return write_model


@pytest.mark.parametrize("name", SPELLINGS)
def test_each_spelling_gives_the_clean_page(litcube, write, name):
    change = SPELLINGS[name]
    assert change(OBJ) + change(MTL) != OBJ + MTL
    assert litcube.ok("mesh", write()).stdout == litcube.ok("mesh", write(change)).stdout


@pytest.mark.parametrize("change", [swap("d 0.75", "d 1"), swap("a.png", "-s 3 3 a.png")])
def test_another_material_gives_another_page(litcube, write, change):
    assert litcube.ok("mesh", write()).stdout != litcube.ok("mesh", write(change)).stdout


def test_every_format_gives_one_page(litcube, tmp_path):
    points = "0 0 0\n1 0 0\n0 1 0.5\n"
    (tmp_path / "m.obj").write_text(re.sub(r"(?m)^(?=.)", "v ", points) + "f 1 2 3\n")
    (tmp_path / "m.stl").write_bytes(
        struct.pack("<80xI12x9f2x", 1, *map(float, points.split())))
    (tmp_path / "m.ply").write_text(
        "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\n"
        "property float z\nelement face 1\nproperty list uchar int vertex_indices\nend_header\n"
        f"{points}3 0 1 2\n")
    pages = {litcube.ok("mesh", f"m.{kind}").stdout for kind in ("obj", "stl", "ply")}
    assert len(pages) == 1


def test_the_summary_lists_each_file_and_what_was_dropped(litcube, write):
    summary = litcube.ok("mesh", write(SPELLINGS["zero area"]), "-o", "m.html").stderr
    for part in "art/m.obj", "art/m.mtl", "art/a.png", "dropped 1 face with no area":
        assert part in summary


@pytest.mark.parametrize("name", ["m.mtl", "a.png"])
def test_a_missing_file_is_a_warning(litcube, write, name):
    done = litcube.ok("mesh", write(swap(name, f"gone-{name}")))
    assert re.search(f"warning: .*gone-{name}", done.stderr)


def test_a_sliver_is_drawn_with_real_numbers(litcube, tmp_path):
    (tmp_path / "m.obj").write_text("v 0 0 0\nv 1000 0 0\nv 500 1 0\nf 1 2 3\n")
    done = litcube.ok("mesh", "m.obj")
    assert "m.obj: 1 triangle" in done.stderr
    assert not re.search(r"\b(nan|inf)\b", done.stdout, re.I)


@pytest.mark.parametrize(("change", "message"), [
    (swap("v 1 0 0", "v 1 O 0"), 'art/m.obj:3: "O" is not a number'),
    (swap("f 2 4 3", "f 2 5 3"), "art/m.obj:12: vertex 5 is out of range"),
    (swap("0.2 ", "0,2 "), "art/m.mtl:4: "),
    (swap("a.png", "m.obj"), "art/m.mtl:2: art/m.obj: "),
])
def test_an_error_names_its_line_and_keeps_the_old_page(litcube, write, change, message):
    page = litcube.make("m.html", "mesh", write())
    before = page.read_bytes()
    assert message in litcube.fails(1, "mesh", write(change), "-o", page)
    assert page.read_bytes() == before


def test_no_output_replaces_a_texture(litcube, write, tmp_path):
    before = (tmp_path / "art/a.png").read_bytes()
    assert litcube("mesh", write(), "--poster", "art/a.png").returncode != 0
    assert (tmp_path / "art/a.png").read_bytes() == before


def test_a_face_past_the_limit_is_refused(litcube, tmp_path):
    (tmp_path / "m.obj").write_text("v 0 0 0\nf" + " 1" * 10_000_003)
    assert "m.obj:2: the model is over the limit" in litcube.fails(1, "mesh", "m.obj")


def test_a_sheet_seen_only_from_behind_names_the_option_that_shows_it(litcube, tmp_path):
    (tmp_path / "m.obj").write_text("v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n")
    assert re.search("warning: .*from behind.*--double-sided", litcube.ok("mesh", "m.obj").stderr)
    assert "warning" not in litcube.ok("mesh", "m.obj", "--double-sided").stderr


def test_the_option_that_a_strays_warning_names_gives_the_clean_page(litcube, write):
    clean = litcube.ok("mesh", write()).stdout
    model = write(swap("f 4 1 3", "f 4 1 3\nv 900 0 0\nv 900 .1 0\nv 900 0 .1\nf 5 6 7"))
    assert re.search("warning: .*stray.*--drop-strays", litcube.ok("mesh", model).stderr)
    assert litcube.ok("mesh", model, "--drop-strays").stdout == clean
