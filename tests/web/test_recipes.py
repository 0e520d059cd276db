"""The manual's recipes for Node, each through the real tool."""

import os
import re
import subprocess
from html.parser import HTMLParser

import pytest

from harness import NODE_MODULES, ROOT, samples
from harness.compare import save

MANUAL = "".join((ROOT / f"docs/{name}.md").read_text() for name in ("publishing", "node"))
FILES = {name: text for _, name, text
         in re.findall(r'(?ms)^(`+)\w+ title="(.+?)"\n(.*?)^\1$', MANUAL)}


@pytest.fixture
def site(project, litcube):
    """Sets a site up with the manual's files, and gives the fragment that they ask for."""
    def set_up(photo_folder, *names, tools=()):
        for name in names:
            (project / name).parent.mkdir(parents=True, exist_ok=True)
            (project / name).write_text(FILES[name])
        for tool in tools:
            (project / "node_modules" / tool).symlink_to(NODE_MODULES / tool)
        photo = save(project / photo_folder / "photo.jpg", samples.pattern(64, 64))
        return litcube.ok("cube", photo, "--embed=fragment", "--alt=Our dog, on a cube",
                          "--caption=Rex").stdout.strip()
    return set_up


def run(folder, *command, status=0):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False,
                          env=os.environ | {"ASTRO_TELEMETRY_DISABLED": "1"}, timeout=300)
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout + done.stderr


def parts(markup):
    found, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append(
        (tag, [(name, "" if value in (None, name) else value) for name, value in attributes]))
    parser.handle_data = lambda text: found.extend(text.split())
    parser.feed(markup)
    return found


def test_the_module_s_example(project):
    (project / "globe.js").write_text(FILES["globe.js"])
    save(project / "map.jpg", samples.world(128))
    run(project, "node", "globe.js")
    assert "Cape Town" in (project / "globe.html").read_text()


def test_eleventy(site, project):
    fragment = site("posts", "eleventy.config.js", "posts/dog.md")
    run(project, NODE_MODULES / ".bin/eleventy", "--quiet")
    page = (project / "_site/posts/dog/index.html").read_text()
    assert page.strip() == fragment


def test_mdx_with_react(site, project):
    fragment = site("posts", "build.js", "posts/dog.mdx", tools=["@mdx-js", "react", "react-dom"])
    run(project, "node", "build.js")
    (project / "render.js").write_text("""
        import { renderToString } from 'react-dom/server';
        import Post from './dog.js';
        console.log(renderToString(Post()));""")
    assert run(project, "node", "render.js") == f"<div>{fragment}\n</div>\n"


def test_a_mistake_in_a_post_stops_the_build_with_its_cause(site, project):
    site(".", "build.js", "posts/dog.mdx", tools=["@mdx-js"])
    assert "litcube: photo.jpg: No such file" in run(project, "node", "build.js", status=1)


def test_astro(site, project):
    fragment = site("src/pages", "astro.config.js", "src/pages/index.astro",
                    tools=[tool.name for tool in NODE_MODULES.glob("[!.]*")])
    for name in "markdown.md", "jsx.mdx":
        (project / "src/pages" / name).write_text(FILES["posts/dog.mdx"])
    run(project, NODE_MODULES / ".bin/astro", "build")
    pages = {name: (project / "dist" / name / "index.html").read_text()
             for name in (".", "markdown", "jsx")}
    assert [name for name in (".", "jsx") if fragment not in pages[name]] == []
    # From Markdown, Astro prints the markup again in its own way.
    assert parts(fragment) == parts(pages["markdown"][pages["markdown"].index("<style"):])
