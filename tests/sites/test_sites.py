"""The manual's recipes for Astro, Docusaurus and Next, each by a whole build."""

import shutil
import subprocess
from html.parser import HTMLParser
from pathlib import Path

import pytest

from harness.package import RECIPES, install, run_tool, write_site

TOOLS = Path(__file__).with_name("node_modules")
POST = RECIPES["posts/dog.mdx"]


@pytest.fixture(scope="session")
def workspace(tmp_path_factory):
    """Has the tools and the package. They are copied, since Turbopack follows no link outside."""
    folder = tmp_path_factory.mktemp("sites")
    install(folder)
    subprocess.run(["cp", "-a", "--reflink=auto", TOOLS, folder], check=True)
    shutil.copy(TOOLS.with_name("package-lock.json"), folder)
    yield folder
    shutil.rmtree(folder / "node_modules")


def build(site, tool):
    # As these builders' own templates have it.
    (site / "package.json").write_text('{"type": "module"}' if tool == "astro" else "{}")
    run_tool(site, site.parent / "node_modules/.bin" / tool, "build")


def parts(markup):
    found, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append(
        (tag, [(name, "" if value in (None, name) else value) for name, value in attributes]))
    parser.handle_data = lambda text: found.extend(text.split())
    parser.feed(markup)
    return found


def test_astro(workspace):
    site = workspace / "astro"
    fragment = write_site(site, "src/pages", "astro.config.js", "src/pages/index.astro",
                          more={"src/pages/markdown.md": POST, "src/pages/jsx.mdx": POST})
    build(site, "astro")
    pages = {name: (site / "dist" / name / "index.html").read_text()
             for name in (".", "markdown", "jsx")}
    assert [name for name in (".", "jsx") if fragment not in pages[name]] == []
    # From Markdown, Astro prints the markup again in its own way.
    assert parts(fragment) == parts(pages["markdown"][pages["markdown"].index("<style"):])


def test_next(workspace):
    site = workspace / "next"
    fragment = write_site(site, "app", "next.config.mjs", more={
        "app/page.mdx": POST,
        "app/layout.js": "export default ({children}) => <html><body>{children}</body></html>;",
        "mdx-components.js": "export const useMDXComponents = () => ({});"})
    build(site, "next")
    assert fragment in (site / ".next/server/app/index.html").read_text()


def test_docusaurus(workspace, chromium, serve):
    """Its minifier rewrites the page, so that is judged by its look."""
    site = workspace / "docusaurus"
    fragment = write_site(site, "docs", "docusaurus.config.js", more={
        "docs/dog.md": f"# Dog\n\n{POST}", "src/pages/index.md": "# Home"})
    build(site, "docusaurus")
    (site / "build/plain.html").write_text(f"<!DOCTYPE html><meta charset='utf-8'>{fragment}")
    url, pictures = serve(site / "build").url, []
    chromium.resize(1400, 900)
    for path in "plain.html", "docs/dog/":
        chromium.open(f"{url}/{path}")
        chromium.seek(0)
        pictures.append(chromium.picture())
    assert pictures[0].std() > 20
    assert abs(pictures[0] - pictures[1]).mean() < 3
