"""What docs/architecture.md promises of the tree. import-linter checks the layers."""

import ast
import re
import subprocess
import sys
from collections import defaultdict
from graphlib import TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).parent.parent


def parsed(folder):
    return {
        ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): ast.parse(
            path.read_text("utf-8")
        )
        for path in (ROOT / folder).rglob("*.py")
    }


SOURCE = parsed("tutor")


def imports(tree):
    """Late imports, and those for type checking, count too."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                yield inner if (inner := f"{node.module}.{alias.name}") in SOURCE else node.module


def test_no_files_import_each_other_in_a_circle():
    graph = {name: set(imports(tree)) & set(SOURCE) for name, tree in SOURCE.items()}
    assert set(TopologicalSorter(graph).static_order()) == set(SOURCE)


def test_the_tools_never_import_the_tests():
    imported = {name.partition(".")[0] for tree in parsed("tools").values() for name in imports(tree)}
    assert "tutor" in imported
    assert "tests" not in imported


def test_a_types_name_has_one_meaning():
    homes = defaultdict(list)
    for module, tree in SOURCE.items():
        for node in tree.body:
            target = node.targets[0] if isinstance(node, ast.Assign) else getattr(node, "target", node)
            name = getattr(target, "name", getattr(target, "id", ""))
            if re.fullmatch(r"[A-Z][a-z]\w*", name):
                homes[name].append(module)
    assert homes["Question"] == ["tutor.activities.puzzles.selection"]
    assert {name: modules for name, modules in homes.items() if len(modules) > 1} == {}


def test_the_tests_mirror_the_tree():
    folders = {path.parent.relative_to(ROOT / "tests") for path in (ROOT / "tests").rglob("test_*.py")}
    assert {str(folder) for folder in folders if not (ROOT / "tutor" / folder).is_dir()} == {"tools"}


def test_the_first_frame_loads_no_game_content_or_coach():
    code = """
import asyncio, sys
from tutor.cli import main
from tutor.tui.app import TutorApp

async def draw(app):
    app._start_job = lambda: None
    async with app.run_test():
        print(*sys.modules, file=sys.__stdout__)

sys.modules["tutor.cli.launch"].has_screen = lambda: True
TutorApp.run = lambda app: asyncio.run(draw(app))
main()
"""
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stdout.split()
    assert "tutor.activities.menus.home" in loaded
    slow = "numpy pydantic fsrs pathvalidate tutor.engine.position tutor.activities.game"
    slow += " tutor.coach.facts tutor.cli.commands.analyze"
    assert set(slow.split()) & set(loaded) == set()


def file_writes(tree):
    """The calls that fill a file, less those on a draft that `whole_file` gave."""
    drafts = {
        ast.unparse(node.optional_vars)
        for node in ast.walk(tree)
        if isinstance(node, ast.withitem) and node.optional_vars and "whole_file(" in ast.unparse(node)
    }
    for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
        owner, _, name = ast.unparse(call.func).rpartition(".")
        arguments = [ast.unparse(one) for one in (*call.args, *(word.value for word in call.keywords))]
        opens = name == "open" and any(re.fullmatch(r"'(r?b?\+b?|[wax][bt+]*)'", one) for one in arguments)
        copies = owner in ("shutil", "np") and name.startswith(("copy", "move", "save"))
        if (
            (opens or copies or name in ("write_text", "write_bytes"))
            and not drafts & {owner, *arguments}
            and "whole_file(" not in owner
        ):
            yield ast.unparse(call)


def test_files_are_written_only_through_disk():
    sample = "a.write_text(b); open(c, mode='wb'); d.open('rb')\nwith whole_file(e) as f: f.write_bytes(g)"
    assert list(file_writes(ast.parse(sample))) == ["a.write_text(b)", "open(c, mode='wb')"]
    # The error log is only appended to. NumPy saves the model into a draft's open file.
    # The site's bundles are made in a temporary folder, and its host's files are in memory.
    exempt = re.compile(r"tutor\.(disk|learner\.error_log|coach\.judge\.model|site\.(bundles|host))")
    found = {name: list(file_writes(tree)) for name, tree in SOURCE.items() if not exempt.fullmatch(name)}
    assert {name: calls for name, calls in found.items() if calls} == {}


def test_importing_every_activity_loads_no_numpy():
    code = "import sys, tutor.site.host, tutor.activities.menus.destinations; print('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "False\n"
