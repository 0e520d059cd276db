"""Each way to get litcube ends in a program that works with the sources gone."""

import os
import pty
import re
import select
import shutil
import subprocess
import tarfile

import pytest

from harness import ROOT
from harness.program import Litcube

pytestmark = pytest.mark.slow

INSTALLED = ["bin/litcube", "share/bash-completion/completions/litcube",
             "share/man/man1/litcube.1", "share/zsh/site-functions/_litcube"]
# The make that runs the tests must not pass its own settings on.
ENVIRONMENT = {name: value for name, value in os.environ.items()
               if name not in ("MAKEFLAGS", "MAKELEVEL", "MFLAGS", "BUILD", "SANITIZE")}


def run(folder, *command, check=True):
    done = subprocess.run(command, cwd=folder, env=ENVIRONMENT, text=True, capture_output=True,
                          timeout=900)
    assert not check or done.returncode == 0, done.stdout + done.stderr
    return done


def make(folder, *words, check=True):
    return run(folder, "make", "-s", "-j2", "CFLAGS=-O0", "WERROR=1", *words, check=check)


def files_in(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file())


def unpack(tarball, folder):
    run(folder, "tar", "-xzf", tarball)
    return folder / tarball.name.removesuffix(".tar.gz")


def assert_writes_the_earth(program, folder):
    page = Litcube(folder, program).make("earth.html", "cube")
    assert page.read_text().count("data:image/webp") >= 6
    Litcube(folder).ok("check", page)


@pytest.fixture(scope="module")
def tarball(tmp_path_factory):
    copy = tmp_path_factory.mktemp("dist") / "source"
    shutil.copytree(ROOT, copy, symlinks=True, ignore=shutil.ignore_patterns(
        ".git", "build", "node_modules", "litcube-*.tar.gz"))
    make(copy, "dist")
    return next(copy.glob("litcube-*.tar.gz"))


@pytest.fixture(scope="module")
def built(tarball, tmp_path_factory):
    """What the tarball makes with gcc. Its sources are then removed."""
    out = tmp_path_factory.mktemp("built")
    source = unpack(tarball, out)
    make(source, "CC=gcc", "install", f"DESTDIR={out}/a stage", "PREFIX=/opt")
    make(source, "CC=gcc", "deb", "options")
    shutil.move(next(source.glob("*.deb")), out / "litcube.deb")
    shutil.move(source / "docs/options.md", out)
    shutil.rmtree(source)
    return out


@pytest.fixture
def prefix(built):
    return built / "a stage/opt"


def test_from_the_tarball(prefix, tmp_path):
    assert files_in(prefix) == INSTALLED
    assert_writes_the_earth(prefix / "bin/litcube", tmp_path)


def test_an_unpacked_tarball_makes_the_same_tarball(tarball, tmp_path, litcube):
    assert tarball.name == "-".join(litcube.ok("--version").stdout.split()) + ".tar.gz"
    source = unpack(tarball, tmp_path)
    make(source, "dist")
    with tarfile.open(tarball) as first, tarfile.open(source / tarball.name) as second:
        assert first.getnames() == second.getnames()
        assert f"{source.name}/tests/setup/build.packages" in first.getnames()


def test_from_the_package(built, tmp_path):
    run(tmp_path, "dpkg-deb", "-x", built / "litcube.deb", "root")
    assert_writes_the_earth(tmp_path / "root/usr/bin/litcube", tmp_path)
    assert {"share/man/man1/litcube.1.gz", "share/zsh/vendor-completions/_litcube",
            "share/doc/litcube/copyright"} <= set(files_in(tmp_path / "root/usr"))
    depends = run(tmp_path, "dpkg-deb", "-f", built / "litcube.deb", "Depends").stdout
    for library in "libc6", "libxml2", "libwebp", "libpng", "libjansson", "libmeshoptimizer":
        assert library in depends


