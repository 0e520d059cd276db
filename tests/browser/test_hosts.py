"""Fragments and inline output in the pages that people paste them into."""

import re
import subprocess
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from harness import NODE_MODULES, ROOT, reference, reference_light
from harness.compare import MAGENTA, STILL, assert_matches, difference
from harness.pose import pose_of, spins, turn
from harness.program import PROGRAM
from harness.reference import Light, View

VIEW = View(25, -18, stage=(420, 320), size=160)
FLAGS = (f"--background={MAGENTA}", *VIEW.flags())
AWKWARD = "{{ a }} {% b %} {# c #} {{< d >}} <b>*Tom*</b> & \"Jo's\"\n\n    `end`"
PAGE = ('<!DOCTYPE html><html lang="en" {}><meta charset="utf-8"><title>Post</title>'
        '<meta name="viewport" content="width=device-width">{}<main id="post">{}</main>')
THEME = """<style>
* { box-sizing: border-box; transition: all 3s } body { margin: 0; font: 18px/1.7 serif }
img { max-width: 100% !important; margin: 2em; display: block !important; border: 4px solid }
#post div div, #post figure { margin: 1em; padding: 9px; border: 2px solid; max-width: 90% }
#post div div { background: olive; overflow: hidden; border-radius: 30px }
#post label, #post input { display: block; width: 300px } figcaption::before { content: "Fig" }
[hidden] { display: none !important }
@keyframes rotate { to { opacity: 0 } } @keyframes spin { to { transform: rotate(360deg) } }
@property --x { syntax: "<color>"; inherits: true; initial-value: red }
</style>"""


@pytest.fixture
def fragment(litcube, faces):
    def make(*flags, embed="fragment"):
        return litcube.ok("cube", faces[0], f"--embed={embed}", *FLAGS, *flags).stdout
    return make


@pytest.fixture
def post(tmp_path):
    def write(body, head="", attributes=""):
        (tmp_path / "post.html").write_text(PAGE.format(attributes, head, body))
        return tmp_path / "post.html"
    return write


def assert_shows(browser, faces, view=VIEW, index=0):
    assert_matches(browser.picture(index=index), *reference.cube(faces[1], view, Light()))


def tool(*command, text=None, cwd=None):
    return subprocess.run(command, input=text, cwd=cwd, capture_output=True, text=True,
                          check=True).stdout


def through_cmark(text, _):
    return tool("cmark", "--unsafe", "--smart", text=f"Before\n\n{text}\nAfter")


def through_nunjucks(text, _):
    return tool("node", "-e", "process.stdout.write(require('nunjucks').renderString("
                "fs.readFileSync(0, 'utf8'), {}))", text=text, cwd=NODE_MODULES.parent)


def through_lightningcss(text, _):
    return re.sub(r"(?s)(?<=<style>).*(?=</style>)", lambda css: tool(
        "node", "-e", "process.stdout.write(require('lightningcss').transform("
        "{code: fs.readFileSync(0), minify: true}).code)", text=css[0], cwd=NODE_MODULES.parent),
        text)


def through_hugo(text, folder):
    for name, content in {"config.toml": "[markup.goldmark.renderer]\nunsafe = true",
                          "layouts/index.html": "{{ .Content }}",
                          "content/_index.md": f"---\ntitle: Post\n---\n{text}"}.items():
        (folder / "site" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "site" / name).write_text(content)
    tool("hugo", "--minify", "--quiet", cwd=folder / "site")
    return (folder / "site/public/index.html").read_text()


def through_eleventy(text, folder):
    (folder / "site").mkdir()
    (folder / "site/index.md").write_text(f"Before\n\n{text}\nAfter")
    tool(NODE_MODULES / ".bin/eleventy", "--quiet", cwd=folder / "site")
    return (folder / "site/_site/index.html").read_text()


@pytest.mark.parametrize("build", [through_cmark, through_nunjucks, through_lightningcss,
                                   through_hugo, through_eleventy])
def test_it_survives_a_site_s_tools(fragment, post, faces, tmp_path, browser, build):
    text = fragment("--motion=spin,scroll-x", f"--alt={AWKWARD}", f"--caption={AWKWARD}")
    browser.open(post(build(text, tmp_path)))
    assert spins(browser)
    browser.seek(0)
    assert_shows(browser, faces)
    alt, caption = browser.run("return [document.querySelector('.litcube-stage').ariaLabel,"
                               "document.querySelector('figcaption').textContent]")
    assert alt.split() == caption.split() == AWKWARD.split()
    browser.wheel(120, 0)
    assert turn(VIEW.yaw, pose_of(browser).yaw) < -10


