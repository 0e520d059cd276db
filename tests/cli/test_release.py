"""The exit statuses and hooks that every release keeps."""

import re

import pytest

from harness.commands import write_inputs

POSE_HOOKS = {"--lc-yaw", "--lc-pitch", "--lc-roll"}
LIGHT_HOOKS = {"--lc-light-azimuth", "--lc-light-elevation", "--lc-ambient", "--lc-diffuse",
               "--lc-specular", "--lc-shininess"}
LOOKS = {"cube": ("cube",), "pano": ("pano", "map.png"), "mesh": ("mesh", "model.obj")}


@pytest.mark.parametrize("status, line", [
    (0, "--version"), (0, "--help"), (0, "help cube"), (0, "cube -h"), (0, "calc scale(2) 1,2,3"),
    (0, "cube map.png -q -o page.html"), (0, "lesson --step=diffuse -o -"),
    (1, "cube missing.png"), (1, "mesh map.png"), (1, "check model.obj"),
    (1, "cube map.png --max-bytes=10"), (1, "cube map.png -o missing/page.html"),
    (2, ""), (2, "cubes"), (2, "cube --sizes=1"), (2, "cube --size=big"), (2, "mesh"), (2, "pano"),
    (2, "check"), (2, "calc scale(2)"), (2, "cube --embed=inline --lighting=live")])
def test_exit_statuses(litcube, status, line):
    write_inputs(litcube.folder)
    assert litcube(*line.split()).returncode == status


@pytest.mark.parametrize("embed", ["page", "fragment"])
@pytest.mark.parametrize("name, hooks", [
    ("cube", POSE_HOOKS | LIGHT_HOOKS), ("mesh", POSE_HOOKS | LIGHT_HOOKS),
    ("pano", POSE_HOOKS | {"--lc-fov"})])
def test_css_hooks(litcube, name, hooks, embed):
    write_inputs(litcube.folder)
    page = litcube.ok(*LOOKS[name], f"--embed={embed}", "--texture-size=16").stdout
    assert hooks <= set(re.findall(r"var\((--[\w-]+)\)", page))
    assert {"litcube", "litcube-stage"} <= set(re.findall(r'class="([\w-]+)', page))
