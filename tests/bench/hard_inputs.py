"""What awkward inputs cost, each beside an easy one of the same kind."""

import os
import subprocess
import tempfile
from pathlib import Path

from PIL import Image

from harness import samples
from harness.program import PROGRAM


def cost(folder: Path, command: str) -> float:
    """Processor seconds."""
    with subprocess.Popen([PROGRAM, *command.split()], cwd=folder, stdout=subprocess.DEVNULL,
                          stderr=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        raise RuntimeError(f"litcube {command} failed")
    return float(usage.ru_utime + usage.ru_stime)


def write_inputs(folder: Path) -> None:
    world = Image.fromarray(samples.world(512).astype("uint8"))
    world.resize((4096, 2048)).save(folder / "photo.jpg")
    world.save(folder / "skin.png")
    (folder / "skin.mtl").write_text("newmtl skin\nmap_Kd skin.png\n")
    corners = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\n"
    face = "f 1/1 2/2 3/3\n"
    (folder / "plain.obj").write_text(corners + face * 5000)
    (folder / "textured.obj").write_text("mtllib skin.mtl\nusemtl skin\n" + corners + face * 1000)
    for name, count in ("few", 100_000), ("many", 1_000_000):
        with (folder / f"{name}.html").open("w") as page:
            page.writelines(f'<i id="a{n}"></i>\n' for n in range(count))


STACK = "mesh {}.obj --max-faces=5000 --sort=browser"
CASES = [
    ("a 4K photo over 40°×20°, in a file", "pano photo.jpg --coverage=40x20",
     "over the whole sphere", "pano photo.jpg"),
    ("a 4K photo over 5°×5°, in a folder", "pano photo.jpg --coverage=5x5 -o narrow/",
     "over the whole sphere", "pano photo.jpg -o whole/"),
    *[(f"{count} coincident {kind} faces, with a poster", STACK.format(kind) + " --poster=a.jpg",
       "with no poster", STACK.format(kind))
      for count, kind in (("5,000", "plain"), ("1,000", "textured"))],
    ("checking a million ids", "check many.html", "100,000 ids", "check few.html"),
]


def main() -> None:
    print("| Input | Processor time, s | Beside | Ratio |")
    print("|---|--:|---|--:|")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_inputs(folder)
        for title, hard, other, easy in CASES:
            seconds = cost(folder, hard)
            print(f"| {title} | {seconds:.1f} | {other} | {seconds / cost(folder, easy):.1f} |")


if __name__ == "__main__":
    main()
