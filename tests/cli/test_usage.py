"""Exit statuses, suggestions, help and repeatability."""

import re

import pytest

from harness.commands import commands, snapshot


@pytest.mark.parametrize("args, status, message", [
    ([], 2, "Usage"),
    (["cueb"], 2, "did you mean cube?"),
    (["cube", "--shinyness=3"], 2, "did you mean --shininess?"),
    (["cube", "--yaw"], 2, "--yaw needs a value"),
    (["cube", "--format", "gif"], 2, "webp|jpeg|png"),
    (["cube", "--quality", "101"], 2, "between 1 and 100"),
    (["check"], 2, "FILE"),
    (["cube", "gone.png"], 1, "gone.png: No such file"),
    (["cube", "-o", "gone/page.html"], 1, "gone/page.html"),
])
def test_a_mistake_gets_its_status_and_cause(litcube, tmp_path, args, status, message):
    done = litcube(*args)
    assert (done.returncode, done.stdout) == (status, "")
    assert message in done.stderr
    assert not snapshot(tmp_path)


@pytest.mark.parametrize("command", commands())
def test_help_has_examples(litcube, command):
    text = litcube.ok(command, "--help").stdout
    assert f"litcube {command} " in text.partition("Examples:")[2]
    assert litcube.ok("help", command).stdout == text


def test_version(litcube):
    assert re.fullmatch(r"litcube \d+\.\d+\.\d+\n", litcube.ok("--version").stdout)


def test_spellings_of_an_option_agree(litcube, faces):
    wanted = litcube.ok("cube", faces[0], "--yaw=-90").stdout
    assert litcube.ok("cube", "--yaw", "-0.25turn", faces[0]).stdout == wanted
    assert litcube.ok("cube", faces[0], "--yaw=-100grad").stdout == wanted
    assert litcube.ok("cube", faces[0], "--yaw=90").stdout != wanted


def test_threads_do_not_change_the_bytes(litcube, small_run):
    one, many = (litcube.make(f"{jobs}/", *small_run, f"--jobs={jobs}") for jobs in (1, 7))
    assert snapshot(one) == snapshot(many) != {}


def test_threads_do_not_change_the_planet(litcube):
    planet = "cube", "--preset=planet", "--texture-size=64"
    assert litcube.ok(*planet, "--jobs=1").stdout == litcube.ok(*planet, "--jobs=7").stdout


def test_a_message_cannot_steer_the_terminal(litcube):
    assert "?[2J.png" in litcube.fails(1, "cube", "\x1b[2J.png")
