"""The manual's recipes for Node, each through the real tool. tests/sites has the heavy ones."""

import pytest

from harness import NODE_MODULES, samples
from harness.compare import save
from harness.package import RECIPES, run_tool, write_site

COMMON_JS_CONFIG = "module.exports = (config) => config.addPlugin(require('litcube/eleventy'));"
MDX_BUILD = """
    import fs from 'node:fs';
    import { evaluate } from '@mdx-js/mdx';
    import litcube from 'litcube/remark';
    import { renderToString } from 'react-dom/server';
    import * as runtime from 'react/jsx-runtime';
    const post = { path: 'posts/dog.mdx', value: fs.readFileSync('posts/dog.mdx') };
    const { default: Post } = await evaluate(post, { ...runtime, remarkPlugins: [litcube] });
    console.log(renderToString(Post()));"""


@pytest.fixture
def mdx_project(project):
    for tool in "@mdx-js", "react", "react-dom":
        (project / "node_modules" / tool).symlink_to(NODE_MODULES / tool)
    return project


def test_the_module_s_example(project):
    (project / "globe.mjs").write_text(RECIPES["globe.mjs"])
    save(project / "map.jpg", samples.world(128))
    run_tool(project, "node", "globe.mjs")
    assert "Cape Town" in (project / "globe.html").read_text()


def test_each_entry_can_be_required(project):
    names = run_tool(project, "node", "--no-warnings", "--input-type=commonjs", "--print", """
        [require('litcube').litcube, require('litcube/remark'), require('litcube/eleventy')]
            .map((entry) => typeof entry).join()""")
    assert names == "function,function,function\n"


@pytest.mark.parametrize("name, config", [("eleventy.config.js", RECIPES["eleventy.config.js"]),
                                          ("eleventy.config.cjs", COMMON_JS_CONFIG)],
                         ids=["module", "CommonJS"])
def test_eleventy(project, name, config):
    fragment = write_site(project, "posts", "posts/dog.md", more={name: config})
    run_tool(project, NODE_MODULES / ".bin/eleventy", "--quiet")
    assert (project / "_site/posts/dog/index.html").read_text().strip() == fragment


def test_mdx_with_react(mdx_project):
    fragment = write_site(mdx_project, "posts", "posts/dog.mdx", more={"build.js": MDX_BUILD})
    assert run_tool(mdx_project, "node", "build.js") == f"<div>{fragment}\n</div>\n"


def test_a_mistake_in_a_post_stops_the_build_with_its_cause(mdx_project):
    write_site(mdx_project, ".", "posts/dog.mdx", more={"build.js": MDX_BUILD})
    assert "litcube: photo.jpg: No such file" in run_tool(mdx_project, "node", "build.js", status=1)
