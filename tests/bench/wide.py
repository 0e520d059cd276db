"""wide.py [WORD...]: times every command, and each option that does real work, in the native
program, the npm package and the playground. With words, only the lines that hold one."""

from __future__ import annotations

import json
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

from harness.browser import launch
from harness.bulk import write_bulk
from harness.commands import commands
from harness.package import TARBALLS, install
from harness.playground import FOLDER, Playground
from harness.program import PROGRAM
from harness.server import serving

LINES = """
    cube
    cube --preset=planet
    cube --lighting=baked
    cube --embed=starter
    cube cover.jpg
    cube cover.tif --format=png
    cube cover.webp --max-bytes=40k
    cube map.jpg --height-map=grey.png
    cube front.html --fill=navy
    cube --regions=countries.csv
    box cover.jpg
    box cover.jpg --embed=inline
    box cover.jpg --poster=poster.jpg
    box jacket.jpg --preset=book
    globe
    globe --sun=2026-06-21T12:00Z
    globe --max-bytes=100k
    globe map.jpg --cloud-map=grey.png
    globe --pins=labels.csv
    globe --pins=names.csv
    globe --pins=crowd.csv --size-by=value --color-by=value
    globe --route=walk.gpx
    globe --motion=story --stop=Oslo --stop=Lima,4
    globe --style=dots
    globe --regions=countries.csv --color-by=value
    globe --shapes=shapes.geojson --color-by=value
    model rock.obj
    model rock.stl --sort=browser
    model rock.obj --max-bytes=100k
    model rock.obj --points
    model rock.gltf --animate=1
    mesh rock.obj
    pano map.jpg
    pano map.jpg --output=tiles/
    lesson
    lesson map.jpg
    calc rotate3d(1,2,3,var(--a)) 0,0,1
    check page.html
""".strip().splitlines()
EDITS = [("earth", "yaw", "40"), ("dots", "land-color", "#f80"), ("trip", "background", "#402"),
         ("book", "pitch", "10"), ("lighthouse", "yaw", "40"), ("lake", "yaw", "40")]
# As in a site's build, where the module has run before.
MODULE_RUN = """
    import { litcube } from 'litcube';
    const request = JSON.parse(process.argv[2]);
    const times = [];
    while (times.length < 3) {
        const start = performance.now();
        await litcube(...request);
        times.push(performance.now() - start);
    }
    console.log(Math.min(...times) / 1000);"""
DROP = """return Promise.all(arguments[0].map(async name =>
    new File([await (await fetch(`../${arguments[1]}/${name}`)).blob()], name))).then(files => {
        const dataTransfer = new DataTransfer();
        for (const file of files) dataTransfer.items.add(file);
        window.dropping = new DragEvent('drop', {dataTransfer, bubbles: true});
    })"""


def timed(program: Path, words: list[str], folder: Path) -> tuple[float, float]:
    """Seconds, and megabytes at the peak."""
    subprocess.run(["rm", "-rf", "tiles"], cwd=folder, check=True)
    start = time.monotonic()
    done = subprocess.run(["/usr/bin/time", "-f", "%M", program, *words], cwd=folder, text=True,
                          stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=False)
    assert done.returncode == 0, f"{words}: {done.stderr}"
    return time.monotonic() - start, int(done.stderr.split()[-1]) / 1000


def settings_of(words: list[str]) -> list[tuple[str, str]]:
    return [word[2:].partition("=")[::2] for word in words if word.startswith("--")]


def files_of(words: list[str], folder: Path) -> list[str]:
    named = [word.rpartition("=")[2] for word in words[1:] if not word.startswith("--poster")]
    return [name for name in named + ["rock.mtl"] * ("rock.obj" in named)
            if (folder / name).is_file()]


def in_module(words: list[str], folder: Path) -> float:
    options = {name: [value or True for other, value in settings_of(words) if other == name]
               for name, _ in settings_of(words)}
    request = words[0], [word for word in words[1:] if not word.startswith("--")], options
    return float(subprocess.check_output(["node", "../module.js", json.dumps(request)], cwd=folder))


def in_playground(playground: Playground, words: list[str], folder: Path) -> str:
    """From the drop or the link, in a new tab, to the page on the screen."""
    settings, files = settings_of(words), files_of(words, folder)
    if words[0] in ("calc", "check", "mesh") or {"output", "poster"} & dict(settings).keys():
        return ""
    address = f"#{words[0]}?" + urlencode(settings + [("file", name) for name in files])
    playground.open(address if files else "#box").wait()
    playground.browser.run(DROP, files, folder.name)
    start = time.monotonic()
    playground.change("document.body.dispatchEvent(dropping)" if files
                      else "location.hash = arguments[0]", address)
    assert playground.wait() == "", words
    return f"{time.monotonic() - start:.2f}"


def print_runs(lines: list[str], folder: Path, playground: Playground) -> None:
    package = install(folder)
    (folder / "module.js").write_text(MODULE_RUN)
    for amount in 1, 10:
        (folder / str(amount)).mkdir()
        write_bulk(folder / str(amount), amount)
        timed(PROGRAM, ["cube", f"--texture-size={round(300 * amount ** 0.5)}", "-o", "page.html"],
              folder / str(amount))
    print("| Run | Input | Native, s | MB | Module, × | Package's command, × | Playground, s |\n"
          "|---|--:|--:|--:|--:|--:|--:|")
    for words in map(str.split, lines):
        for inputs in [folder / "1", folder / "10"][:2 if files_of(words, folder / "1") else 1]:
            playground.browser.open("about:blank")  # or its last page would spin meanwhile
            seconds, megabytes = min(timed(PROGRAM, words, inputs) for _ in range(3))
            as_command = min(timed(package, words, inputs)[0] for _ in range(3))
            print(f"| `{' '.join(words)}` | {inputs.name}× | {seconds:.2f} | {megabytes:.0f} "
                  f"| {in_module(words, inputs) / seconds:.1f} "
                  f"| {as_command / seconds:.1f} "
                  f"| {in_playground(playground, words, inputs)} |", flush=True)


def print_edits(playground: Playground) -> None:
    """Until the preview changes in any way, and until it is the page that Download gives."""
    print("\n| Example | Edit | Shown, ms | Made, ms |\n|---|---|--:|--:|")
    playground.open("#box")
    for example, option, value in EDITS:
        playground.click(f"#example-{example}")
        playground.wait()
        shown, made = playground.time_edit(f"#option-{option}", value)
        print(f"| {example} | `--{option}` | {shown:.0f} | {made:.0f} |", flush=True)


def main(wanted: list[str]) -> None:
    assert {line.split()[0] for line in LINES} == set(commands())
    if not FOLDER.exists():
        print("The package and the playground are not measured: run `make playground` first.")
        return
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        (folder / "playground").symlink_to(FOLDER.resolve())
        playground = Playground(stack.enter_context(launch("chromium")),
                                f"{stack.enter_context(serving(folder)).url}/playground")
        print(f"The tarball is {TARBALLS[-1].stat().st_size:,} bytes.\n")
        lines = [line for line in LINES if any(word in line for word in wanted or [""])]
        if lines:
            print_runs(lines, folder, playground)
        if not wanted or "edits" in wanted:
            print_edits(playground)


if __name__ == "__main__":
    main(sys.argv[1:])
