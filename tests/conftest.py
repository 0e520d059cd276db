"""Fixtures for every Python test. docs/testing.md describes them."""

import os
import signal
from contextlib import ExitStack

import pytest

from harness import samples
from harness.browser import launch
from harness.commands import SMALL_RUNS, page_commands, write_inputs
from harness.engines import ENGINES
from harness.program import Litcube
from harness.server import serving
from harness.webdriver import DriverError

CHOSEN_ENGINES = os.environ.get("ENGINES", "").replace(",", " ").split() or ENGINES


def pytest_configure():
    """A job in the background ignores these signals, and so would each program that it starts."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGHUP, signal.SIG_DFL)


def pytest_generate_tests(metafunc):
    """A test that takes `browser` runs in every engine, or in those of its `engines` mark."""
    if "browser" in metafunc.fixturenames:
        mark = metafunc.definition.get_closest_marker("engines")
        allowed = mark.args if mark else ENGINES
        metafunc.parametrize("engine", [name for name in CHOSEN_ENGINES if name in allowed])


@pytest.fixture
def litcube(tmp_path):
    """Runs the program in the test's own empty folder, from the textbook's values."""
    return Litcube(tmp_path, textbook=True)


@pytest.fixture(scope="session")
def faces(tmp_path_factory):
    """A folder of six named faces, and their texture for the ray caster. Do not change it."""
    return samples.faces(tmp_path_factory.mktemp("faces"))


@pytest.fixture
def serve():
    """serve(folder, headers) gives a Site that lasts for the test."""
    with ExitStack() as stack:
        yield lambda folder, headers=None: stack.enter_context(serving(folder, headers))


class Browsers:
    """One browser for each engine, started when first lent and again after a crash."""

    def __init__(self):
        self.running = {}

    def lend(self, engine):
        if engine not in self.running:
            stack = ExitStack()
            self.running[engine] = stack, stack.enter_context(launch(engine))
        browser = self.running[engine][1]
        yield browser
        try:
            browser.reset()
        except DriverError:
            self.stop(engine)

    def stop(self, engine):
        self.running.pop(engine)[0].close()


@pytest.fixture(scope="session")
def browsers():
    pool = Browsers()
    yield pool
    for engine in list(pool.running):
        pool.stop(engine)


@pytest.fixture
def browser(browsers, engine):
    yield from browsers.lend(engine)


@pytest.fixture
def chromium(browsers):
    """For a test that needs just one engine, or Chromium's emulation and metrics."""
    yield from browsers.lend("chromium")


@pytest.fixture(params=page_commands())
def small_run(request, tmp_path):
    """The arguments of a quick run of each command that writes a page, with its inputs in place."""
    write_inputs(tmp_path)
    return SMALL_RUNS[request.param]
