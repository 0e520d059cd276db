"""What the command-line tests, the browser tests and the benchmarks share."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
NODE_MODULES = ROOT / "tests/node_modules"
