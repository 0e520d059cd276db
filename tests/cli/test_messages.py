"""What a run says: warnings, progress on a terminal, and the summary."""

import io
import os
import re
import subprocess
import time

import pytest
from PIL import Image

from harness import samples
from harness.compare import save
from harness.pictures import encoded
from harness.terminal import Terminal

PNG = encoded(Image.new("RGB", (8, 8)), "PNG")
TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"


def test_quiet_hides_the_summary_but_no_warning(litcube, tmp_path):
    (tmp_path / "a.obj").write_text("mtllib gone.mtl\n" + TRIANGLE)
    said = litcube.ok("mesh", "a.obj", "-q").stderr
    assert re.fullmatch(r"litcube: warning: .*gone\.mtl.*\n", said)


def test_only_a_length_takes_px(litcube, faces):
    assert "a whole number" in litcube.fails(2, "cube", faces[0], "--quality=80px")
    litcube.ok("cube", faces[0], "--texture-size=8px")


def test_a_poster_alone_puts_no_markup_on_a_terminal(litcube, tmp_path):
    (tmp_path / "a.png").write_bytes(PNG)
    with Terminal() as terminal:
        done = litcube.ok("cube", "a.png", "--poster=p.png", stdout=terminal.device)
        assert terminal.is_quiet_for(0.05) and "give -o" in done.stderr
    assert Image.open(tmp_path / "p.png").size == (1200, 800)
    assert "litcube-stage" in litcube.ok("cube", "a.png", "--poster=p.png").stdout


@pytest.mark.parametrize("flags", [[], ["-q"]])
def test_work_that_lasts_shows_its_progress_after_a_second(litcube, tmp_path, flags):
    """A picture that is slow to arrive stands for any long work."""
    os.mkfifo(tmp_path / "a.png")
    with Terminal() as terminal:
        start = time.monotonic()
        run = subprocess.Popen([litcube.program, "cube", "a.png", "-o", "a.html", *flags],
                               cwd=tmp_path, stderr=terminal.device)
        with open(tmp_path / "a.png", "wb") as picture:
            if flags:
                assert terminal.is_quiet_for(1.3)
            else:
                terminal.read_until("\r")
                assert time.monotonic() - start >= 1
                terminal.read_until("litcube: reading a picture, ")
            picture.write(PNG)
        assert run.wait(20) == 0
        assert flags or re.search(r"\r +\rlitcube: read a\.png", terminal.read_until("wrote"))


def squeezed(litcube, *args):
    """The summary and the page, in a fifth fewer bytes than minifying alone would leave."""
    budget = len(litcube.ok(*args, "--minify").stdout) * 4 // 5
    return litcube.ok(*args, f"--max-bytes={budget}")


def test_the_quality_in_the_summary_is_the_one_used(litcube, faces):
    done = squeezed(litcube, "cube", faces[0], "--format=jpeg", "--quality=95")
    quality = int(re.search(r"picture quality (\d+) instead of 95", done.stderr)[1])
    used = Image.open(io.BytesIO(samples.embedded_files(done.stdout)[0]))
    claimed = Image.open(io.BytesIO(encoded(used, "JPEG", quality=quality)))
    assert used.quantization == claimed.quantization


def test_no_quality_is_claimed_for_a_picture_that_became_a_png(litcube, tmp_path):
    save(tmp_path / "a.png", samples.pattern(64, 64)[..., [0, 1, 2, 0]])
    summary = squeezed(litcube, "cube", "a.png", "--format=jpeg", "--fill=inside").stderr
    assert "of the resolution" in summary and "quality" not in summary
