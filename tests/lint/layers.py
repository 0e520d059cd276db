"""Holds the C sources to the rules of docs/architecture.md that a compiler does not check."""

from __future__ import annotations

import graphlib
import re
import sys
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path

# The folders of one row do not include each other.
LAYERS = [{"manual"}, {"cli"}, {"lesson"}, {"cube", "globe", "pano", "model", "calc"},
          {"chart"}, {"planet", "diagram"}, {"options"}, {"publish"}, {"starter"}, {"stage"},
          {"validate"}, {"markup"}, {"render"}, {"scene"}, {"readers", "places"}, {"geometry"},
          {"image"}, {"formula"}, {"base"}]
RANKS = {folder: rank for rank, row in enumerate(LAYERS) for folder in row}
FEATURES = LAYERS[2] | LAYERS[3]
NOT_POSIX = re.compile(r"#include <(endian|byteswap|error|malloc|alloca|features|linux/\w+)\.h>"
                       r"|#define _(GNU|DEFAULT|BSD)_SOURCE")
LOUD = re.compile(r"\b(stdout|stderr)\b|\b(printf|puts|exit|abort)\(")


def includes(text: str) -> list[str]:
    return re.findall(r'#include "(\w+/\w+)\.h"', text)


def without_prose(text: str) -> str:
    return re.sub(r'(?s)/\*.*?\*/|"(?:\\.|[^"\\\n])*"', "", text)


def faults_in(name: str, text: str) -> Iterator[str]:
    folder = name.partition("/")[0]
    for header in includes(text):
        other = header.partition("/")[0]
        if other != folder and RANKS[other] <= RANKS[folder]:
            yield f"{name} includes {header}.h, which is not below it"
        if other != folder and other in FEATURES and header != f"{other}/{other}":
            yield f"{name} includes {header}.h, which is not the door of {other}/"
    if found := NOT_POSIX.search(text):
        yield f"{name} goes beyond POSIX: {found[0]}"
    if folder not in ("cli", "manual") and LOUD.search(without_prose(text)):
        yield f"{name} prints or exits, which only cli/ may"


def faults(sources: Mapping[str, str]) -> Iterator[str]:
    """`sources` maps a name such as cube/scene.c to its text."""
    needs: dict[str, set[str]] = {}
    for name, text in sources.items():
        yield from faults_in(name, text)
        unit = name.rpartition(".")[0]
        needs.setdefault(unit, set()).update(set(includes(text)) - {unit})
    try:
        graphlib.TopologicalSorter(needs).prepare()
    except graphlib.CycleError as ring:
        yield "these include each other in a ring: " + ", ".join(ring.args[1])
    types = Counter(re.findall(r"(?m)^} ([A-Z]\w+);", "".join(sources.values())))
    yield from (f"the type name {name} means two things" for name in types if types[name] > 1)


if __name__ == "__main__":
    gen = Path(__file__).resolve().parents[2] / "gen"
    sys.exit("\n".join(faults({str(path.relative_to(gen)): path.read_text()
                               for path in sorted(gen.glob("*/*.[ch]"))})) or None)
