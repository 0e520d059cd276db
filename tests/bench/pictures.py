"""The picture paths on a small input and on one of ten times the pixels, in CPU time and memory."""

from __future__ import annotations

import multiprocessing
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image

from harness.pano import save_with_gpano
from harness.photo_costs import measure, write_photo
from harness.pictures import red_and_blue_swapped
from harness.program import PROGRAM

WIDTHS = 2590, 8192
ORIENTATION = 274
LINES = ["cube phone/0.jpg", "cube phone", "box phone", "box jacket.jpg --preset=book",
         "cube --height-map=heights.tif", "pano sheet.jpg --layout=lfrbud", "pano map.jpg",
         "pano map.png -o site/", "pano tilted.jpg -o site/", "pano map.jpg --format=webp -o site/"]


def write_inputs(folder: Path, width: int) -> None:
    """A phone's photos lie on their sides, and have a colour profile."""
    (folder / "phone").mkdir(parents=True)
    write_photo(folder / "map.jpg", width)
    whole = Image.open(folder / "map.jpg")
    whole.save(folder / "map.png", compress_level=1)
    save_with_gpano(folder / "tilted.jpg", np.asarray(whole), PosePitchDegrees=4, PoseRollDegrees=3)
    tags = Image.Exif()
    tags[ORIENTATION] = 6
    photo = whole.crop((0, 0, width // 2, width * 3 // 8))
    for number in range(6):
        photo.save(folder / f"phone/{number}.jpg", exif=tags, icc_profile=red_and_blue_swapped())
    photo.convert("CMYK").save(folder / "jacket.jpg")
    whole.crop((0, 0, width * 3 // 4, width // 2)).save(folder / "sheet.jpg")
    whole.reduce(2).convert("F").save(folder / "heights.tif")


def main() -> None:
    rows = {line: "" for line in LINES}
    for width in WIDTHS:
        with tempfile.TemporaryDirectory() as name:
            writer = multiprocessing.Process(target=write_inputs, args=(Path(name), width))
            writer.start()
            writer.join()
            for line in LINES:
                output = [] if " -o " in line else ["-o", "page.html"]
                cost = measure("env", "-C", name, PROGRAM, *line.split(), "-q", *output)
                rows[line] += f" {cost.cpu:.2f} | {cost.wall:.2f} | {cost.megabytes:.0f} |"
    print("| Pictures | Small: CPU s | Wall s | Peak MB | Large: CPU s | Wall s | Peak MB |")
    print("|---|" + "--:|" * 6)
    for line, cells in rows.items():
        print(f"| `{line}` |{cells}")


if __name__ == "__main__":
    main()
