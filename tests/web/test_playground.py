"""The playground, in real browsers."""

import json
import os
import re
import shutil
import subprocess
import zipfile

import pytest

from harness import ROOT, samples
from harness.commands import options, page_commands, write_inputs
from harness.compare import save
from harness.package import TARBALLS
from harness.playground import FOLDER, FRAME, Playground
from harness.program import PROGRAM

EXAMPLES = [picture.stem for picture in ROOT.glob("web/playground/examples/*.webp")]
TRACK = ('<gpx xmlns="http://www.topografix.com/GPX/1/1"><trk><trkseg><trkpt lat="46" lon="7"/>'
         '<trkpt lat="47" lon="9"/></trkseg></trk></gpx>')
SQUARE = json.dumps({"type": "Feature", "properties": {"name": "Plot", "yield": 3}, "geometry": {
    "type": "Polygon", "coordinates": [[[0, 0], [9, 0], [9, 9], [0, 9], [0, 0]]]}})


@pytest.fixture
def site(serve):
    return serve(FOLDER)


@pytest.fixture
def playground(chromium, site):
    """On a command that has nothing to make yet."""
    return Playground(chromium, site.url).open("#box")


def written(folder, name, text):
    (folder / name).write_text(text)
    return folder / name


def assert_its_command_line_agrees(playground, folder):
    page, line = playground.made(), playground.text("#line")
    done = subprocess.run(line, shell=True, cwd=folder, check=True, capture_output=True, text=True,
                          env=os.environ | {"PATH": f"{PROGRAM.parent}:{os.environ['PATH']}"})
    wanted = (folder / line.split()[-1]).read_bytes()
    assert (page.encode() == wanted, playground.text("#size")) == (True, f"{len(wanted):,} bytes")
    assert sorted(playground.texts("#summary li")) == sorted(
        line.removeprefix("litcube: ") for line in done.stderr.splitlines())
    assert "<script" not in page


def test_each_example_is_one_click_and_gives_the_native_bytes(playground, tmp_path):
    shutil.copytree(FOLDER / "examples", tmp_path, dirs_exist_ok=True)
    assert len(playground.texts("#examples a")) == len(EXAMPLES) >= 8
    for name in EXAMPLES:
        playground.click(f"#example-{name}")
        typed = playground.browser.run("return document.querySelector('#option-regions')?.value")
        written(tmp_path, "regions.csv", typed or "")
        assert_its_command_line_agrees(playground, tmp_path)
        assert (playground.unused(), playground.texts("#summary .warning")) == ([], []), name


def test_edits_give_the_native_bytes_and_outlast_a_reload(browser, site, tmp_path):
    playground = Playground(browser, site.url).open("#globe?texture-size=64")
    playground.fill("#option-pin", "48.86,2.35,L'été à \"Paris\" & $5!\nCape Town")
    playground.made()
    playground.fill("#option-background", "#402")
    assert_its_command_line_agrees(playground, tmp_path)
    assert browser.picture("#screen").std() > 20
    page = playground.made()
    address = browser.wait_for("location.hash.includes('402') && location.hash")
    assert playground.open(address).made() == page
    assert [path for path in site.requests if not (FOLDER / path[1:]).exists()] == []


@pytest.mark.parametrize("example, option, value", [
    ("earth", "yaw", "40"), ("dots", "land-color", "#f80"), ("book", "background", "#402"),
    ("lighthouse", "yaw", "40"), ("lake", "pitch", "30")])
def test_a_pose_or_a_colour_shows_before_its_page_is_made(playground, example, option, value):
    def picture():
        playground.browser.run(f"for (const a of {FRAME}.contentDocument.getAnimations())"
                               "if (a.effect.getTiming().iterations === Infinity)"
                               "{ a.pause(); a.currentTime = 0 }")
        return playground.browser.picture("#device")

    playground.click(f"#example-{example}")
    playground.made()
    before = picture()
    playground.browser.run("""const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (job) { window.go = () => post.call(this, job) }""")
    playground.fill(f"#option-{option}", value)
    sketched = picture()
    playground.browser.wait_for("window.go && (go(), true)")
    playground.made()
    after = picture()
    assert abs(sketched - after).mean() < abs(before - after).mean() / 2


