"""A terminal for a program to write to."""

from __future__ import annotations

import os
import pty
import select
import time

PATIENCE = 30


class Terminal:
    """Give `device` to a process as its output."""

    def __init__(self) -> None:
        self.screen, self.device = pty.openpty()
        self.written = b""

    def __enter__(self) -> Terminal:
        return self

    def __exit__(self, *_: object) -> None:
        os.close(self.screen)
        os.close(self.device)

    def read_until(self, text: str) -> str:
        """All that has been written, once it holds this text."""
        deadline = time.monotonic() + PATIENCE
        while text.encode() not in self.written:
            left = deadline - time.monotonic()
            assert left > 0 and not self.is_quiet_for(left), self.written[-500:]
            self.written += os.read(self.screen, 65536)
        return self.written.decode(errors="replace")

    def is_quiet_for(self, seconds: float) -> bool:
        return not select.select([self.screen], [], [], seconds)[0]
