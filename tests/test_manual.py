"""The README and the manual name only what exists. Other tests run the pages' longer examples."""

import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from tutor.cli import conquian
from tutor.words.keys import KEYS

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_command_option_and_tool_exists(page):
    text = page.read_text("utf-8")
    for target, anchor in re.findall(r"\]\(([^)#:]*)#?([^)]*)\)", text):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        assert not anchor or anchor in anchors(linked), anchor
    for name, rest in re.findall(r"(?:`|^ *)conquian ([a-z]+)([^`#\n]*)", text, re.MULTILINE):
        inner = getattr(command := conquian.commands[name], "commands", {}).values()
        params = [param for one in (conquian, command, *inner) for param in one.params]
        assert set(re.findall(r"--[a-z-]+", rest)) <= {
            "--help",
            *(flag for one in params for flag in one.opts),
        }
    for module in re.findall(r"-m (tools[.\w]+\w)", text):
        assert (ROOT / f"{module.replace('.', '/')}.py").exists()


def test_the_readmes_commands_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    commands = re.findall(r"`conquian ([^`]+)`", PAGES[0].read_text("utf-8"))
    assert len(commands) >= 4
    for command in commands:
        assert CliRunner().invoke(conquian, shlex.split(command), input="").exit_code == 0, command


def test_the_readme_lists_every_page_and_every_command_is_described():
    assert all(f"docs/{page.name}" in PAGES[0].read_text("utf-8") for page in PAGES[1:])
    assert all(
        f"`conquian {name}" in (ROOT / "docs/commands.md").read_text("utf-8") for name in conquian.commands
    )


def test_the_table_of_keys_is_the_products():
    rows = re.findall(
        r"^\| (`.*?`) \| ", (ROOT / "docs/playing.md").read_text("utf-8").split("## Lessons")[0], re.M
    )
    listed = {key.strip("`") for row in rows for key in row.split(", ")}
    assert len(listed) > 12
    assert listed - {"esc"} <= set(KEYS.values())
