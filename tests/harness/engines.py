"""Starts and stops Chromium, Firefox and WebKit."""

from __future__ import annotations

import json
import os
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from glob import glob
from pathlib import Path
from typing import Any

from .webdriver import PATIENCE, DriverError, HttpSession, MarionetteSession, Session

ENGINES = ("chromium", "firefox", "webkit")
# A headless browser otherwise claims to have no pointer.
CHROMIUM_MOUSE = ("--blink-settings=primaryHoverType=2,availableHoverTypes=2,"
                  "primaryPointerType=4,availablePointerTypes=4")
FIREFOX_MOUSE = {"ui.primaryPointerCapabilities": 6, "ui.allPointerCapabilities": 6}


@contextmanager
def running(command: list[str], home: Path, **environment: str) -> Iterator[None]:
    """A process in a group of its own, so that its children end with it."""
    private = {"HOME": str(home), "TMPDIR": str(home)}
    with subprocess.Popen(command, env=os.environ | private | environment, start_new_session=True,
                          stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL,
                          stderr=subprocess.DEVNULL) as process:
        try:
            yield
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


@contextmanager
def virtual_display() -> Iterator[str]:
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1200x24"],
                          stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout
        try:
            yield ":" + server.stdout.readline().strip()
        finally:
            server.terminate()


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def connect(port: Callable[[], int]) -> socket.socket:
    """Wait until a program that is starting has named its port and listens on it."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(OSError, ValueError):
            return socket.create_connection(("127.0.0.1", port()), PATIENCE)
        time.sleep(0.1)
    raise DriverError("the browser did not start")


def start_driver(stack: ExitStack, home: Path, name: str, capabilities: dict[str, Any],
                 **environment: str) -> Session:
    port = free_port()
    stack.enter_context(running([name, f"--port={port}"], home, **environment))
    connect(lambda: port).close()
    return HttpSession(port, capabilities)


def headless(display: str) -> list[str]:
    return [] if display else ["--headless"]


def start_chromium(stack: ExitStack, home: Path, flags: tuple[str, ...], trace: str,
                   display: str) -> Session:
    sandbox = ["--no-sandbox"] if os.geteuid() == 0 else []
    options: dict[str, Any] = {
        "args": [*headless(display), "--disable-background-networking", CHROMIUM_MOUSE, *sandbox,
                 *flags]}
    logs = {"browser": "ALL"}
    if trace:
        logs["performance"] = "ALL"
        options["perfLoggingPrefs"] = {"traceCategories": f"-*,{trace}"}
    return start_driver(stack, home, "chromedriver",
                        {"goog:chromeOptions": options, "goog:loggingPrefs": logs}, DISPLAY=display)


def start_firefox(stack: ExitStack, home: Path, preferences: Mapping[str, object],
                  display: str) -> Session:
    profile = home / "profile"
    profile.mkdir()
    (profile / "user.js").write_text("".join(
        f"user_pref({json.dumps(name)}, {json.dumps(value)});\n"
        for name, value in [("marionette.port", 0), *FIREFOX_MOUSE.items(),
                            *preferences.items()]))
    stack.enter_context(running(
        ["firefox-esr", *headless(display), "--marionette", "--no-remote", "--profile",
         str(profile)], home, DISPLAY=display))
    connection = connect(lambda: int((profile / "MarionetteActivePort").read_text()))
    return MarionetteSession(stack.enter_context(connection))


def start_webkit(stack: ExitStack, home: Path, display: str) -> Session:
    options = {"binary": glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser")[0],
               "args": ["--automation"]}
    return start_driver(stack, home, "WebKitWebDriver", {"webkitgtk:browserOptions": options},
                        DISPLAY=display or stack.enter_context(virtual_display()))


@contextmanager
def session(engine: str, *, trace: str = "", flags: tuple[str, ...] = (),
            preferences: Mapping[str, object] | None = None,
            display: str = "") -> Iterator[Session]:
    """`trace` (a category) and `flags` are for Chromium, and `preferences` for Firefox. With an X
    `display` the browser has a window there."""
    with ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        if engine == "chromium":
            yield start_chromium(stack, home, flags, trace, display)
        elif engine == "firefox":
            yield start_firefox(stack, home, preferences or {}, display)
        else:
            yield start_webkit(stack, home, display)
