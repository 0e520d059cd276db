"""WebDriver commands over two transports: W3C HTTP, and Firefox's own Marionette socket.

Debian packages no geckodriver, which would only translate from the first to the second.
"""

from __future__ import annotations

import http.client
import json
import re
import socket
from typing import Any, Protocol

PATIENCE = 120  # seconds
CRASHED = re.compile("invalid session id|(tab|page) crash|context has been discarded")

# Marionette's name for a command, and its W3C method and path.
ROUTES = {
    "Navigate": ("POST", "url"),
    "ExecuteScript": ("POST", "execute/sync"),
    "ExecuteAsyncScript": ("POST", "execute/async"),
    "TakeScreenshot": ("GET", "screenshot"),
    "PerformActions": ("POST", "actions"),
    "ReleaseActions": ("DELETE", "actions"),
    "SetWindowRect": ("POST", "window/rect"),
    "SetTimeouts": ("POST", "timeouts"),
    "Print": ("POST", "print"),
    "DevTools": ("POST", "goog/cdp/execute"),
    "Log": ("POST", "se/log"),
}


class DriverError(Exception):
    """The browser refused a command, or has gone."""


class BrowserCrash(DriverError):
    """The browser or its page's process has died. Only this earns a test a second try."""


def failure(reply: dict[str, str]) -> DriverError:
    text = f"{reply['error']}: {reply['message']}"
    return (BrowserCrash if CRASHED.search(text) else DriverError)(text)


class Session(Protocol):
    def send(self, command: str, **parameters: Any) -> Any: ...


class HttpSession:
    def __init__(self, port: int, capabilities: dict[str, Any]) -> None:
        self.port = port
        made = self._request("POST", "/session", {"capabilities": {"alwaysMatch": capabilities}})
        self.path = f"/session/{made['sessionId']}"

    def send(self, command: str, **parameters: Any) -> Any:
        method, path = ROUTES[command]
        return self._request(method, f"{self.path}/{path}", parameters)

    def _request(self, method: str, path: str, body: dict[str, Any]) -> Any:
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        try:
            connection.request(method, path, json.dumps(body) if method == "POST" else None,
                               {"Content-Type": "application/json"})
            response = connection.getresponse()
            value = json.load(response)["value"]
        except TimeoutError as cause:
            raise DriverError(f"{path}: {cause}") from cause
        except (OSError, http.client.HTTPException) as cause:
            raise BrowserCrash(f"{path}: {cause}") from cause
        finally:
            connection.close()
        if response.status != 200:
            raise failure(value)
        return value


class MarionetteSession:
    """Each message is JSON behind its length: `LENGTH:[0, id, command, parameters]`."""

    def __init__(self, connection: socket.socket) -> None:
        self.connection, self.replies, self.serial = connection, connection.makefile("rb"), 0
        self._receive()  # the greeting
        self.send("NewSession")

    def send(self, command: str, **parameters: Any) -> Any:
        self.serial += 1
        message = json.dumps([0, self.serial, f"WebDriver:{command}", parameters]).encode()
        try:
            self.connection.sendall(b"%d:%s" % (len(message), message))
            _, _, error, result = self._receive()
        except TimeoutError as cause:
            raise DriverError(f"{command}: {cause}") from cause
        except OSError as cause:
            raise BrowserCrash(f"{command}: {cause}") from cause
        if error:
            raise failure(error)
        return result.get("value") if result else None

    def _receive(self) -> Any:
        length = b""
        while (byte := self.replies.read(1)) != b":":
            if not byte:
                raise BrowserCrash("Firefox closed the connection")
            length += byte
        return json.loads(self.replies.read(int(length)))
