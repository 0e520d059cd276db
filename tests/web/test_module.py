"""The package's ES module, and its types."""

import json
import subprocess

from harness import NODE_MODULES, samples
from harness.commands import commands, options, snapshot, write_inputs
from harness.compare import save


def test_it_gives_the_command_line_s_page_and_summary(script, litcube, small_run):
    command, *words = small_run
    inputs = [word for word in words if not word.startswith("--")]
    settings = dict(word[2:].split("=") for word in words if word.startswith("--"))
    made = script(f"return litcube('{command}', {json.dumps(inputs)}, {json.dumps(settings)})")
    native = litcube.as_shipped.ok(*small_run)
    assert made["page"] == native.stdout
    assert "".join(f"litcube: {line}\n" for line in made["summary"]) == native.stderr


def test_files_come_back_and_none_is_written(script, litcube, project):
    save(project / "map.png", samples.world(64))
    litcube.as_shipped.ok("pano", "map.png", "--hotspot=0,0,One", "--hotspot=-9,5,Two", "--minify",
                          "--texture-size=16", "--poster=poster.png", "-o", "tour/")
    wanted = snapshot(project / "tour") | {"poster.png": (project / "poster.png").read_bytes()}
    (project / "poster.png").unlink()
    page, files = script("""
        const { page, files } = await litcube('pano', ['map.png'], { output: 'tour/', minify: true,
          poster: 'poster.png', textureSize: 16, hotspot: ['0,0,One', '-9,5,Two'] });
        return [page, Object.entries(files).map(([name, data]) => [name, [...data]])]""")
    assert {name: bytes(data) for name, data in files} == wanted
    assert page.encode() == wanted["index.html"]
    assert not (project / "poster.png").exists()


def test_inputs_may_be_in_memory_or_in_another_folder(script, litcube, project):
    (project / "in").mkdir()
    write_inputs(project / "in")
    pages = script("""
        const held = (name) => ({ name, data: fs.readFileSync(`in/${name}`) });
        const made = await Promise.all([
          litcube('mesh', [held('model.obj')], {}, { files: [held('model.mtl'), held('map.png')] }),
          litcube('mesh', [held('model.obj')], {}, { cwd: 'in' }),
          litcube('mesh', ['model.obj'], {}, { cwd: 'in' })]);
        return made.map(({ page }) => page)""")
    assert pages == [litcube.as_shipped.ok("mesh", "in/model.obj").stdout] * 3


def test_failures_are_thrown_with_the_program_s_words(script, litcube):
    thrown = script("""
        return Promise.all([litcube('cube', ['absent.png']), litcube('cube', [], { shinyness: 3 })]
          .map((run) => run.catch((e) => [e instanceof LitcubeError, e.status, e.message])))""")
    assert [[is_ours, status, f"litcube: {message}\n"] for is_ours, status, message in thrown] == [
        [True, 1, litcube.fails(1, "cube", "absent.png")],
        [True, 2, litcube.fails(2, "cube", "--shinyness=3")]]


def test_a_run_leaves_nothing_to_the_next(script, litcube):
    pages = script("""
        const pages = [], globe = { sun: 'now', textureSize: 64 };
        for (const time of ['1700000000', '1600000000']) {
          process.env.SOURCE_DATE_EPOCH = time;
          pages.push((await litcube('globe', [], globe)).page);
          await litcube('cube', ['absent.png']).catch(() => {});
        }
        return pages""")
    assert pages == [litcube.ok("globe", "--sun=now", "--texture-size=64",
                                env={"SOURCE_DATE_EPOCH": time}).stdout
                     for time in ("1700000000", "1600000000")]


def test_a_long_run_reports_progress_and_can_be_stopped(script, project):
    save(project / "map.png", samples.world(512))
    share, ending = script("""
        const stop = new AbortController();
        let seen;
        const ending = await litcube('pano', ['map.png'], { textureSize: 4096, output: 'tour/' }, {
          signal: stop.signal,
          onProgress(task, share) { if (share < 1) { seen = share; stop.abort(); } },
        }).catch((error) => error.name);
        return [seen, ending]""")
    assert (0 <= share < 1, ending) == (True, "AbortError")


def test_it_runs_under_flags_that_a_thread_cannot_take(project):
    code = "import { litcube } from 'litcube'; console.log((await litcube('--version')).page)"
    assert subprocess.check_output(["node", "--input-type=module"], input=code, cwd=project,
                                   text=True, timeout=60).startswith("litcube ")


def test_a_thread_that_dies_fails_the_run_and_not_its_caller(script, project, monkeypatch):
    (project / "die.cjs").write_text(
        "if (!require('node:worker_threads').isMainThread) throw new Error('no threads');")
    monkeypatch.setenv("NODE_OPTIONS", "--require ./die.cjs")
    assert script("return litcube('cube').catch((error) => error.message)") == "no threads"


def test_the_types_have_every_option_and_refuse_others(project):
    def key(name):
        first, *rest = name[2:].split("-")
        return first + "".join(word.capitalize() for word in rest)

    (project / "use.ts").write_text("\n".join([
        "import { litcube } from 'litcube';",
        *(f"litcube('{command}', [], {{ {key(option.name)}: undefined }});"
          for command in commands() for option in options(command)),
        "const page: string = (await litcube('cube', ['a.png'], { maxBytes: '6k', yaw: 3 })).page;",
        "// @ts-expect-error\nlitcube('cube', [], { embed: 'frame' });",
        "// @ts-expect-error\nlitcube('cube', [], { hotspot: '0,0,Here' });",
        "// @ts-expect-error\nlitcube('sphere');"]))
    subprocess.run([NODE_MODULES / ".bin/tsc", "--strict", "--noEmit", "--module", "nodenext",
                    "--skipDefaultLibCheck", "use.ts"], cwd=project, check=True)
