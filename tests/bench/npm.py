"""The npm package's time against the native program's, start-up included."""

import resource
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from harness import models, samples
from harness.package import TARBALLS, install
from harness.program import Litcube

RUNS = {
    "the planet cube": ("cube", "--preset=planet", "--stage=full"),
    "the globe": ("globe",),
    "a box from a 1200×1800 photo": ("box", "cover.jpg"),
    "a model of 40,000 triangles": ("model", "rock.obj"),
    "tiles of an 8192×4096 panorama": ("pano", "pano.jpg", "-o", "tour{}/"),
    "only starting": ("--version",),
}


def least_times(litcube: Litcube, args: tuple[str, ...]) -> tuple[float, float]:
    """Seconds on the clock, and of CPU."""
    def clocks() -> tuple[float, float]:
        return time.monotonic(), sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    times = []
    for _ in range(2):
        before = clocks()
        litcube.ok(*(arg.format(time.monotonic_ns()) for arg in args))
        times.append([end - start for start, end in zip(before, clocks())])
    return min(wall for wall, _ in times), min(cpu for _, cpu in times)


def main() -> None:
    if not TARBALLS:
        print("The npm package is not measured: run `make npm` first.")
        return
    with TemporaryDirectory() as name:
        folder = Path(name)
        native, node = Litcube(folder), Litcube(folder, install(folder))
        for file, size in ("cover.jpg", (1200, 1800)), ("pano.jpg", (8192, 4096)):
            Image.fromarray(samples.world(1024).astype("uint8")).resize(size).save(folder / file)
        models.write(folder / "rock.obj",
                     ("Kd 0.6 0.5 0.4", models.triangles(models.boulder(200, 100))))
        print(f"The tarball is {TARBALLS[-1].stat().st_size:,} bytes.\n")
        print("| Run | Native, s | Node, s | Ratio | Ratio of CPU time |\n|---|--:|--:|--:|--:|")
        for title, args in RUNS.items():
            (wall, cpu), (node_wall, node_cpu) = least_times(native, args), least_times(node, args)
            print(f"| {title} | {wall:.3f} | {node_wall:.3f} | {node_wall / wall:.1f} "
                  f"| {node_cpu / cpu:.1f} |")


if __name__ == "__main__":
    main()