@pytest.mark.parametrize("embed, motion", [("fragment", "scroll-x"), ("inline", "still")])
def test_a_theme_does_not_leak_in(fragment, post, faces, browser, embed, motion):
    text = re.sub("<img[^>]*>", r'<a href="#"><picture>\g<0></picture></a>',
                  fragment(f"--motion={motion}", embed=embed))
    browser.open(post(text, THEME, 'dir="rtl"'))
    assert_shows(browser, faces)
    assert browser.run("return document.querySelector('img').getClientRects().length") == 0


def test_nothing_leaks_out(fragment, post, chromium):
    host = ("<div class='lc-face'><figure><b><i>Text</i></b></figure>"
            "<form><label><input></label></form></div>")
    styles = ("return [document.documentElement, document.body,"
              "...document.querySelectorAll('.lc-face, .lc-face *')].map(e => {"
              "const s = getComputedStyle(e); return [...s].filter(p => !/^--|height|size|origin/"
              ".test(p)).map(p => s.getPropertyValue(p)).join()})")
    chromium.open(post(host))
    alone = chromium.run(styles)
    chromium.open(post(host + fragment()))
    assert chromium.run(styles) == alone


def test_scenes_in_one_post_keep_to_themselves(fragment, post, faces, browser):
    other = replace(VIEW, yaw=-60, size=120, order="yxz")
    twice = fragment()
    browser.open(post(twice + twice + fragment(*other.flags()),
                      THEME + "<style>main { display: flex; flex-wrap: wrap }</style>"))
    browser.click("input[type=checkbox]", 0)
    assert [spins(browser, 0), spins(browser, 1)] == [False, True]
    browser.seek(0)
    for index, view in enumerate([VIEW, VIEW, other]):
        assert_shows(browser, faces, view, index)


def test_a_host_s_style_sheet_sets_and_animates_the_hooks(fragment, post, faces, browser):
    browser.open(post(fragment("--motion=still"), """<style>
        .litcube { --lc-pitch: 30deg; animation: sway 10s linear }
        @keyframes sway { from { --lc-yaw: 0deg } to { --lc-yaw: 100deg } }</style>"""))
    browser.seek(7)
    assert_shows(browser, faces, replace(VIEW, yaw=70, pitch=30))


@pytest.mark.parametrize("flags, page", [
    ((), "/blog/post/index.html"),
    (("--embed=fragment", "--asset-url=/blog/post"), "/post.html")])
def test_a_folder_runs_under_a_strict_policy(litcube, faces, post, serve, tmp_path, browser, flags,
                                             page):
    folder = litcube.make("blog/post/", "cube", faces[0], *FLAGS, "--normals=globe", *flags)
    post((folder / "index.html").read_text())
    browser.open(serve(tmp_path, {"Content-Security-Policy": "default-src 'self'"}).url + page)
    browser.seek(0)
    assert_matches(browser.picture(), *reference.cube(faces[1], VIEW, Light(), globe=True))
    if browser.engine == "chromium":
        assert [line for line in browser.console() if "favicon" not in line] == []


@pytest.mark.parametrize("embed", ["fragment", "inline"])
def test_without_styles_one_picture_remains(fragment, post, faces, browser, embed):
    text = fragment("--alt=A die", embed=embed)
    browser.open(post(re.sub(r'(?s)<style>.*</style>| style="[^"]*"', "", text)))
    assert browser.run("return [...document.images].map(image => image.alt)") == ["A die"]
    assert browser.run("return document.body.innerText.trim()") == ""
    assert_matches(browser.picture("img"), *reference.cube(faces[1], VIEW, Light()), max_error=4)


def test_it_reserves_its_height(litcube, faces, chromium):
    folder = litcube.make("site/", "cube", faces[0], "--embed=fragment")
    chromium.open(folder)
    loaded = chromium.box(".litcube")
    for picture in folder.glob("*.webp"):
        picture.unlink()
    (folder / "index.html").rename(folder / "bare.html")
    chromium.open(folder / "bare.html")
    assert chromium.box(".litcube") == loaded


def assert_shows_scaled(browser, faces, **how):
    picture = browser.picture()
    scale = picture.shape[1] / VIEW.stage[0]
    view = replace(VIEW, size=VIEW.size * scale, perspective=VIEW.perspective * scale,
                   stage=picture.shape[1::-1])
    assert_matches(picture, *reference.cube(faces[1], view, Light(), **how))


@pytest.mark.parametrize("embed, flags", [
    ("fragment", ["--motion=scroll-x"]), ("fragment", ["--motion=spin", "--lighting=baked"]),
    ("inline", []), ("inline", ["--host-keyframes=none-such"])])
def test_it_scales_down_in_a_narrow_column(fragment, post, faces, browser, embed, flags):
    browser.open(post(fragment(*flags, embed=embed), "<style>main { width: 294px }</style>"))
    browser.seek(0)
    assert browser.run("return document.querySelector('main').scrollWidth") == 294
    assert_shows_scaled(browser, faces)


