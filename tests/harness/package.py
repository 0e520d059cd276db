"""The npm package, installed as a user would install it."""

from __future__ import annotations

import subprocess
from pathlib import Path

from .program import PROGRAM

TARBALLS = sorted(PROGRAM.parent.glob("litcube-*.tgz"))


def install(project: Path) -> Path:
    """Installs the tarball into an empty folder, and returns the package's command."""
    (project / "package.json").write_text('{"type": "module"}')
    subprocess.run(["npm", "install", "--offline", "--ignore-scripts", "--no-audit", "--no-fund",
                    "--silent", TARBALLS[-1]], cwd=project, check=True)
    return project / "node_modules/.bin/litcube"
