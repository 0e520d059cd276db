"""The Nu Html Checker."""

from __future__ import annotations

import json
import subprocess
from pathlib import Path

from . import NODE_MODULES


def nu_errors(*pages: Path) -> list[str]:
    """Errors in the pages' markup. Java starts slowly, so pass many pages to one call."""
    done = subprocess.run(
        ["java", "-Xss16m", "-XX:TieredStopAtLevel=1",
         "-jar", NODE_MODULES / "vnu-jar/build/dist/vnu.jar",
         "--format", "json", "--errors-only", "--stdout", *pages],
        capture_output=True, text=True, check=False)
    # Nu's CSS grammar lags behind browsers; the browser tests judge the CSS.
    return [f"{m.get('url')}:{m.get('lastLine')}: {m['message']}"
            for m in json.loads(done.stdout)["messages"] if not m["message"].startswith("CSS:")]
