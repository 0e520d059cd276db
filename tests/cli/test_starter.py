"""--embed starter: a document that is short enough to read."""

import re

import pytest

from harness import samples
from harness.compare import save


@pytest.mark.parametrize("line", [
    "cube", "cube --motion=spin,scroll --spin=2turn,1turn,1turn --order=yxz --light-spin=90,20",
    "cube --specular-model=blinn --motion=still --caption=Hello --stage=full",
    "box a.png --motion=spin,scroll-x",
    "box a.png --preset=book --motion=scroll --light-spin=9,9 --light-motion=time --credit=Me"])
def test_a_starter_is_short_and_has_its_pictures_last(litcube, tmp_path, line):
    save(tmp_path / "a.png", samples.pattern(64, 64)[:, :40])
    page = litcube.ok(*line.split(), "--embed=starter", "--texture-size=16").stdout
    lines = re.sub(r".*base64,.*", "PICTURE", page).splitlines()
    assert len(lines) <= 120 and max(map(len, lines)) <= 110
    assert set(lines[lines.index("PICTURE"):lines.index("/*]]>*/</style>")]) == {"PICTURE"}
    assert all(word in page for word in ("@property", "sin(", "pow(", "--n-dot-l"))
    assert set(re.findall(r"--lc-([\w-]+)", page)) == {
        "yaw", "pitch", "roll", "light-azimuth", "light-elevation", "ambient", "diffuse",
        "specular", "shininess"}


@pytest.mark.parametrize("command", ["cube", "box"])
def test_a_plain_starter_has_no_pictures_and_is_under_5_kb(litcube, command):
    page = litcube.as_shipped.ok(command, "--fill=coral", "--embed=starter").stdout
    assert "url(" not in page and "#ff7f50" in page and len(page.encode()) < 5000


def test_a_starter_s_words_stay_text(litcube):
    page = litcube.ok("cube", "--embed=starter", "--texture-size=2", "--alt=<b>$sheet").stdout
    assert "<b>" not in page and page.count("$sheet") == 2


def test_a_starter_in_a_folder_has_a_sheet_to_edit(litcube):
    folder = litcube.make("site/", "cube", "--embed=starter", "--texture-size=8")
    assert "<style" not in (folder / "index.html").read_text()
    pictures = re.findall(r"url\((.*?)\)", (folder / "starter.css").read_text())
    assert len(pictures) == 6 and all((folder / name).exists() for name in pictures)


@pytest.mark.parametrize("option", ["--preset=planet", "--normals=globe", "--lighting=fixed",
                                    "--light-distance=900", "--pin=1,2,Here", "--sky=stars"])
def test_what_a_starter_cannot_show_is_refused(litcube, option):
    assert "--embed starter" in litcube.fails(2, "cube", "--embed=starter", "--texture-size=8",
                                              option)
