"""A static web server on the loopback address, which sends pages in pieces as a network does."""

from __future__ import annotations

import re
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

PIECES = 6
PAUSE = 0.03  # seconds: enough for a frame to be drawn


@dataclass(frozen=True)
class Site:
    url: str  # with no slash at the end
    requests: list[str]  # every path asked for, in order


def pieces_of(page: bytes) -> list[bytes]:
    """Each has as many elements as the next, however many bytes the pictures take."""
    tags = [tag.start() for tag in re.finditer(b"<[a-z]", page)] or [0]
    cuts = [0, *(tags[len(tags) * n // PIECES] for n in range(1, PIECES)), len(page)]
    return [page[start:end] for start, end in zip(cuts, cuts[1:])]


@contextmanager
def serving(folder: Path, headers: Mapping[str, str] | None = None) -> Iterator[Site]:
    requests: list[str] = []

    class Handler(SimpleHTTPRequestHandler):
        extensions_map = {".html": "text/html; charset=utf-8"}

        def copyfile(self, source: Any, outputfile: Any) -> None:
            is_page = self.path.partition("?")[0].endswith(("/", ".html"))
            with suppress(ConnectionError):
                for n, piece in enumerate(pieces_of(source.read()) if is_page else [source.read()]):
                    time.sleep(PAUSE if n else 0)
                    outputfile.write(piece)

        def do_GET(self) -> None:
            if self.path != "/favicon.ico":
                return super().do_GET()
            self.send_response(204)
            super().end_headers()

        def end_headers(self) -> None:
            requests.append(self.path)
            for name, value in {"Cache-Control": "no-store", **(headers or {})}.items():
                self.send_header(name, value)
            super().end_headers()

        def log_message(self, format: str, *args: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield Site(f"http://127.0.0.1:{server.server_port}", requests)
        finally:
            server.shutdown()
