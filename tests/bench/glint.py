"""How far a live globe is from exact Phong light, on a grey cube in Chromium."""

from __future__ import annotations

import tempfile
from pathlib import Path

import numpy as np

from harness import reference
from harness.browser import launch
from harness.compare import erode, save
from harness.program import Litcube
from harness.reference import Light, View

VIEW = View(-30, -20)
LIGHTS = [Light(), Light(90, 0), Light(130, 0), Light(shininess=4), Light(130, 0, shininess=4)]


def main() -> None:
    grey = np.full((32, 64, 3), 128.0)
    print("| Light on a globe | Shininess | Mean error, of 255 | Worst pixel |")
    print("|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as scratch, launch() as browser:
        day = save(Path(scratch, "grey.png"), grey)
        for n, light in enumerate(LIGHTS):
            browser.open(Litcube(Path(scratch)).make(
                f"{n}.html", "cube", day, "--preset=textbook", "--motion=still",
                "--normals=globe", "--format=png", *VIEW.flags(), *light.flags()))
            wanted, mask = reference.cube(reference.equirect(grey), VIEW, light, globe=True)
            misses = np.abs(browser.picture() - wanted)[erode(mask, 3)]
            print(f"| {light.azimuth:g}deg,{light.elevation:g}deg | {light.shininess:g} "
                  f"| {misses.mean():.1f} | {misses.max():.0f} |")


if __name__ == "__main__":
    main()
