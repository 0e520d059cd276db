"""Every option of every command changes the output, or a message says why it cannot."""

import re

import pytest

from harness import ROOT, samples
from harness.commands import SMALL_RUNS, options, page_commands, write_inputs
from harness.compare import save

# They change where or how the work is done, or ask only that something holds.
NOT_IN_THE_BYTES = {"--output", "--jobs", "--quiet", "--poster", "--max-bytes", "--explain",
                    "--preset"}
SETTINGS = {"page": (), "still-fragment": ("--embed=fragment", "--motion=still"),
            "inline": ("--embed=inline",), "story": ("--stop=1,2",)}
BY_NAME = {"--texture-size": "40", "--perspective": "700", "--size": "90", "--radius": "9",
           "--light-distance": "900", "--quality": "31", "--max-faces": "3", "--crease": "170",
           "--fov": "61", "--label": "pause=Halt", "--lang": "de", "--sun": "2026-06-21T12:00Z",
           "--step": "dot", "--order": "yxz", "--link": "front,Shop,/shop/", "--zoom": "2",
           "--encoding": "windows-1252", "--motion": "page", "--breaks": "1,2",
           "--coverage": "200x100", "--pins": "pins.csv", "--regions": "regions.csv",
           "--shapes": "shapes.geojson", "--route": "1,2:30,40", "--pin": "1,1,0.5,Here",
           "--hotspot": "1,2,Here", "--look-at": "10,20", "--stop": "30,40",
           "--dimensions": "3x2x1", "--stage": "300x200", "--pose": "1", "--animate": "1",
           "--palette": "red,blue", "--layer": "a"}
BY_PLACEHOLDER = {"ANGLE": "17", "COLOR": "#3c9", "N": "0.41", "TEXT": "Words", "NAME": "other",
                  "PREFIX": "/files/", "TIME": "7s", "IMAGES": "grey.png", "MAP": "grey.png",
                  "YAW[,PITCH[,ROLL]]": "2turn", "AZIMUTH,ELEVATION": "80,10", "DIR": ".",
                  "AZIMUTH[,ELEVATION]": "1turn", "COLUMN": "rank"}


def other_values(option):
    """The option with values that are not its default. One choice may be what auto takes."""
    if not option.placeholder:
        return [option.name]
    if option.name in BY_NAME:
        values = [BY_NAME[option.name]]
    elif re.fullmatch(r"[a-z|+-]+", option.placeholder):
        values = [choice for choice in option.placeholder.split("|") if choice != option.default]
    else:
        values = [BY_PLACEHOLDER[option.placeholder]]
    return [f"{option.name}={value}" for value in reversed(values)]


def fault_of(option, word, plain, done):
    if done.returncode != 0:
        return None
    if done.stdout == plain.stdout:
        return None if option.name in done.stderr else f"{word} is ignored"
    return f"{word} has an effect" if f"{option.name} had no effect" in done.stderr else None


def write_more_inputs(folder):
    write_inputs(folder)
    save(folder / "grey.png", samples.world(64)[..., :1].repeat(3, -1))
    (folder / "pins.csv").write_text("name,lat,lon\nHere,10,20\n")
    (folder / "regions.csv").write_text("country\nKenya\n")
    (folder / "shapes.geojson").write_text(
        '{"type": "Polygon", "coordinates": [[[0, 0], [20, 0], [20, 20], [0, 0]]]}')


@pytest.mark.slow
@pytest.mark.parametrize("setting", SETTINGS)
@pytest.mark.parametrize("command", page_commands())
def test_no_option_is_ignored_without_a_word(litcube, command, setting):
    write_more_inputs(litcube.folder)
    known = {option.name for option in options(command)}
    words = [word for word in (*SETTINGS[setting], "--stage=120x80") if word.split("=")[0] in known]
    line = (*SMALL_RUNS[command], "--jobs=1", *words)
    plain, faults = litcube.as_shipped(*line), []
    if plain.returncode == 2:
        pytest.skip(plain.stderr)
    assert plain.returncode == 0, plain.stderr
    for option in options(command):
        words = [] if option.name in NOT_IN_THE_BYTES else other_values(option)
        for word in (word for word in words if word not in line):
            if not (fault := fault_of(option, word, plain, litcube.as_shipped(*line, word))):
                break
        else:
            faults += [fault] if set(words) - set(line) else []
    assert not faults, "; ".join(faults)


@pytest.mark.parametrize("command, refused", [("globe", "--light-spin=1turn"),
                                              ("globe", "--lighting=live")])
def test_help_leaves_out_what_a_command_refuses(litcube, command, refused):
    name, value = refused.split("=")
    assert "does not take" in litcube.fails(2, command, refused)
    assert not any(o.name == name and (value in o.placeholder or "|" not in o.placeholder)
                   for o in options(command))


def presets():
    manual = (ROOT / "docs/options.md").read_text()
    for section in manual.split("\n### litcube ")[1:]:
        for name, words in re.findall(r"The preset (\w+) stands for (.*)\.", section):
            yield pytest.param(section.split()[0], name, words, id=f"{section.split()[0]}-{name}")


@pytest.mark.parametrize("command, name, words", presets())
def test_a_preset_gives_the_bytes_of_its_options(litcube, command, name, words):
    write_inputs(litcube.folder)
    run, small = litcube.as_shipped.ok, SMALL_RUNS[command][1:]
    assert (run(command, f"--preset={name}", *small).stdout
            == run(command, *words.replace("`", "").split(), *small).stdout)
