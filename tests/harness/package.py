"""The npm package, installed as a user would install it."""

from __future__ import annotations

import os
import re
import subprocess
from pathlib import Path

from . import ROOT, samples
from .compare import save
from .program import PROGRAM, Litcube

TARBALLS = sorted(PROGRAM.parent.glob("litcube-*.tgz"))
MANUAL = "".join((ROOT / f"docs/{name}.md").read_text() for name in ("publishing", "node"))
# The manual's code blocks that have a file's name.
RECIPES = {name: text for _, name, text
           in re.findall(r'(?ms)^(`+)\w+ title="(.+?)"\n(.*?)^\1$', MANUAL)}


def install(project: Path) -> Path:
    """Installs the tarball into an empty folder, and returns the package's command."""
    (project / "package.json").write_text('{"type": "module"}')
    subprocess.run(["npm", "install", "--offline", "--ignore-scripts", "--no-audit", "--no-fund",
                    "--silent", TARBALLS[-1]], cwd=project, check=True)
    return project / "node_modules/.bin/litcube"


def write_site(project: Path, photo_folder: str, *recipes: str, more: dict[str, str]) -> str:
    """Writes the manual's files and more, and returns the fragment that they ask for."""
    for name, text in ({name: RECIPES[name] for name in recipes} | more).items():
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        (project / name).write_text(text)
    photo = save(project / photo_folder / "photo.jpg", samples.pattern(64, 64))
    return Litcube(project).ok("cube", photo, "--embed=fragment", "--alt=Our dog, on a cube",
                               "--caption=Rex").stdout.strip()


def run_tool(folder: Path, *command: str | Path, status: int = 0) -> str:
    quiet = {f"{tool}_TELEMETRY_DISABLED": "1" for tool in ("ASTRO", "NEXT")}
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False,
                          env=os.environ | quiet | {"NO_UPDATE_NOTIFIER": "1"}, timeout=900)
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout + done.stderr
