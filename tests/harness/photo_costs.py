"""A large photo for the benchmarks, and what a run on it costs."""

from __future__ import annotations

import os
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image


@dataclass(frozen=True)
class Cost:
    cpu: float
    wall: float
    megabytes: float

    def row(self, name: str) -> str:
        return f"| {name} | {self.cpu:.2f} | {self.wall:.2f} | {self.megabytes:.0f} |"


def write_photo(path: Path, width: int) -> None:
    """Detail at every scale, falling off as in photographs, with some hard edges."""
    side = 1024
    axis = np.fft.fftfreq(side, 1)
    frequency = np.hypot(*np.meshgrid(axis, axis)) + 2 / side
    noise = np.random.default_rng(1).normal(size=(4, side, side))
    fields = np.fft.ifft2(np.fft.fft2(noise) / frequency ** 1.45).real
    fields /= fields.std()
    colours = 128 + 30 * fields[0] + 12 * fields[1:] + 15 * np.sign(fields[1])
    patch = Image.fromarray(np.moveaxis(colours, 0, -1).clip(0, 255).astype("uint8"))
    photo = Image.new("RGB", (width, width // 2))
    for top in range(0, photo.height, side):
        for left in range(0, photo.width, side):
            photo.paste(patch, (left, top))
    photo.save(path, quality=90)


def measure(*command: object) -> Cost:
    start = time.perf_counter()
    child = subprocess.Popen([str(word) for word in command], stdin=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode != 0:
        raise SystemExit(f"{command[0]} exited {child.returncode}")
    return Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - start,
                usage.ru_maxrss * 1024 / 1e6)
