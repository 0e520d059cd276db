"""What awkward inputs cost, each beside an easy one of the same kind."""

import math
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


def ring(count: int, height: float, notch: float = 0) -> str:
    """OBJ vertices round a circle, with every other one pulled in by `notch`."""
    points = ((1 - notch * (n % 2), 2 * math.pi * n / count) for n in range(count))
    return "".join(f"v {r * math.cos(a):.7f} {r * math.sin(a):.7f} {height}\n" for r, a in points)


def cylinder(sides: int) -> str:
    """Four slivers a side."""
    edges = [(3 + n, 3 + (n + 1) % sides) for n in range(sides)]
    return "v 0 0 0\nv 0 0 .3\n" + ring(sides, 0) + ring(sides, .3) + "".join(
        f"f 1 {b} {a}\nf 2 {a + sides} {b + sides}\nf {a} {b} {b + sides} {a + sides}\n"
        for a, b in edges)


def write_inputs(folder: Path) -> None:
    world = Image.fromarray(samples.world(512).astype("uint8"))
    world.resize((4096, 2048)).save(folder / "photo.jpg")
    for name, heights in dict(one=[0], coincident=[0] * 5000, thin=range(500),
                              stacked=range(5000)).items():
        (folder / f"{name}.obj").write_text("".join(
            ring(3, height / len(heights)) + "f -3 -2 -1\n" for height in heights))
    for sides in 100, 1000, 5000, 50_000:
        (folder / f"cylinder{4 * sides}.obj").write_text(cylinder(sides))
    for count in 2000, 20_000:
        outline = " ".join(map(str, range(1, count + 1)))
        (folder / f"star{count}.obj").write_text(f"{ring(count, 0, .5)}f {outline}\n")
    for name, count in ("few", 100_000), ("many", 1_000_000):
        with (folder / f"{name}.html").open("w") as page:
            page.writelines(f'<i id="a{n}"></i>\n' for n in range(count))


POSTER = "model {}.obj --poster=a.jpg"
CASES = [
    ("a 4K photo over 40°×20°, in a file", "pano photo.jpg --coverage=40x20",
     "over the whole sphere", "pano photo.jpg"),
    ("a 4K photo over 5°×5°, in a folder", "pano photo.jpg --coverage=5x5 -o narrow/",
     "over the whole sphere", "pano photo.jpg -o whole/"),
    ("5,000 coincident faces, with a poster", POSTER.format("coincident"),
     "one face", POSTER.format("one")),
    ("5,000 stacked faces, with a poster", POSTER.format("stacked"), "500", POSTER.format("thin")),
    *[(f"a cylinder of {fine:,} slivers", f"model cylinder{fine}.obj",
       f"{coarse:,}", f"model cylinder{coarse}.obj")
      for coarse, fine in ((400, 4000), (20_000, 200_000))],
    ("one concave polygon of 20,000 corners", "model star20000.obj", "2,000", "model star2000.obj"),
    ("a model in baked light", "mesh cylinder4000.obj --lighting=baked",
     "live light", "mesh cylinder4000.obj --lighting=live"),
    *[(f"`{command}` within {budget}B", f"{command} --max-bytes={budget}", "no budget", command)
      for command, budget in (("globe", "150k"), ("cube", "60k"), ("pano photo.jpg", "100k"))],
    ("checking a million ids", "check many.html", "100,000 ids", "check few.html"),
]


def main() -> None:
    print("| Input | Processor time, s | Beside | Ratio |")
    print("|---|--:|---|--:|")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_inputs(folder)
        for title, hard, other, easy in CASES:
            seconds, beside = (min(cost(folder, line) for _ in range(3)) for line in (hard, easy))
            print(f"| {title} | {seconds:.1f} | {other} | {seconds / beside:.1f} |")


if __name__ == "__main__":
    main()
