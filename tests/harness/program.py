"""The program under test."""

from __future__ import annotations

import os
import subprocess
from pathlib import Path
from typing import Any

from . import ROOT

PROGRAM = Path(os.environ.get("LITCUBE", ROOT / "build/litcube")).resolve()
# A sanitizer's report must not pass for the program's own status 1, which means bad input.
SANITIZER_STATUS = {name: "exitcode=99" for name in ("ASAN_OPTIONS", "UBSAN_OPTIONS")}
SANITIZED = bool(os.environ.get("LITCUBE_SANITIZED"))
# The values that the ray caster starts from. A test's own options win over them.
TEXTBOOK = {"cube": "--preset=textbook", "mesh": "--preset=textbook", "pano": "--stage=600x400"}


class Litcube:
    """Runs litcube in one folder. Keyword arguments go to subprocess.run."""

    def __init__(self, folder: Path, program: Path = PROGRAM, textbook: bool = False) -> None:
        self.folder, self.program, self.textbook = folder, program, textbook

    @property
    def as_shipped(self) -> Litcube:
        """The same, with the defaults that users get."""
        return Litcube(self.folder, self.program)

    def __call__(self, *args: object, **how: Any) -> subprocess.CompletedProcess[str]:
        if self.textbook and args and str(args[0]) in TEXTBOOK:
            args = args[0], TEXTBOOK[str(args[0])], *args[1:]
        for name, value in ("cwd", self.folder), ("stdout", subprocess.PIPE), ("timeout", 300):
            how.setdefault(name, value)
        how["env"] = os.environ | SANITIZER_STATUS | how.get("env", {})
        if "input" not in how:
            how.setdefault("stdin", subprocess.DEVNULL)
        return subprocess.run([str(self.program), *map(str, args)], stderr=subprocess.PIPE,
                              encoding="utf-8", errors="replace", check=False, **how)

    def ok(self, *args: object, **how: Any) -> subprocess.CompletedProcess[str]:
        """A run that must succeed."""
        done = self(*args, **how)
        assert done.returncode == 0, f"{args} exited {done.returncode}: {done.stderr}"
        return done

    def fails(self, status: int, *args: object, **how: Any) -> str:
        """The message of a run that must exit with this status."""
        done = self(*args, **how)
        assert done.returncode == status, f"{args} exited {done.returncode}: {done.stderr}"
        return done.stderr

    def make(self, name: str, *args: object, **how: Any) -> Path:
        """Run with `-o NAME` and return that path. A name that ends in / makes a folder."""
        self.ok(*args, "-o", name, **how)
        return self.folder / name
