"""Faces of HTML: what goes into the page, and what is refused."""

import random
import re

import numpy as np
import pytest
from PIL import Image

from harness import samples
from harness.compare import save


def cards(litcube, **files):
    """Writes cards/NAME.html; a name that ends in _css or _svg gets that extension."""
    folder = litcube.folder / "cards"
    folder.mkdir(exist_ok=True)
    for name, text in files.items():
        stem, _, kind = name.partition("_")
        (folder / f"{stem}.{kind or 'html'}").write_text(text)
    return folder


def section(page, face="front"):
    return re.search(rf'<section [^>]*data-litcube-face="{face}"[^>]*>(.*)</section>', page)[1]


def test_html_as_people_type_it_becomes_well_formed(litcube):
    folder = cards(litcube, front="<!doctype html><title>T</title><!-- note -->"
                   "<P CLASS=a>Tom &amp; Jo&nbsp;<br>{{x}}<ul><li>1<li><o:p>2</o:p></ul>"
                   "<input disabled @click=x><pre>a\n\n b&#1;</pre>"
                   "<svg viewbox='0 0 1 1'><lineargradient id=1 /><use xlink:href='#1'/></svg>")
    page = litcube.ok("cube", folder, "--embed=fragment").stdout
    assert section(page) == (
        '<p class="a">Tom &amp; Jo\xa0<br/>&#123;&#123;x&#125;&#125;</p>'
        '<ul><li>1</li><li>2</li></ul><input disabled=""/><pre>a&#10;&#10; b</pre>'
        '<svg viewBox="0 0 1 1"><linearGradient id="1"></linearGradient>'
        '<use href="#1"></use></svg>')
    assert "\n\n" not in page


@pytest.mark.parametrize("text, cause", [
    ("<script>1</script>", "<script>"), ("<svg><script>1</script></svg>", "<script>"),
    ("<i id=a></i><svg><g id=a>", "is taken"), ("<img src=words.svg>", "no SVG"),
    ("<img src=words.gif>", "not what its name says"),
    ("<b onClick=x>", "onclick"), ("<body onload=x>", "onload"),
    ("<a href=' JavaScript:x'>", "JavaScript:"), ("<a href='java&#9;script:x'>", "URL"),
    ("<form action=javascript:x>", "javascript:"), ("<svg><a xlink:href=javascript:x>", "URL"),
    ("<svg><set attributeName=href to=javascript:x>", "script"),
    ("<iframe src=/a></iframe>", "<iframe>"), ("<base href=/a>", "<base>"),
    ("<img src=gone.png>", "gone.png is missing"), ("<img src=bad.svg>", "script"),
    ("<video src=top.html></video>", "on your site"),
    ("<style>a {} } b {}</style>", "too many"), ("<b style='} b {'>", "too many"),
    ("<link rel=stylesheet href=gone.css>", "gone.css"), ("<b>" * 300, "200 deep")])
def test_what_is_refused_is_named_by_file_and_line(litcube, text, cause):
    folder = cards(litcube, top=f"<p>Hello\n{text}", bad_svg="<svg onload = 'x'/>",
                   words_svg="Some words", words_gif="Some words")
    message = litcube.fails(1, "cube", folder)
    assert "top.html:2" in message and cause in message


@pytest.mark.parametrize("text, cause", [
    ("<i>" * 10_001, "10000 tags"),
    ("<p " + " ".join(f"a{n}" for n in range(200_000)) + ">", "5000 attributes"),
    ("".join(f"<p><b id={n}></p>" for n in range(3000)), "too many tags open")],
    ids=["tags", "attributes", "open tags"])
def test_a_file_past_a_limit_is_refused(litcube, text, cause):
    assert cause in litcube.fails(1, "cube", cards(litcube, front=text))