@pytest.mark.parametrize("width, zoom", [(320, 2), (800, 1.25), (500, 2)])
@pytest.mark.parametrize("embed", ["page", "fragment"])
def test_phones_and_zoom(fragment, post, faces, chromium, embed, width, zoom):
    chromium.device(width, 600, zoom, touch=width == 320)
    text = fragment(embed=embed)
    chromium.open(post(text, "<style>body { margin: 0 }</style>"))
    chromium.seek(0)
    assert chromium.run("return document.documentElement.scrollWidth") <= width
    assert_shows_scaled(chromium, faces)


@pytest.mark.parametrize("embed, flags", [
    ("fragment", ["--motion=scroll-x"]), ("fragment", ["--lighting=baked"]), ("inline", [])])
def test_it_prints(fragment, post, faces, chromium, embed, flags):
    chromium.open(post(fragment(*flags, embed=embed),
                       "<style>body { margin: 0; width: 420px }</style>"))
    assert_matches(chromium.printout(*VIEW.stage), *reference.cube(faces[1], VIEW, Light()))


def test_the_wheel_still_scrolls_a_long_page(fragment, post, browser):
    browser.open(post(fragment() + '<p style="height: 300vh">'))
    assert browser.wheel_moves_page(120) > 50


def test_a_swipe_still_scrolls_a_long_page(fragment, post, chromium):
    chromium.device(320, 600, touch=True)
    chromium.open(post(fragment() + '<p style="height: 300vh">'))
    for kind, y in ("touchStart", 220), *(("touchMove", y) for y in range(200, 40, -20)):
        chromium.devtools("Input.dispatchTouchEvent", type=kind, touchPoints=[{"x": 160, "y": y}])
    chromium.devtools("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
    chromium.settle()
    assert chromium.run("return scrollY") > 50


def test_the_keyboard_turns_and_pauses_it(fragment, post, browser):
    browser.open(post(fragment()))
    browser.seek(0)
    unfocused = browser.picture(".litcube")
    browser.keys("Tab")
    assert browser.run("return document.activeElement.closest('[aria-label]').ariaLabel")
    assert np.abs(browser.picture(".litcube") - unfocused).max() > 100
    browser.keys("Right")
    browser.settle(0.6)
    assert turn(VIEW.yaw, pose_of(browser).yaw) < -3
    # Firefox has the buttons for fixed views in between.
    browser.keys(*["Tab"] * (1 + (browser.engine == "firefox")), "Space")
    assert browser.run("return document.querySelector('[type=checkbox]').checked")


def test_inline_output_spins_with_the_host_s_keyframes(fragment, post, faces, browser):
    browser.open(post(fragment("--host-keyframes=spin", embed="inline"), THEME))
    browser.seek(5)
    assert browser.picture().shape == (320, 420, 3)
    painted = reference_light.painted_on(faces[1], VIEW, Light())
    assert_matches(browser.picture(),
                   *reference.cube(painted, replace(VIEW, yaw=115), reference_light.UNLIT))


@pytest.mark.engines("chromium", "webkit")
def test_inline_output_scrolls_with_the_host_s_keyframes(fragment, post, faces, browser):
    text = fragment("--host-keyframes=spin", "--motion=scroll-x", embed="inline")
    browser.open(post(text, THEME))
    assert_shows(browser, faces)
    before = browser.picture()
    browser.wheel(120, 0)
    assert difference(browser.picture(), before) > 3


@pytest.mark.parametrize("embed", ["page", "fragment", "inline"])
def test_axe_finds_nothing(litcube, post, browser, embed):
    page = litcube.make("cube.html", "cube", f"--embed={embed}", "--caption=Our planet")
    browser.open(page if embed == "page" else post("<h1>Post</h1>" + page.read_text()))
    assert browser.accessibility_violations() == []


def test_the_hugo_demo_shows_two_working_cubes(tmp_path, serve, browser):
    demo = ROOT / "demos/hugo"
    tool("env", f"PATH={PROGRAM.parent}:/usr/local/bin:/usr/bin:/bin", f"DEMO={demo}", "sh",
         demo / "recipe.sh", cwd=tmp_path)
    browser.open(serve(tmp_path).url + "/index.html")
    for index in 0, 1:
        assert len(np.unique(browser.picture(index=index).reshape(-1, 3), axis=0)) > 1000
        assert spins(browser, index)
    browser.seek(0)
    before = pose_of(browser, 1)
    browser.wheel(120, 0, index=1)
    assert turn(before.yaw, pose_of(browser, 1).yaw) < -10


def test_the_poster_shows_what_the_browser_does(litcube, tmp_path, chromium):
    chromium.open(litcube.make("planet.html", "cube", "--preset=planet", STILL[0],
                               "--poster=poster.png"))
    poster = Image.open(tmp_path / "poster.png").convert("RGB")
    assert poster.size == (1200, 800)
    assert_matches(chromium.picture(), np.asarray(poster.reduce(2), float), max_error=1)
