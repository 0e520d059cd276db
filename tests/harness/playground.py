"""The playground, as a reader works it."""

from __future__ import annotations

import base64
import time
from pathlib import Path
from typing import Any

from .browser import Browser
from .program import PROGRAM

FOLDER = PROGRAM.parent / "playground"
FRAME = "document.querySelector('iframe')"


class Playground:
    def __init__(self, browser: Browser, url: str) -> None:
        self.browser, self.url = browser, url

    def open(self, address: str = "") -> Playground:
        self.browser.open("about:blank")
        self.browser.open(f"{self.url}/{address}")
        return self

    def text(self, selector: str) -> str:
        return str(self.browser.run("return document.querySelector(arguments[0]).textContent",
                                    selector))

    def texts(self, selector: str) -> list[str]:
        return list(self.browser.run("return [...document.querySelectorAll(arguments[0])]"
                                     ".map(found => found.textContent)", selector))

    def wait(self) -> str:
        """Until the work is done, and gives the notice."""
        deadline = time.monotonic() + 180
        while not self.browser.run("return document.querySelector('#progress').hidden"):
            assert time.monotonic() < deadline
            time.sleep(0.02)
        return self.text("#notice")

    def made(self) -> str:
        """The page, once the work is done."""
        assert self.wait() == "", self.text("#notice")
        return str(self.browser.run(f"return fetch({FRAME}.src).then(page => page.text())"))

    def change(self, script: str, *args: object) -> Any:
        """Runs a script, and waits for the work that it starts to start."""
        return self.browser.run(f"""
            const started = new Promise(done => new MutationObserver(() => done())
                .observe(document.querySelector('#line'), {{childList: true}}));
            {script};
            return started""", *args)

    def fill(self, selector: str, value: str) -> None:
        self.change("const field = document.querySelector(arguments[0]);"
                    "field.value = arguments[1];"
                    "for (const type of ['input', 'change']) field.dispatchEvent(new Event(type))",
                    selector, value)

    def click(self, selector: str) -> None:
        self.change("document.querySelector(arguments[0]).click()", selector)

    def paste(self, selector: str, text: str) -> None:
        self.change("const event = new Event('paste', {bubbles: true, cancelable: true});"
                    "event.clipboardData = {getData: () => arguments[1], files: []};"
                    "document.querySelector(arguments[0]).dispatchEvent(event)", selector, text)

    def drop(self, *paths: Path, is_taken: bool = True) -> None:
        files = [[path.name, base64.b64encode(path.read_bytes()).decode()] for path in paths]
        (self.change if is_taken else self.browser.run)("""
            const dataTransfer = new DataTransfer();
            for (const [name, data] of arguments[0]) dataTransfer.items.add(
                new File([Uint8Array.from(atob(data), c => c.charCodeAt(0))], name));
            document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true}))
            """, files)

    def unused(self) -> list[str]:
        self.wait()
        return self.texts("#files li:has(.use:not(:empty)) > span")

    def time_edit(self, selector: str, value: str) -> list[float]:
        """Milliseconds to the first frame in which the preview's style or page has changed, and
        to the finished page."""
        return list(self.browser.run(f"""
            const frame = {FRAME}, page = frame.contentDocument, start = performance.now();
            const field = document.querySelector(arguments[0]);
            let shown, isSketched = false;
            new MutationObserver(() => isSketched = true)
                .observe(page, {{attributes: true, subtree: true}});
            field.value = arguments[1];
            field.dispatchEvent(new Event('input'));
            return new Promise(done => requestAnimationFrame(function look() {{
                setTimeout(() => {{
                    const now = performance.now() - start;
                    if (isSketched || !frame.isConnected) shown ??= now;
                    if (document.querySelector('#progress').hidden) done([shown, now]);
                    else requestAnimationFrame(look);
                }});
            }}))""", selector, value))
