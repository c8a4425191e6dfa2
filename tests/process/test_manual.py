"""The manual and the files that it has people use agree with the program."""

import re
import shlex
import tomllib

import pytest

from bot import cli
from tests.harness.process import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_commands_are_ones_that_exist(page):
    text = page.read_text("utf-8")
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / name if name else page
        assert target.exists() and (not anchor or anchor in anchors(target)), (name, anchor)
    targets = re.findall(r"^([\w-]+):", (ROOT / "Makefile").read_text(), re.M)
    assert set(re.findall(r"(?:`|\$ )make ([\w-]+)", text)) <= set(targets)
    for arguments in re.findall(r"uv run koloda ([a-z][^`\n#\[]*)", text):
        cli._parser().parse_args(shlex.split(arguments))


def test_uv_installs_the_versions_that_pip_does():
    pinned = re.findall(r"^[^;\n]+", (ROOT / "requirements.txt").read_text(), re.M)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    assert project["tool"]["uv"]["constraint-dependencies"] == pinned