def test_the_validator_accepts_whatever_the_reader_lets_through(litcube):
    parts = ("<p> <div> <h2> <ul> <li> <dl> <dt> <table> <td> <select> <option> <textarea> <svg> "
             "<math> <title> <desc> <foreignObject> <style> </style> <noscript> <template> <x-y> "
             "<picture> <source> <br> </p> </div> </svg> <a> <b> </b> <form> text &lt; ]]> &#0; "
             "' \" { <!-- --> <![CDATA[ <link> <meta> <input> <main> <hr> url( \\ /*").split()
    parts += ["<i id=a>", "<i id='1 2' role=img>", "<img src=/a.png>", "<i style='a:\"</style>'>",
              "<i xmlns=x xml:lang=de a:b=c>", "<div data-litcube-face=x>", "\n\n"]
    chance, accepted = random.Random(1), 0
    for trial in range(60):
        folder = cards(litcube, front="".join(chance.choices(parts, k=14)))
        done = litcube("cube", folder, "--shadow=none", "-o", f"{trial}{'/' * (trial % 2)}")
        assert done.returncode == 0 or re.search(r"front\.html:\d+: ", done.stderr), done.stderr
        accepted += done.returncode == 0
    assert accepted > 40


def test_check_holds_a_face_to_the_same_rules(litcube):
    page = litcube.make("a.html", "cube", cards(litcube, front="<h2><div>Hi</div></h2>"))
    litcube.ok("check", page)
    page.write_text(page.read_text().replace("<div>Hi</div>", "<iframe></iframe>"))
    assert "<iframe> is refused" in litcube.fails(1, "check", page)


def test_local_pictures_are_embedded_or_copied_and_are_no_faces(litcube):
    folder = cards(litcube, front="<img src='top%20me.png' srcset='top%20me.png 2x' alt=Me>"
                   "<p style='background: url(\"top me.png\")'><img src=/site.png alt=''>",
                   back="<link rel=stylesheet href=a.css>", a_css="p { background: url(i.svg) }",
                   i_svg="<svg/>")
    save(folder / "top me.png", samples.pattern(900, 900))
    save(folder / "right.png", samples.pattern(8, 8))
    done = litcube.ok("cube", folder)
    assert "3 faces, by name: front front.html, right right.png, back back.html" in done.stderr
    assert section(done.stdout).count("data:image/webp") == 2 and 'src="/site.png"' in done.stdout
    assert "url(data:image/svg+xml;base64,PHN2Zy" in done.stdout
    site = litcube.make("site/", "cube", folder, "--embed=fragment", "--asset-url=/files")
    page = (site / "index.html").read_text()
    assert not re.search("<style|style=|data:", page)
    name = re.search(r'src="/files/(picture-\w+\.webp)"', page)[1]
    assert Image.open(site / name).size == (400, 400)
    assert f"url({name})" in next(site.glob("*.css")).read_text()


@pytest.mark.parametrize("text", [
    "<img src=../id.png>", "<img src=link.png>", "<b style='background: url(../id.png)'>",
    "<style>b { background: image-set('../id.png' 1x) }</style>", "<img src={home}/id.png>",
    "<link rel=stylesheet href=../id.css>", "<a href={home}/id.png>", "<img src=file:///id.png>"])
def test_nothing_outside_the_faces_folder_is_published_or_named(litcube, text):
    save(litcube.folder / "id.png", samples.pattern(8, 8))
    (litcube.folder / "id.css").write_text("b { color: red }")
    folder = cards(litcube, front=text.replace("{home}", str(litcube.folder)))
    (folder / "link.png").symlink_to("../id.png")
    assert "front.html:1" in litcube.fails(1, "cube", folder)


def test_what_an_editor_leaves_behind_is_left_out(litcube):
    folder = cards(litcube, i_svg="<?xml version='1.0'?><!-- SECRET --><svg viewBox='0 0 1 1' "
                   "sodipodi:docname='SECRET'><metadata>SECRET</metadata><path d='M0 0'/></svg>",
                   front="<style><!-- SECRET --> p { background: image-set('i.svg' 1x) }</style>"
                   "<style><!-- b { order: 7 } --></style><template><img src=SECRET></template>"
                   f"<p><img src=i.svg alt='' srcset='{litcube.folder}/cards/i.svg 2x'>")
    site = litcube.make("site/", "cube", folder)
    text = "".join(path.read_text() for path in site.iterdir() if path.suffix != ".webp")
    assert "SECRET" not in text and str(litcube.folder) not in text
    assert "image-set(url(file-" in text and "b { order: 7 }" in text
    assert next(site.glob("*.svg")).read_text() == (
        '<svg viewBox="0 0 1 1" xmlns="http://www.w3.org/2000/svg"><metadata></metadata>'
        '<path d="M0 0"></path></svg>')


