"""The playground, in real browsers."""

import base64
import os
import subprocess
import time

import pytest

from harness import samples
from harness.commands import options, page_commands, write_inputs
from harness.compare import save
from harness.program import PROGRAM

pytestmark = pytest.mark.engines("chromium", "firefox")
FRAME = "document.querySelector('iframe')"


@pytest.fixture
def site(serve):
    return serve(PROGRAM.parent / "playground")


def made(browser):
    """The page, once the work is done."""
    deadline = time.monotonic() + 180
    while not browser.run("return document.querySelector('#progress').hidden"):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    assert text(browser, "#notice") == ""
    return browser.run(f"return {FRAME}.srcdoc")


def text(browser, selector):
    return browser.run("return document.querySelector(arguments[0]).textContent", selector)


def fill(browser, option, value):
    browser.run("const field = document.querySelector(arguments[0]); field.value = arguments[1];"
                "for (const type of ['input', 'change']) field.dispatchEvent(new Event(type))",
                f"#option-{option}", value)


def drop(browser, *paths):
    browser.run("""
        const dataTransfer = new DataTransfer();
        for (const [name, data] of arguments[0]) dataTransfer.items.add(
            new File([Uint8Array.from(atob(data), c => c.charCodeAt(0))], name));
        document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true}))""",
                [[path.name, base64.b64encode(path.read_bytes()).decode()] for path in paths])
    browser.wait_for("document.querySelector('#line').textContent.includes(arguments[0])",
                     paths[0].name)


def assert_its_command_line_agrees(browser, folder):
    page, line = made(browser), text(browser, "#line").removeprefix("npx ")
    done = subprocess.run(line, shell=True, cwd=folder, check=True, capture_output=True, text=True,
                          env=os.environ | {"PATH": f"{PROGRAM.parent}:{os.environ['PATH']}"})
    wanted = (folder / line.split()[-1]).read_bytes()
    assert (page.encode() == wanted, text(browser, "#size")) == (True, f"{len(wanted):,} bytes")
    assert text(browser, "#summary") == done.stderr.replace("litcube: ", "").replace("\n", "")
    assert "<script" not in page


def test_a_globe_with_a_pin(browser, site, tmp_path):
    browser.open(site.url)
    fill(browser, "pin", "48.86,2.35,L'été à \"Paris\" for $5!\n-33.9,18.4,Cape Town")
    assert_its_command_line_agrees(browser, tmp_path)
    pins = f"{FRAME}.contentDocument.querySelectorAll('.litcube-pin')"
    assert browser.run(f"return {pins}.length") == 2
    assert browser.picture("#screen").std() > 20


def test_a_box_from_a_dropped_picture(browser, site, tmp_path):
    browser.open(site.url)
    drop(browser, save(tmp_path / "my cover.png", samples.pattern(120, 180)))
    assert text(browser, "#line").startswith("npx litcube box ")
    assert_its_command_line_agrees(browser, tmp_path)
    assert browser.picture("#screen").std() > 20
    assert [path for path in site.requests
            if not (PROGRAM.parent / "playground" / path[1:]).exists()] == []


def test_a_model_with_its_files(chromium, site, tmp_path):
    write_inputs(tmp_path)
    chromium.open(site.url)
    drop(chromium, *(tmp_path / name for name in ("model.obj", "model.mtl", "map.png")))
    assert_its_command_line_agrees(chromium, tmp_path)


def test_every_command_and_option_has_a_control(chromium, site):
    chromium.open(site.url)
    for command in page_commands():
        chromium.click(f"label:has(#command-{command})")
        shown = chromium.run("return [...document.querySelectorAll('.option > label')]"
                             ".map(label => label.control.id.replace('option', '-'))")
        assert {option.name for option in options(command)} - set(shown) <= {
            "--output", "--poster", "--asset-url", "--jobs", "--quiet"}


def test_an_error_is_shown_until_it_is_mended(chromium, site, litcube):
    chromium.open(site.url)
    chromium.click("label:has(#command-cube)")
    fill(chromium, "yaw", "left")
    message = chromium.wait_for("document.querySelector('#notice.is-error')?.textContent")
    assert f"litcube: {message}\n" == litcube.fails(2, "cube", "--yaw=left")
    chromium.click("#reset")
    assert made(chromium).startswith("<!DOCTYPE")


def test_the_keyboard_downloads_and_copies(chromium, site, litcube, tmp_path):
    chromium.devtools("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(tmp_path))
    chromium.devtools("Browser.grantPermissions",
                      permissions=["clipboardReadWrite", "clipboardSanitizedWrite"])
    chromium.open(site.url)
    chromium.keys("Tab", "Tab", "Tab", "Right", "Right", "Right", "Right")
    page = made(chromium)
    chromium.run("document.querySelector('#widths :checked').focus()")
    chromium.keys("Right", "Tab", "Enter", "Tab", "Enter")
    assert chromium.run(f"return {FRAME}.contentWindow.innerWidth") == 390
    chromium.wait_for("document.querySelector('#copy-fragment').textContent === 'Copied'")
    copied = chromium.run("return navigator.clipboard.readText()")
    assert copied == litcube.ok("cube", "--embed=fragment").stdout
    assert (tmp_path / "cube.html").read_text() == page


def test_a_long_run_shows_progress_and_gives_way(chromium, site, tmp_path):
    chromium.open(site.url)
    fill(chromium, "max-bytes", "90k")
    chromium.wait_for("document.querySelector('#progress:not([hidden])')?.position >= 0")
    chromium.click("label:has(#command-cube)")
    assert_its_command_line_agrees(chromium, tmp_path)


@pytest.mark.parametrize("window", [(1280, 800), (360, 740)])
def test_it_fits_and_is_accessible(chromium, site, window):
    chromium.device(*window)
    chromium.open(site.url)
    made(chromium)
    chromium.run(f"{FRAME}.remove();"
                 "document.querySelectorAll('details').forEach(d => d.open = true)")
    assert chromium.run("return document.documentElement.scrollWidth") <= window[0]
    assert chromium.accessibility_violations() == []
    assert chromium.console() == []
