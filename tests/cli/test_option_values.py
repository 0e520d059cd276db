"""Every option of every command, given values that it must refuse or keep harmless."""

from html.parser import HTMLParser

import pytest

from harness.commands import SMALL_RUNS, commands, options, page_commands, write_inputs

MARKUP = "</style></title><b id=\"x\" onclick='y'>]]>--> &amp; {{ é }}\n\n*z*"
# These are looked for, and a miss exits with 1.
PATHS = ("FILE", "DIR", "IMAGE", "MODEL", "MAP", "ANIMATION", "COLUMN", "OBJECT")
ABSURD = "nan", "inf", "-inf", "1e999", "1e30", "-1e30", "nanxnan", "1e30x1e30", "nan,nan", "1,1e30"


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.texts += [value or "" for _, value in attributes]

    def handle_data(self, data):
        self.texts.append(data)


def valued(command):
    return [option for option in options(command)
            if option.placeholder and not any(word in option.placeholder for word in PATHS)]


@pytest.mark.parametrize("embed", ["page", "fragment"])
def test_text_stays_text(litcube, small_run, embed):
    known = {option.name: option.placeholder for option in options(small_run[0])}
    names = [name for name, placeholder in known.items() if placeholder == "TEXT"]
    run = (*small_run, f"--embed={embed}") if "--embed" in known else small_run
    plain = litcube.ok(*run, *(f"{name}=words" for name in names)).stdout
    marked = litcube.ok(*run, *(f"{name}={MARKUP}" for name in names)).stdout
    assert Page(marked).tags == Page(plain).tags
    assert sum(MARKUP in text for text in Page(marked).texts) >= len(names) - 1 > 0
    assert "{{ é" not in marked and "\n\n*z*" not in marked


@pytest.mark.slow
@pytest.mark.parametrize("command", commands())
def test_other_options_refuse_markup_and_absurd_numbers(litcube, tmp_path, command):
    write_inputs(tmp_path)
    run = SMALL_RUNS[command] if command in page_commands() else (command, "none", "1,0,0")
    for option in valued(command):
        values = [] if option.placeholder == "TEXT" else [MARKUP, 'red"', "red;}</style>"]
        if option.placeholder not in ("TEXT", "NAME", "PREFIX", "TAG", "URL", "COLOR"):
            values += ABSURD
        for value in values:
            assert option.name in litcube.fails(2, *run, f"{option.name}={value}")


@pytest.mark.parametrize("text, cause", [("a" * 10_001, "limit of 10000"), ("\udce9", "UTF-8"),
                                         ("\x01", "U+0001")], ids=["long", "latin-1", "control"])
def test_text_that_no_page_can_hold_is_refused(litcube, text, cause):
    assert cause in litcube.fails(2, "cube", f"--alt={text}")