def test_two_faces_cannot_share_an_id(litcube):
    folder = cards(litcube, front="<p id=a>", back="<p id=b>\n<p id=a>")
    assert 'back.html:2: the id "a"' in litcube.fails(1, "cube", folder)


def test_a_rerun_does_not_read_its_own_page_and_pictures_ignore_a_stray_one(litcube):
    folder = cards(litcube, about="<p>Me", work="<p>Mine")
    first = litcube.make("cards/front.html", "cube", folder).read_text()
    assert litcube.make("cards/front.html", "cube", folder).read_text() == first
    assert section(first, "right") == "<p>Mine</p>"
    photos, _ = samples.faces(litcube.folder / "photos", 8)
    wanted = litcube.ok("cube", photos).stdout
    (photos / "readme.html").write_text("<p>Six photos")
    assert litcube.ok("cube", photos).stdout == wanted


def test_warnings_for_long_text_a_missing_alt_and_a_sheet_from_elsewhere(litcube):
    folder = cards(litcube, front="<h1>Hello</h1><p>" + "word " * 20, right="<p>" + "word " * 90,
                   back="<img src=/a.png>\n<style>@import 'https://example.org/a.css';</style>")
    done = litcube.ok("cube", folder, "--quiet")
    assert [re.search(r"\w+\.html(:\d)?", line)[0] for line in done.stderr.splitlines()] == [
        "back.html:1", "back.html:2", "right.html"]
    assert "overflow" in done.stderr and "@import" not in done.stdout


def test_six_faces_of_text_step_unless_a_pose_is_given(litcube):
    def page(*flags):
        return litcube.as_shipped.ok("cube", folder, "--shadow=none", *flags).stdout

    folder = cards(litcube, **{name: name for name in "front right back left top bottom".split()})
    assert page() == page("--motion=faces")
    assert page("--yaw=10") == page("--yaw=10", "--motion=scroll")


def test_text_in_another_encoding(litcube):
    folder = cards(litcube)
    (folder / "front.html").write_bytes("<p>Café".encode("utf-16"))
    assert section(litcube.ok("cube", folder).stdout) == "<p>Café</p>"
    (folder / "front.html").write_bytes("<p>Café".encode("latin-1"))
    assert "--encoding" in litcube.fails(1, "cube", folder)
    assert "Café" in litcube.ok("cube", folder, "--encoding=windows-1252").stdout


def test_inline_output_keeps_every_face_and_its_classes(litcube):
    folder = cards(litcube, back="<div class='a b' style='color:red'>Hi</div>")
    root = section(litcube.ok("cube", folder, "--embed=inline").stdout, "back")
    assert re.search(r'class="[^"]*a b".*padding:\.65em.*color:red"', root)
    cards(litcube, back="<style>p { color: red }</style>")
    assert "--embed fragment" in litcube.fails(2, "cube", folder, "--embed=inline")


def test_a_poster_shows_bars_for_the_text_and_changes_nothing_in_the_page(litcube):
    flags = ("cube", cards(litcube, front="<h1>Hello there</h1>"), "--fill=black", "--yaw=0",
             "--pitch=0", "--ambient=1", "--diffuse=0", "--specular=0", "--motion=still")
    page = litcube.make("a.html", *flags, "--poster=a.png").read_text()
    assert page == litcube.ok(*flags).stdout
    face = np.asarray(Image.open(litcube.folder / "a.png").convert("L"))[200:600, 400:800]
    assert face[200, 50:250].min() > 150 and face[:150].max() == face[250:].max() == 0


@pytest.mark.parametrize("flag, way_out", [("--normals=globe", "need pictures"),
                                           ("--embed=starter", "--embed page")])
def test_what_html_cannot_go_with(litcube, flag, way_out):
    assert way_out in litcube.fails(2, "cube", cards(litcube, front="Hi"), flag)


@pytest.mark.parametrize("subject", [("cube",), ("box", "--dimensions=3x2x1", "--shadow=none")])
def test_a_fill_alone_makes_a_plain_one(litcube, subject):
    page = litcube.ok(*subject, "--fill=tomato").stdout
    assert page.count("#ff6347") == 6 and "url(" not in page and "NASA" not in page
