"""The tiler beside ffmpeg's v360 filter: CPU time, memory and sharpness, and how they scale."""

from __future__ import annotations

import multiprocessing
import os
import shutil
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image

from harness import pano
from harness.photo_costs import Cost, measure, write_photo
from harness.program import PROGRAM
from harness.reference import Array

WIDTH = 8192
LARGE_WIDTH = 25904  # ten times the pixels
ROUNDS = 5
FACE = 2560
V360 = f"v360=e:c3x2:w={3 * FACE}:h={2 * FACE}:interp=line"
CELLS = {"front": (1, 1), "top": (0, 2)}  # row and column in c3x2


def make_photo(path: Path, width: int) -> Path:
    """In another process, because a child's peak memory starts from its parent's."""
    writer = multiprocessing.Process(target=write_photo, args=(path, width))
    writer.start()
    writer.join()
    return path


def tile(photo: Path, folder: Path, *options: str) -> Cost:
    shutil.rmtree(folder, ignore_errors=True)
    return measure(PROGRAM, "pano", photo, "-q", *options, "-o", f"{folder}/")


def median(costs: tuple[Cost, ...]) -> Cost:
    return sorted(costs, key=lambda cost: cost.cpu)[len(costs) // 2]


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
        rounds = [(tile(photo, scratch / "site"), tile(photo, scratch / "site", "--jobs=1"),
                   ffmpeg(photo, "-vf", f"{V360},untile=15x10", "-fps_mode", "passthrough",
                          "-q:v", "4", scratch / "f%d.jpg")) for _ in range(ROUNDS)]
        ours, alone, theirs = map(median, zip(*rounds))
        ratios = [costs[2].cpu / costs[0].cpu for costs in rounds]
        large = tile(make_photo(scratch / "large.jpg", LARGE_WIDTH), scratch / "large")
        print(f"| Tiling one {WIDTH}×{WIDTH // 2} JPEG | CPU s | Wall s | Peak MB |")
        print("|---|--:|--:|--:|")
        print(theirs.row("ffmpeg v360, bilinear, one level"))
        print(ours.row(f"litcube, all levels, {os.cpu_count()} cores"))
        print(alone.row("litcube, all levels, --jobs 1"))
        print(large.row(f"litcube, {LARGE_WIDTH}×{LARGE_WIDTH // 2}"))
        print(f"\nlitcube takes 1/{theirs.cpu / ours.cpu:.1f} of ffmpeg's CPU time, and from "
              f"1/{min(ratios):.1f} to 1/{max(ratios):.1f} in single rounds. "
              f"{(LARGE_WIDTH / WIDTH) ** 2:.1f} times the pixels take {large.cpu / ours.cpu:.1f} "
              f"times the CPU time and {large.megabytes / ours.megabytes:.1f} times the memory.\n")
        compare_sharpness(photo, scratch)


if __name__ == "__main__":
    main()