def test_from_a_clone_with_clang_and_then_uninstalled(tarball, tmp_path):
    origin = unpack(tarball, tmp_path)
    run(origin, "git", "init", "-q")
    run(origin, "git", "add", ".")
    run(origin, "git", "-c", "user.name=test", "-c", "user.email=test@litcube.invalid",
        "-c", "commit.gpgsign=false", "commit", "-qm", "Start")
    run(tmp_path, "git", "clone", "-q", origin.as_uri(), "clone")
    make(tmp_path / "clone", "CC=clang", "install", f"PREFIX={tmp_path}/local")
    assert run(tmp_path / "clone", "git", "status", "--porcelain").stdout == ""
    shutil.rmtree(tmp_path / "clone")
    shutil.rmtree(origin)
    assert_writes_the_earth(tmp_path / "local/bin/litcube", tmp_path)
    make(ROOT, "uninstall", f"PREFIX={tmp_path}/local")
    assert files_in(tmp_path / "local") == []


@pytest.mark.parametrize("setting, missing", [
    ("PACKAGES=libpng libabsent", "libabsent"), ("HEADERS=absent.h", "absent.h"),
    ("PKG_CONFIG=absent-config", "absent-config")])
def test_a_missing_library_is_one_line(tarball, tmp_path, setting, missing):
    source = unpack(tarball, tmp_path)
    done = make(source, setting, check=False)
    assert done.returncode != 0
    assert re.fullmatch(f".*Cannot find {missing}. `make demo`.*\n", done.stdout + done.stderr)
    assert make(source, setting, "clean").stderr == ""
    assert "install.sh" in make(source, setting, "-n", "build-packages", "test-packages").stdout


def test_the_options_page_is_current(built):
    assert (ROOT / "docs/options.md").read_text() == (built / "options.md").read_text(), (
        "run `make options`")


def test_the_manual_page_is_clean_and_whole(prefix, litcube):
    page = prefix / "share/man/man1/litcube.1"
    assert run(prefix, "mandoc", "-T", "lint", "-W", "warning", page).stdout == ""
    text = re.sub(".\b", "", run(prefix, "mandoc", "-T", "utf8", page).stdout)
    for command in set(re.findall(r"^  litcube (\w+)", litcube.ok("--help").stdout, re.M)):
        assert f"litcube {command}" in text
        for option in re.findall(r"^  (?:-., )?(--\S+)", litcube.ok(command, "-h").stdout, re.M):
            assert option in text


COMPLETIONS = {
    "cu\t": "cube", "--vers\t": "--version", "help ca\t": "help calc",
    "cube --emb\tfr\t": "cube --embed fragment", "cube --embed=in\t": "cube --embed inline",
    "calc none --inv\t": "calc none --inverse", "cube --inv\t": "cube --inv",
    "cube --minify wo\t": "cube --minify world map.png", "cube -o wo\t": "cube -o world map.png",
    "cube --yaw wo\t": "cube --yaw wo", "mesh --doub\t": "mesh --double-sided"}


@pytest.mark.parametrize("shell, start", [
    (["bash", "--norc", "-i"], '. "$SHARE/bash-completion/completions/litcube"'),
    (["zsh", "-f", "-i"], 'fpath+=("$SHARE/zsh/site-functions"); autoload compinit; compinit -uD'),
], ids=["bash", "zsh"])
def test_the_tab_key_completes(prefix, tmp_path, shell, start):
    (tmp_path / "world map.png").touch()
    terminal, inner = pty.openpty()
    settings = {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "TERM": "vt100",
                "SHARE": str(prefix / "share")}
    process = subprocess.Popen(["setsid", "-c", *shell], cwd=tmp_path, env=settings,
                               stdin=inner, stdout=inner, stderr=inner)

    def enter(keys):
        """The arguments that the line came to, once the shell is ready for the next."""
        os.write(terminal, keys.encode() + b"\n")
        seen = b""
        while not (found := re.search(rb"got<(.*)>.*ready: ", seen, re.S)):
            assert select.select([terminal], [], [], 60)[0], seen
            seen += os.read(terminal, 4096)
        return found[1].decode().replace("=", " ")

    try:
        enter(start + '; litcube() { printf "%s<%s>\\n" got "$*"; }; PS1=ready":"" "; litcube')
        assert {keys: enter("litcube " + keys) for keys in COMPLETIONS} == COMPLETIONS
    finally:
        process.kill()
        process.wait()
        os.close(terminal)
        os.close(inner)
