"""Every command and option, read from --help so that a new one is tested without being listed."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from . import ROOT, samples
from .compare import save
from .program import Litcube

TETRAHEDRON = """mtllib model.mtl
v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nvt 0 0\nvt 1 0\nvt 0 1
f 1 3 2\nf 1 2 4\nusemtl painted\nf 1/1 4/2 3/3\nf 2/1 3/2 4/3
"""
# The quickest real run of each command that writes a page, on the files of write_inputs.
SMALL_RUNS = {
    "cube": ("cube", "map.png", "--texture-size=16"),
    "pano": ("pano", "map.png", "--texture-size=16"),
    "lesson": ("lesson", "map.png", "--step=diffuse", "--texture-size=16"),
    "mesh": ("mesh", "model.obj"),
    "globe": ("globe", "map.png", "--texture-size=16"),
    "box": ("box", "map.png", "--texture-size=16"),
    "model": ("model", "model.obj", "--texture-size=64"),
}


@dataclass(frozen=True)
class Option:
    command: str
    name: str  # with its dashes
    placeholder: str  # "" for a switch
    default: str  # "" for none

    def __str__(self) -> str:
        return f"{self.command}{self.name}"


def write_inputs(folder: Path) -> None:
    save(folder / "map.png", samples.world(64))
    (folder / "model.obj").write_text(TETRAHEDRON)
    (folder / "model.mtl").write_text("newmtl painted\nmap_Kd map.png\n")


@cache
def commands() -> list[str]:
    usage = Litcube(ROOT).ok("--help").stdout.partition("Examples:")[0]
    return re.findall(r"^  litcube (\w+)", usage, re.M)


@cache
def options(command: str) -> list[Option]:
    text = Litcube(ROOT).ok(command, "--help").stdout
    entries = re.findall(r"^  (?:-\w, )?(--[\w-]+) ?(\S*)(.*(?:\n {10}.*)*)", text, re.M)
    return [Option(command, name, placeholder, "".join(re.findall(r"\(default:\s+(\S+)\)", about)))
            for name, placeholder, about in entries]


def page_commands() -> list[str]:
    return [name for name in commands() if any(o.name == "--embed" for o in options(name))]


def snapshot(folder: Path) -> dict[str, bytes | None]:
    """Every file's content and every folder's name, hidden ones too."""
    return {str(path.relative_to(folder)): path.read_bytes() if path.is_file() else None
            for path in folder.rglob("*")}