def test_a_second_run_takes_its_pictures_from_the_first(script, project):
    save(project / "map.png", samples.world(64))
    kept, is_same = script("""
        const from = (name) => import(`./node_modules/litcube/${name}.js`);
        const [{ run }, { compile }] = await Promise.all(['run', 'node'].map(from));
        const memo = new Map(), kept = [], pages = [];
        const inputs = [{ name: 'map.png', data: fs.readFileSync('map.png') }];
        const platform = { module: await compile(), threads: 0, memo: {
          get: (key) => memo.get(key),
          set(key, bytes) { memo.set(key, bytes); kept.at(-1).push(key) } } };
        for (const yaw of [10, 20, 10]) {
          kept.push([]);
          pages.push((await run(platform, { command: 'pano', inputs, options: { yaw } }, {})).page);
        }
        return [kept.map((keys) => keys.map((key) => key.split(' ')[0])), pages[0] === pages[2]]""")
    assert (["decode" in steps for steps in kept], kept[2], is_same) == (
        [True, False, False], [], True)


@pytest.mark.parametrize("name, text, wanted", [
    ("towns.csv", "name,lat,lon\nHere,10,20\n", "globe --pins towns.csv"),
    ("wealth.csv", "Country;GDP\nKenya;3\nPeru;4\n", "globe --regions wealth.csv"),
    ("visited.txt", "Kenya\nUK\nCôte d'Ivoire\n", "globe --regions visited.txt"),
    ("stops.txt", "Lisbon\nSingapore\nOslo\n", "globe --pins stops.txt"),
    ("flights.tsv", "from\tto\nOslo\tTokyo\n", "globe --route flights.tsv"),
    ("walk.gpx", TRACK, "globe --route walk.gpx"),
    ("plots.geojson", SQUARE, "globe --shapes plots.geojson"),
    ("front.html", "<h1>Hello</h1>", "box front.html")], ids=lambda value: value[:12])
def test_a_dropped_file_goes_where_it_belongs(playground, tmp_path, name, text, wanted):
    playground.drop(written(tmp_path, name, text))
    assert playground.text("#line").startswith(f"litcube {wanted} ")
    assert playground.unused() == []
    assert playground.wait() == ""


@pytest.mark.parametrize("text", [
    'city,tea\n"Paris, France",3\n', "city;tea\nOslo;1,5\nRome;1,234,567\n",
    ",city,tea\n0,Oslo,3\n", "Tea by city,,\ncity,tea,\nOslo,3,\n"
], ids=["quotes", "semicolons", "index", "title"])
def test_a_table_s_columns_are_its_header_s(playground, tmp_path, text):
    playground.open("#globe?style=dots").drop(written(tmp_path, "tea.csv", text))
    assert playground.texts("#option-size-by option")[1:] == ["city", "tea"]


def test_a_table_beside_shapes_holds_their_values(playground, tmp_path):
    playground.drop(written(tmp_path, "rent.csv", "name,rent\nPlot,3\n"),
                    written(tmp_path, "plots.geojson", SQUARE))
    assert "--regions rent.csv --shapes plots.geojson" in playground.text("#line")
    assert playground.wait() == ""


def test_pasted_cells_become_a_table_whose_columns_are_offered(playground):
    playground.paste("body", "country\tTea, kg\nKenya\t3\nPeru\t4\n")
    assert playground.texts("#option-color-by option")[1:] == ["country", "Tea, kg"]
    playground.fill("#option-color-by", "Tea, kg")
    assert "litcube-legend" in playground.made()


@pytest.mark.parametrize("before, notice", [(None, "drop the model"), ("ship.fbx", "export it")])
def test_a_material_waits_for_its_model(playground, tmp_path, before, notice):
    write_inputs(tmp_path)
    if before:
        playground.drop(written(tmp_path, before, "Kaydara FBX Binary"))
    playground.drop(tmp_path / "model.mtl")
    assert notice in playground.wait()
    playground.drop(tmp_path / "map.png")
    playground.drop(tmp_path / "model.obj")
    assert playground.texts("#files span") == ["model.mtl", "map.png", "model.obj"]
    assert_its_command_line_agrees(playground, tmp_path)


def test_a_picture_after_a_model_is_its_texture_only_if_it_names_it(playground, tmp_path):
    write_inputs(tmp_path)
    playground.drop(tmp_path / "model.obj")
    playground.wait()
    assert "model.mtl (drop it here too)" in playground.text("#summary .warning")
    for name in "map.png", "model.mtl":
        playground.drop(tmp_path / name)
    assert (playground.unused(), playground.texts("#summary .warning")) == ([], [])
    playground.drop(save(tmp_path / "cover.png", samples.pattern(120, 180)))
    assert playground.text("#line") == "litcube box cover.png --output box.html"


