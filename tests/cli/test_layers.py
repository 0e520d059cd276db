"""The rules of docs/architecture.md that a compiler does not check."""

import re

from harness import ROOT

LAYERS = re.findall(r"(?m)^\| `(\w+)/` \|", (ROOT / "docs/architecture.md").read_text())[1:]
SOURCES = sorted(ROOT.glob("gen/*/*.[ch]"))


def test_includes_go_one_way():
    upward = [f"{source.parent.name}/{source.name} includes {folder}/" for source in SOURCES
              for folder in re.findall(r'#include "(\w+)/', source.read_text())
              if LAYERS.index(folder) < LAYERS.index(source.parent.name)]
    assert upward == []


def test_only_the_command_line_prints_or_exits():
    loud = [source.name for source in SOURCES if source.parent.name not in ("cli", "manual")
            and re.search(r"\b(stdout|stderr)\b|\b(printf|puts|exit|abort)\(", source.read_text())]
    assert loud == []
