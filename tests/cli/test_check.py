"""litcube check, on pages as people edit and save them."""

import re

import pytest

PAGE = """<!DOCTYPE html>
<html lang="en">
<head><meta charset="utf-8"/><title>Café</title></head>
<body>
<p id="first">One</p>
{}
</body>
</html>
"""


@pytest.fixture
def page(tmp_path):
    """Writes a page with some markup on line 6, beside a picture and a style sheet."""
    def write(markup):
        (tmp_path / "page.html").write_text(PAGE.format(markup))
        return "page.html"

    (tmp_path / "a b.png").write_bytes(b"")
    (tmp_path / "broken.css").write_text("p {\n  background: url(gone.png) }")
    return write


@pytest.mark.parametrize("markup", [
    '<img src="a%20b.png?v=2" alt=""/>',
    '<img src="data:image/png;base64,AAAA" alt="" srcset="a%20b.png 2x, a%20b.png, /b.png 3x"/>',
    '<a href="https://example.org/">a</a> <a href="mailto:a@example.org">b</a> <a href="c/">c</a>',
    '<p data-note="a > b/" aria-hidden="true" title=\'say "it"\'>&amp; &#160;</p>',
    "<!-- <script> <div/> -->",
    '<style>/*<![CDATA[*/ p > a::after { content: "<b/> url(no)" } /* url(no) */ /*]]>*/</style>',
    '<svg><path d="M0 0"/></svg><math><mspace/></math>',
])
def test_harmless_edits_pass(litcube, page, markup):
    assert "page.html is valid" in litcube.ok("check", page(markup)).stderr


@pytest.mark.parametrize("markup, cause", [
    ("<p><b>bold</p>", "mismatch"),
    ("<p>Tom & Jo</p>", "well-formed"),
    ("<p>&nbsp;</p>", "&#160;"),
    ("<br>", "<br/>"),
    ("<div/>", "<div></div>"),
    ("<blink>old</blink>", "blink"),
    ('<p id="first">Two</p>', "first"),
    ('<img src="a%20b.png"/>', "alt"),
    ('<div role="img"></div>', "aria-label"),
    ("<script>if (1 < 2) go()</script>", "<script>"),
    ("<svg><SCRIPT></SCRIPT></svg>", "<script>"),
    ('<p onClick="go()">a</p>', "onClick"),
    ('<a href="JavaScript:go()">a</a>', "JavaScript:"),
    ('<a href=" java&#9;script:go()">a</a>', "script:"),
    ('<a href="data:text/html,a">a</a>', "data:"),
    ('<iframe src="page.html"></iframe>', "iframe"),
    ('<img src="gone.png" alt=""/>', "gone.png"),
    ('<img src="" alt=""/>', "missing"),
    ('<img src="a%20b.png" srcset="a%20b.png 1x, gone.png 2x" alt=""/>', "gone.png"),
    ('<p style="background: URL( \'gone.png\' )">a</p>', "gone.png"),
    ("<style>p { background: url(gone.png) }</style>", "gone.png"),
    # A browser would run each of these scripts, and an XML parser would not see it.
    ("<!--><script>go()</script>-->", "comment"),
    ("<![CDATA[><script>go()</script>]]>", "CDATA"),
    ("<?x ><script>go()</script>?>", "<?x"),
    ("<style><!-- </style><script>go()</script> --></style>", "</style>"),
    ("<style><![CDATA[ </STYLE><script>go()</script> ]]></style>", "</style>"),
    pytest.param("<div>" * 100_000, "limit of 512", id="deep"),
])
def test_a_mistake_is_named_with_its_file_and_line(litcube, page, markup, cause):
    message = litcube.fails(1, "check", page(markup))
    assert cause in message and message.count("\n") == 1
    # An element that is not allowed may be blamed on its parent.
    assert message.startswith(("litcube: page.html:6: ", "litcube: page.html:4: Element "))


def test_a_linked_style_sheet_is_checked_too(litcube, page):
    message = litcube.fails(1, "check", page('<link rel="stylesheet" href="broken.css"/>'))
    assert "broken.css:2: the file gone.png is missing" in message


@pytest.mark.parametrize("encoding, newline", [("utf-8-sig", "\n"), ("utf-8", "\r\n")])
def test_windows_editors_change_neither_the_verdict_nor_the_line(litcube, tmp_path, encoding,
                                                                 newline):
    for name, markup in ("good.html", ""), ("bad.html", '<img src="gone.png" alt=""/>'):
        (tmp_path / name).write_text(PAGE.format(markup), encoding, newline=newline)
    litcube.ok("check", "good.html")
    assert "bad.html:6: " in litcube.fails(1, "check", "bad.html")


@pytest.mark.parametrize("content, cause", [
    (PAGE.format("").encode("utf-16"), "UTF-8"),
    (PAGE.format("").encode("cp1252"), "UTF-8"),
    (PAGE.format("").encode() + b"\0<script>go()</script>", "UTF-8"),
    (b'<!DOCTYPE a [<!ENTITY e "x">]>' + PAGE.format("&e;").encode(), "<!DOCTYPE html>"),
    (b"", "no markup"),
    (b"plain words", "no markup"),
], ids=["utf-16", "cp1252", "nul", "entities", "empty", "text"])
def test_what_is_not_a_page_is_refused(litcube, tmp_path, content, cause):
    (tmp_path / "page.html").write_bytes(content)
    assert cause in litcube.fails(1, "check", "page.html")


def test_every_file_is_checked(litcube, page):
    message = litcube.fails(1, "check", "gone.html", page(""), ".")
    assert "gone.html: No such file" in message and ".: Is a directory" in message


def test_what_litcube_writes_passes_until_an_asset_goes(litcube, small_run):
    site = litcube.make("site/", *small_run)
    litcube.ok("check", litcube.make("page.html", *small_run), site / "index.html")
    picture = min(path for path in site.iterdir() if path.suffix in (".webp", ".jpg", ".png"))
    picture.unlink()
    assert f"{picture.name} is missing" in litcube.fails(1, "check", site / "index.html")


@pytest.mark.parametrize("depth, status", [(512, 0), (513, 1)])
def test_a_fragment_may_nest_as_deep_as_the_limit(litcube, tmp_path, depth, status):
    (tmp_path / "a.html").write_text("<div>" * depth + "</div>" * depth)
    assert litcube("check", "a.html").returncode == status


def test_a_repeated_id_is_found_among_many(litcube, tmp_path):
    lines = [f'<i id="a{n}"></i>\n' for n in range(60_000)]
    (tmp_path / "a.html").write_text("".join([*lines, lines[4]]))
    assert re.search(r"a\.html:60001: ID a4 .* line 5\n", litcube.fails(1, "check", "a.html"))