@pytest.mark.parametrize("example, name, wanted", [
    ("trip", "towns.csv", "globe --route pins --pins towns.csv --output"),
    ("trip", "walk.gpx", "globe --route walk.gpx --output"),
    ("visited", "towns.csv", "globe --pins towns.csv --output"),
    ("dots", "map.png", "globe map.png --pin"),
    ("lighthouse", "model.obj", "model model.obj --background")])
def test_an_example_gives_way_to_the_reader_s_file(playground, tmp_path, example, name, wanted):
    write_inputs(tmp_path)
    written(tmp_path, "towns.csv", "city\nOslo\nRome\n")
    written(tmp_path, "walk.gpx", TRACK)
    playground.click(f"#example-{example}")
    playground.drop(tmp_path / name)
    assert playground.wait() == ""
    assert playground.text("#line").startswith(f"litcube {wanted} ")


def test_a_guessed_column_can_be_turned_off(playground, tmp_path):
    playground.open("#globe?style=dots").drop(
        written(tmp_path, "towns.csv", "name,lat,lon\nSecret,10,20\n"))
    assert "Secret" in playground.made()
    assert playground.texts("#option-label-column option") == ["auto", "name", "lat", "lon", "none"]
    playground.fill("#option-label-column", "none")
    assert "Secret" not in playground.made()


def test_a_zip_of_two_models(playground, tmp_path):
    write_inputs(tmp_path)
    with zipfile.ZipFile(tmp_path / "pack.zip", "w", zipfile.ZIP_DEFLATED) as pack:
        for name in "model.obj", "model.mtl", "map.png":
            pack.write(tmp_path / name, f"pack/{name}")
        pack.write(tmp_path / "model.obj", "pack/twin.obj", zipfile.ZIP_STORED)
        for name in "pack/licence.txt", "__MACOSX/pack/._model.obj":
            pack.writestr(name, "Not a model")
        pack.extractall(tmp_path)
    playground.drop(tmp_path / "pack.zip")
    assert playground.unused() == ["pack/twin.obj", "pack/licence.txt"]
    playground.fill("#option-pin", "0,0,0,Of the first")
    playground.fill("#model", "pack/twin.obj")
    assert playground.text("#line") == "litcube model pack/twin.obj --output model.html"
    assert_its_command_line_agrees(playground, tmp_path)
    playground.click("#clear")
    assert playground.texts("#files li") == []


def test_of_several_sets_of_faces_the_largest_colours_show(playground, tmp_path):
    with zipfile.ZipFile(tmp_path / "moon.zip", "w") as pack:
        for folder, side in ("heights", 48), ("low", 8), ("high", 32):
            samples.faces(tmp_path / folder, side)
            for face in sorted((tmp_path / folder).iterdir()):
                pack.write(face, f"{folder}/{face.name}")
    playground.click("#command-pano")
    playground.drop(tmp_path / "moon.zip")
    assert playground.text("#line").startswith("litcube pano high/ ")
    assert len(playground.unused()) == 12
    assert_its_command_line_agrees(playground, tmp_path)


@pytest.mark.parametrize("names, wanted", [
    ("nightmap daymap clouds", "globe daymap.png --night-map nightmap.png --cloud-map clouds.png"),
    ("night dusk", "pano dusk.png")])
def test_several_maps_make_a_globe_or_one_panorama(playground, tmp_path, names, wanted):
    playground.drop(*(save(tmp_path / f"{name}.png", samples.world(64)) for name in names.split()))
    assert playground.text("#line").startswith(f"litcube {wanted} --output")
    assert playground.wait() == ""


def test_an_error_shows_the_option_that_it_names(playground, tmp_path):
    (tmp_path / "old.csv").write_text("lat,lon,name\n1,2,Tromsø\n", "windows-1252")
    playground.drop(tmp_path / "old.csv")
    assert "--encoding" in playground.wait()
    assert playground.browser.run(
        "return document.querySelector('#option-encoding').checkVisibility()")


def test_files_that_cannot_be_used_say_why(playground, tmp_path):
    playground.drop(written(tmp_path, "cut.zip", "PK\3\4" + "x" * 99), is_taken=False)
    playground.browser.wait_for("/cut.zip is damaged/.test(document.body.textContent)")
    playground.drop(written(tmp_path, "ship.fbx", "Kaydara FBX Binary  \0"))
    assert playground.text("#line").startswith("litcube model ship.fbx")
    assert "export it as .glb" in playground.wait()


