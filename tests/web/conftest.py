"""Fixtures for the tests of the npm package, which `make test-web` builds first."""

import json
import subprocess

import pytest

from harness.package import install


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """The command, in a project outside the checkout whose path is awkward."""
    return install(tmp_path_factory.mktemp("mon café "))


@pytest.fixture
def project(installed, tmp_path):
    """The test's own folder, with the package in its node_modules."""
    (tmp_path / "node_modules").mkdir()
    (tmp_path / "node_modules/litcube").symlink_to(installed.resolve().parent)
    (tmp_path / "package.json").write_text('{"type": "module"}')
    return tmp_path


@pytest.fixture
def script(project):
    """Runs the body of an async function that sees the module, and gives what it returns."""
    def run(body):
        (project / "script.js").write_text(
            "import fs from 'node:fs'; import { litcube, LitcubeError } from 'litcube';"
            f"console.log(JSON.stringify(await (async () => {{ {body} }})()));")
        done = subprocess.run(["node", "script.js"], cwd=project, capture_output=True, text=True,
                              timeout=120, check=False)
        assert (done.returncode, done.stderr) == (0, "")
        return json.loads(done.stdout)
    return run
