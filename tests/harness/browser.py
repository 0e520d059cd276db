"""Chromium, Firefox and WebKit behind one small interface."""

from __future__ import annotations

import base64
import io
import json
import subprocess
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import quote

import numpy as np
from PIL import Image

from . import NODE_MODULES
from .engines import session
from .reference import Array
from .server import serving
from .webdriver import PATIENCE, Session

WINDOW = (1000, 800)
STAGE = ".litcube-stage"
KEYS = {"Tab": "\ue004", "Enter": "\ue007", "Shift": "\ue008", "Escape": "\ue00c", "Space": " ",
        "PageUp": "\ue00e", "PageDown": "\ue00f", "End": "\ue010", "Home": "\ue011",
        "Left": "\ue012", "Up": "\ue013", "Right": "\ue014", "Down": "\ue015"}


class Browser:
    def __init__(self, engine: str, driver: Session) -> None:
        self.engine, self.driver, self.window = engine, driver, (0, 0)
        self.server = ExitStack()
        driver.send("SetTimeouts", script=1000 * PATIENCE)
        self.resize(*WINDOW)

    def reset(self) -> None:
        """Undo what a test changed, and leave its page, which may be burning a core."""
        self.driver.send("Navigate", url="about:blank")
        self.driver.send("ReleaseActions")
        self.resize(*WINDOW)
        if self.engine == "chromium":
            self.emulate()
            self.devtools("Emulation.clearDeviceMetricsOverride")
            self.devtools("Emulation.setTouchEmulationEnabled", enabled=False)
            self.console()

    def resize(self, width: int, height: int) -> None:
        """Size the window. For an exact or very narrow viewport, see `device`."""
        if self.window != (width, height):
            self.driver.send("SetWindowRect", width=width, height=height)
            self.window = (width, height)

    def open(self, page: Path | str, from_disk: bool = False) -> None:
        """Load a URL, or else a file or a folder's index.html, from a server that sends it in
        pieces."""
        self.server.close()
        if isinstance(page, Path):
            root = page.resolve().parent
            file = (page / "index.html" if page.is_dir() else page).resolve()
            page = file.as_uri() if from_disk else (
                f"{self.server.enter_context(serving(root)).url}/"
                + quote(file.relative_to(root).as_posix()))
        self.driver.send("Navigate", url=page)
        self.rest()

    def run(self, script: str, *args: object) -> Any:
        """Run the body of a function, which sees `arguments` and may return a promise."""
        return self.driver.send("ExecuteScript", script=script, args=args)

    def settle(self, seconds: float = 0.05) -> None:
        time.sleep(seconds)
        self.driver.send("ExecuteAsyncScript", args=[], script=(
            "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))"))

    def box(self, selector: str = STAGE, index: int = 0) -> tuple[int, int, int, int]:
        """Left, top, right and bottom, in the viewport."""
        left, top, right, bottom = (int(round(n)) for n in self.run(
            "const r = document.querySelectorAll(arguments[0])[arguments[1]]"
            ".getBoundingClientRect(); return [r.left, r.top, r.right, r.bottom]", selector, index))
        return left, top, right, bottom

    def screenshot(self) -> Image.Image:
        """The viewport, in device pixels."""
        data = self.driver.send("TakeScreenshot", full=False)
        return Image.open(io.BytesIO(base64.b64decode(data))).convert("RGB")

    def picture(self, selector: str = STAGE, index: int = 0) -> Array:
        """An element's pixels, after it is brought into view and onto whole pixels."""
        ratio = self.run(
            "const e = document.querySelectorAll(arguments[0])[arguments[1]];"
            "(e.closest('.litcube') || e).scrollIntoView({block: 'nearest', behavior: 'instant'});"
            "const body = document.body.style, r = e.getBoundingClientRect();"
            "body.position = 'relative';"
            "for (const side of ['left', 'top']) body[side] ="
            "  (parseFloat(body[side]) || 0) + Math.floor(r[side] + .01) - r[side] + 'px';"
            "return devicePixelRatio", selector, index)
        self.settle(0)
        left, top, right, bottom = (round(n * ratio) for n in self.box(selector, index))
        return np.asarray(self.screenshot().crop((left, top, right, bottom)), float)

    def set(self, properties: Mapping[str, str], index: int = 0) -> None:
        """Set custom properties on a scene's root, as a host page's own CSS would."""
        self.run("const root = document.querySelectorAll('.litcube')[arguments[1]];"
                 "for (const [k, v] of Object.entries(arguments[0])) root.style.setProperty(k, v)",
                 properties, index)
        self.settle()

    def seek(self, seconds: float) -> None:
        """Stop every timed animation at one moment."""
        self.run("for (const a of document.getAnimations()) if (a.timeline === document.timeline)"
                 "{ a.pause(); a.currentTime = 1000 * arguments[0] }", seconds)
        self.settle()

    def hover(self, x: int, y: int) -> None:
        self._act("pointer", {"type": "pointerMove", "x": x, "y": y, "duration": 0})

    def click(self, selector: str, index: int = 0) -> None:
        """Click the middle of an element with the mouse, whatever is on top there."""
        self.run("document.querySelectorAll(arguments[0])[arguments[1]]"
                 ".scrollIntoView({block: 'nearest', behavior: 'instant'})", selector, index)
        self.hover(*self._middle(selector, index))
        self._act("pointer", {"type": "pointerDown", "button": 0},
                  {"type": "pointerUp", "button": 0})
        self.settle()

    def wheel(self, dx: int, dy: int, selector: str = STAGE, index: int = 0) -> None:
        """Turn the mouse wheel over the middle of an element, with the small moves of a hand."""
        x, y = self._middle(selector, index)
        self.hover(x - 1, y)
        self.rest()
        self._act("wheel", {"type": "scroll", "x": x, "y": y, "deltaX": dx, "deltaY": dy,
                            "duration": 0, "origin": "viewport"})
        self.settle()
        self.rest()
        self.hover(x, y)
        self.rest()
        # WebKit's driver subtracts the previous wheel delta unless the input state is released.
        self.driver.send("ReleaseActions")

    def wheel_moves_page(self, dy: int) -> float:
        """How far down the wheel over the stage takes the page. The farthest counts, since WebKit's
        driver turns the wheel back over the page's corner when it is released."""
        self.run("const marks = document.body.dataset;"
                 "window.addEventListener('scroll', () => marks.farthest ="
                 "  Math.max(marks.farthest ?? 0, window.scrollY))")
        self.wheel(0, dy)
        return float(self.wait_for("document.body.dataset.farthest"))

    def drag(self, start: tuple[int, int], by: tuple[int, int], selector: str = STAGE,
             index: int = 0, seconds: float = 0) -> None:
        """Press the mouse at a point of an element, move it in steps, wait, and let go."""
        left, top, _, _ = self.box(selector, index)
        x, y = left + start[0], top + start[1]
        for nudge in -1, 0:
            self.hover(x + nudge, y)
            self.settle(0.05)
        self._act("pointer", {"type": "pointerDown", "button": 0},
                  *({"type": "pointerMove", "x": x + by[0] * step // 4, "y": y + by[1] * step // 4,
                     "duration": 0} for step in range(1, 5)),
                  {"type": "pause", "duration": round(1000 * seconds)},
                  {"type": "pointerUp", "button": 0})
        self.rest()

    def wait_for(self, condition: str, *args: object) -> Any:
        """The value of a JavaScript expression, once it is true."""
        deadline = time.monotonic() + 20
        while not (value := self.run(f"return {condition}", *args)):
            assert time.monotonic() < deadline, f"never true: {condition}"
            self.settle(0.02)
        return value

    def rest(self) -> None:
        """Wait until scrolling and brief animations have ended, and their result is drawn."""
        self.driver.send("ExecuteAsyncScript", args=[], script="""
            const state = () => [...document.querySelectorAll('html, [class*=scroller]')]
                .map(e => [e.scrollLeft, e.scrollTop]).join();
            const brief = a => a.timeline === document.timeline && a.playState === 'running'
                && a.effect.getComputedTiming().endTime < 3000;
            let before, calm = 0;
            const look = () => {
                calm = before === (before = state()) && !document.getAnimations().some(brief)
                    ? calm + 1 : 0;
                calm < 4 ? requestAnimationFrame(look) : arguments[0]();
            };
            look()""")

    def keys(self, *names: str) -> None:
        """Press keys in turn: characters, names from KEYS, or chords such as Shift+Tab."""
        for name in names:
            chord = [KEYS.get(key, key) for key in name.split("+")]
            self._act("key", *({"type": "keyDown", "value": key} for key in chord),
                      *({"type": "keyUp", "value": key} for key in reversed(chord)))
            self.settle(0.05)

    def accessibility_violations(self) -> list[str]:
        """What axe-core finds in the open page."""
        return list(self.run(
            (NODE_MODULES / "axe-core/axe.min.js").read_text()
            + ";return window.axe.run().then(found => found.violations.map("
            "v => `${v.id}: ${v.help}: ${v.nodes.map(n => n.target).join(', ')}`))"))

    def _middle(self, selector: str, index: int) -> tuple[int, int]:
        left, top, right, bottom = self.box(selector, index)
        return (left + right) // 2, (top + bottom) // 2

    def _act(self, device: str, *actions: Mapping[str, object]) -> None:
        source: dict[str, object] = {"type": device, "id": device, "actions": actions}
        if device == "pointer":
            source["parameters"] = {"pointerType": "mouse"}
        self.driver.send("PerformActions", actions=[source])

    # Only Chromium can do the rest.

    def devtools(self, method: str, **parameters: object) -> Any:
        return self.driver.send("DevTools", cmd=method, params=parameters)

    def emulate(self, media: str = "", **features: str) -> None:
        """For example emulate("print") or emulate(prefers_reduced_motion="reduce")."""
        self.devtools("Emulation.setEmulatedMedia", media=media, features=[
            {"name": name.replace("_", "-"), "value": value} for name, value in features.items()])

    def device(self, width: int, height: int, scale: float = 1, touch: bool = False) -> None:
        self.devtools("Emulation.setDeviceMetricsOverride", width=width, height=height,
                      deviceScaleFactor=scale, mobile=touch)
        self.devtools("Emulation.setTouchEmulationEnabled", enabled=touch)

    def swipe(self, start: tuple[int, int], by: tuple[int, int]) -> None:
        """Move a finger in the viewport, and hold it still before lifting it."""
        for step in range(7):
            point = {"x": start[0] + by[0] * step / 6, "y": start[1] + by[1] * step / 6}
            self.devtools("Input.dispatchTouchEvent", type="touchMove" if step else "touchStart",
                          touchPoints=[point])
        self.settle(0.2)
        self.devtools("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
        self.rest()

    def tap(self, x: float, y: float) -> None:
        for kind, points in ("touchStart", [{"x": x, "y": y}]), ("touchEnd", []):
            self.devtools("Input.dispatchTouchEvent", type=kind, touchPoints=points)
        self.rest()

    def printout(self, width: int, height: int) -> Array:
        """The top left of the first sheet of a real print, which emulate("print") is not."""
        margins = {f"margin{side}": 0 for side in ("Top", "Right", "Bottom", "Left")}
        pdf = base64.b64decode(self.devtools("Page.printToPDF", **margins)["data"])
        sheet = subprocess.run(["pdftoppm", "-r", "288", "-singlefile", "-"], input=pdf,
                               capture_output=True, check=True).stdout
        return np.asarray(Image.open(io.BytesIO(sheet)).reduce(3), float)[:height, :width]

    def console(self) -> list[str]:
        """Console messages since the last call: failed loads and policy violations among them."""
        return [entry["message"] for entry in self.driver.send("Log", type="browser")]

    def main_thread_share(self, seconds: float = 3) -> float:
        """Milliseconds of main-thread CPU time per second, with no script running."""
        def busy() -> tuple[float, float]:
            metrics = self.devtools("Performance.getMetrics")["metrics"]
            value = {metric["name"]: metric["value"] for metric in metrics}
            return value["TaskDuration"], value["Timestamp"]

        self.devtools("Performance.enable", timeDomain="threadTicks")
        work, start = busy()
        time.sleep(seconds)
        more, end = busy()
        self.devtools("Performance.disable")
        return 1000 * (more - work) / (end - start)

    def traced(self, *names: str) -> list[Any]:
        """The trace's events of those names. It can be read only once."""
        events = [json.loads(entry["message"])["message"]["params"]
                  for entry in self.driver.send("Log", type="performance")]
        return [event for event in events if event.get("name") in names]

    def frame_rate(self, seconds: float = 3) -> float:
        """Frames presented per second, in a browser launched with trace="benchmark"."""
        time.sleep(1.5 + seconds)
        shown = sorted(event["ts"] / 1e6 for event in self.traced("Display::FrameDisplayed"))
        return len([moment for moment in shown if moment > shown[-1] - seconds]) / seconds


@contextmanager
def launch(engine: str = "chromium", **settings: Any) -> Iterator[Browser]:
    """A browser of one's own; the settings are those of engines.session."""
    with session(engine, **settings) as driver:
        browser = Browser(engine, driver)
        with browser.server:
            yield browser
