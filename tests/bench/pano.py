"""The tiler beside ffmpeg's v360 filter: CPU time, memory and sharpness, and how they scale."""

from __future__ import annotations

import multiprocessing
import os
import shutil
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from harness import pano
from harness.program import PROGRAM
from harness.reference import Array

WIDTH = 8192
LARGE_WIDTH = 25904  # ten times the pixels
FACE = 2560
V360 = f"v360=e:c3x2:w={3 * FACE}:h={2 * FACE}:interp=line"
CELLS = {"front": (1, 1), "top": (0, 2)}  # row and column in c3x2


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


def make_photo(path: Path, width: int) -> Path:
    """In another process, because a child's peak memory starts from its parent's."""
    writer = multiprocessing.Process(target=write_photo, args=(path, width))
    writer.start()
    writer.join()
    return path


def measure(*command: object) -> Cost:
    start = time.perf_counter()
    child = subprocess.Popen([str(word) for word in command], stdin=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode != 0:
        raise SystemExit(f"{command[0]} exited {child.returncode}")
    return Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - start,
                usage.ru_maxrss * 1024 / 1e6)


def tile(photo: Path, folder: Path, *options: str, runs: int = 1) -> Cost:
    costs = []
    for _ in range(runs):
        shutil.rmtree(folder, ignore_errors=True)
        costs.append(measure(PROGRAM, "pano", photo, "-q", *options, "-o", f"{folder}/"))
    return sorted(costs, key=lambda cost: cost.cpu)[runs // 2]


def ffmpeg(photo: Path, *options: object) -> Cost:
    return measure("ffmpeg", "-loglevel", "error", "-i", photo, *options)


def psnr(faces: dict[str, Array], ideal: dict[tuple[str, int], Array]) -> float:
    squares = [np.square(faces[side][top:top + len(rows)] - rows).mean()
               for (side, top), rows in ideal.items()]
    return float(10 * np.log10(255 ** 2 / np.mean(squares)))


def our_faces(photo: Path, folder: Path, picture_format: str) -> dict[str, Array]:
    tile(photo, folder, f"--texture-size={FACE}", f"--format={picture_format}")
    return {side: pano.stitch(folder, side, pano.finest_level(folder)) for side in CELLS}


def their_faces(path: Path) -> dict[str, Array]:
    whole = np.asarray(Image.open(path).convert("RGB"))
    return {side: whole[row * FACE:(row + 1) * FACE, column * FACE:(column + 1) * FACE]
            for side, (row, column) in CELLS.items()}


def compare_sharpness(photo: Path, scratch: Path) -> None:
    pixels = np.asarray(Image.open(photo))
    ideal = {(side, top): pano.ideal_rows(pixels, side, FACE, range(top, top + 8))
             for side in CELLS for top in range(64, FACE, 128)}
    ffmpeg(photo, "-filter_complex", f"{V360},split[a][b]", "-map", "[a]", scratch / "faces.ppm",
           "-map", "[b]", "-q:v", "4", scratch / "faces.jpg")
    print("| PSNR against 3×3 rays a pixel, on a side and a pole | litcube | ffmpeg |")
    print("|---|--:|--:|")
    for name, ours, theirs in (("lossless", "png", "faces.ppm"), ("JPEG", "jpeg", "faces.jpg")):
        print(f"| {name} | {psnr(our_faces(photo, scratch / 'sharp', ours), ideal):.1f} dB "
              f"| {psnr(their_faces(scratch / theirs), ideal):.1f} dB |")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        photo = make_photo(scratch / "photo.jpg", WIDTH)
        ours = tile(photo, scratch / "site", runs=3)
        alone = tile(photo, scratch / "site", "--jobs=1", runs=3)
        theirs = ffmpeg(photo, "-vf", f"{V360},untile=15x10", "-fps_mode", "passthrough",
                        "-q:v", "4", scratch / "f%d.jpg")
        large = tile(make_photo(scratch / "large.jpg", LARGE_WIDTH), scratch / "large")
        print(f"| Tiling one {WIDTH}×{WIDTH // 2} JPEG | CPU s | Wall s | Peak MB |")
        print("|---|--:|--:|--:|")
        print(theirs.row("ffmpeg v360, bilinear, one level"))
        print(ours.row(f"litcube, all levels, {os.cpu_count()} cores"))
        print(alone.row("litcube, all levels, --jobs 1"))
        print(large.row(f"litcube, {LARGE_WIDTH}×{LARGE_WIDTH // 2}"))
        print(f"\nlitcube takes 1/{theirs.cpu / ours.cpu:.1f} of ffmpeg's CPU time. "
              f"{(LARGE_WIDTH / WIDTH) ** 2:.1f} times the pixels take {large.cpu / ours.cpu:.1f} "
              f"times the CPU time and {large.megabytes / ours.megabytes:.1f} times the memory.\n")
        compare_sharpness(photo, scratch)


if __name__ == "__main__":
    main()