def test_a_reload_asks_for_the_reader_s_file_and_keeps_its_options(playground, tmp_path):
    cover = save(tmp_path / "my cover.png", samples.pattern(120, 180))
    playground.drop(cover)
    playground.fill("#option-caption", "Mine")
    page = playground.made()
    playground.open(playground.browser.wait_for("location.hash.includes('Mine') && location.hash"))
    assert "my cover.png" in playground.wait()
    playground.drop(cover)
    assert playground.made() == page


def test_a_link_in_the_preview_leaves_it_there(browser, site):
    playground = Playground(browser, site.url).open("#lesson?texture-size=16")
    playground.made()
    target = browser.run(f"""const link = {FRAME}.contentDocument.querySelector('nav a');
                             link.click(); return link.hash""")
    browser.wait_for(f"'#' + {FRAME}.contentDocument.querySelector(':target')?.id === arguments[0]",
                     target)
    playground.open("#cube?texture-size=16&pin=0,0,Home,../home/").made()
    browser.run(f"{FRAME}.contentDocument.querySelector('a[href]').click()")
    browser.settle(0.2)
    assert browser.run(f"return {FRAME}.contentDocument.querySelector('.litcube') !== null")


def test_every_command_and_option_has_a_control(playground):
    for command in set(page_commands()) - {"mesh"}:
        shown = playground.open(f"#{command}").browser.run(
            "return [...document.querySelectorAll('.option > label')]"
            ".map(label => label.control.id.replace('option', '-'))")
        assert {option.name for option in options(command)} - set(shown) <= {
            "--output", "--poster", "--asset-url", "--texture-folder", "--jobs", "--quiet",
            "--explain"}


def test_an_error_stays_with_its_subject(playground, litcube):
    assert f"litcube: {playground.open('#cube?yaw=left').wait()}\n" == litcube.fails(
        2, "cube", "--yaw=left")
    playground.click("#command-box")
    assert playground.wait().startswith("Drop ")


def test_the_keyboard_downloads_and_copies_a_step(playground, chromium, litcube, tmp_path):
    chromium.devtools("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(tmp_path))
    chromium.devtools("Browser.grantPermissions",
                      permissions=["clipboardReadWrite", "clipboardSanitizedWrite"])
    page = playground.open("#lesson?texture-size=16").made()
    steps = playground.texts("#fragment-step option")
    assert steps == playground.texts("#option-step option")[1:]
    assert set(steps) <= set(re.findall(r'id="([\w-]+)"', page))
    chromium.run("document.querySelector('#widths :checked').focus()")
    chromium.keys("Right", "Tab", "Down", "Tab", "Enter", "Tab", "Enter")
    assert chromium.run(f"return {FRAME}.contentWindow.innerWidth") == 390
    chromium.wait_for("document.querySelector('#copy-fragment').textContent === 'Copied'")
    assert chromium.run("return navigator.clipboard.readText()") == litcube.ok(
        "lesson", "--texture-size=16", "--embed=fragment", f"--step={steps[1]}").stdout
    assert (tmp_path / "lesson.html").read_text() == page


def test_a_long_run_shows_progress_and_gives_way(playground, tmp_path):
    playground.open("#globe?max-bytes=90k")
    playground.browser.wait_for("document.querySelector('#size').textContent.includes('%')")
    playground.click("#command-cube")
    assert_its_command_line_agrees(playground, tmp_path)


def test_the_package_is_offered(playground):
    name = playground.text("#tarball")
    assert (FOLDER / name).read_bytes() == TARBALLS[-1].read_bytes()
    assert playground.text("#install").endswith(f" ./{name}")


@pytest.mark.parametrize("window", [(1366, 625), (360, 740)])
def test_it_fits_and_is_accessible(playground, chromium, window):
    chromium.device(*window)
    playground.click("#example-book")
    playground.made()
    in_sight = chromium.run("return [...document.querySelectorAll('form > .option > label')]"
                            ".filter(label => label.getBoundingClientRect().bottom < innerHeight)"
                            ".length")
    assert in_sight >= 6 or window[0] < 860
    chromium.run(f"{FRAME}.remove();"
                 "document.querySelectorAll('details').forEach(d => d.open = true)")
    assert chromium.run("return document.documentElement.scrollWidth") <= window[0]
    assert chromium.accessibility_violations() == []
    assert chromium.console() == []
