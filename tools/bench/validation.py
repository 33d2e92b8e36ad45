"""Measures validation, loading and the limits: `python -m tools.bench.validation`."""

import argparse
import os
import re
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from tutor.content.files import yaml_reader, zips
from tutor.content.packs.library import built_in_folders

CONQUIAN = "from tutor.cli import main; main()"
LOAD = (
    "from tutor.authoring.installed import *; one = installed_library(); print(len(one.puzzles), one.skipped)"
)


def measure(title: str, home: Path, code: str, *arguments: object) -> None:
    """Runs a fresh process, start-up included."""
    command, start = [sys.executable, "-c", code, *map(str, arguments)], perf_counter()
    environment = {**os.environ, "CONQUIAN_HOME": str(home)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        assert process.stdout is not None
        said = process.stdout.readline().strip().replace(f"{home}{os.sep}", "")
        process.stdout.read()
        usage = os.wait4(process.pid, 0)[2]
    seconds = f"{usage.ru_utime + usage.ru_stime:6.2f} s of CPU, {perf_counter() - start:6.2f} s in all"
    print(f"{title:28}{seconds}, {usage.ru_maxrss / 1024:4.0f} MB   {said[:70]}", flush=True)


def write_copies(pack: Path, copies: int) -> None:
    """The built-in content so many times over, under new ids."""
    for folder in built_in_folders():
        for file in folder.rglob("*.yaml"):
            ids = r"^id: " if folder.name == "lessons" else r"^ *- id: "
            for copy in range(copies):
                target = pack / str(copy) / file.relative_to(folder.parent)
                target.parent.mkdir(parents=True, exist_ok=True)
                text = re.sub(ids, rf"\g<0>c{copy}-", file.read_text("utf-8"), flags=re.MULTILINE)
                target.write_text(text, "utf-8")


def past_the_limits() -> Iterator[tuple[str, str]]:
    yield "size", "a: b\n" * 2_000_000
    yield "line", "a: " + "b" * 900_000
    yield "nesting", "[\n" * 90_000
    yield "values", "".join(f"k{number}: a\n" for number in range(yaml_reader.MOST_VALUES + 1))
    yield "lines", "\n" * 999_999
    yield "values, with tabs", "a:\n" + "\t–\t“b”\n" * 70_000
    yield "nesting, with tabs", "a:\n" + "\t– “b”\n" * 39_000 + "\t– " + "[" * 30
    yield "text", "format: 1\nid: a\ntitle: A\nsteps:\n" + f"- {{id: a, say: {'so ' * 2000}}}\n" * 160
    yield "hints", "format: 1\nid: a\ntitle: A\nsteps:\n- id: a\n  hints:\n" + "  - a\n" * 39_000
    deal = "{you: 5c 6c 2e ..., rosa: 12o 12c 10c ..., stock: 7c 12b ...}"
    yield "moves", f"format: 1\nid: a\ntitle: A\nsteps: {{id: a, ask: play, goal: win, deal: {deal}}}"
    levels = (f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12))
    yield "aliases", "a0: &a0 a\n" + "".join(levels)


def write_packs_past_the_limits(home: Path) -> None:
    home.mkdir()
    contents = {
        "zip-entries": ((f"{number}.yaml", "") for number in range(450_000)),
        "zip-files": ((f"{number}.yaml", "") for number in range(3 * zips.MOST_FILES)),
        "zip-unpacked": ((f"{number}.yaml", "#" * 999_000) for number in range(200)),
        "zip-one-file": (("a.yaml", "#" * 49_000_000),),
    }
    for name, files in contents.items():
        with zipfile.ZipFile(home / f"{name}.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            for file, text in files:
                archive.writestr(file, text)
    for name, count, text in (("folder-files", 50_000, ""), ("folder-size", 60, "#" * 999_000)):
        (folder := home / name).mkdir()
        for number in range(count):
            (folder / f"{number}.yaml").write_text(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--copies", type=int, default=10, help="how many times the built-in content")
    copies = parser.parse_args().copies
    with TemporaryDirectory() as scratch:
        home = Path(scratch)
        for name, text in past_the_limits():
            (file := home / f"{name}.yaml").write_text(text, "utf-8")
            measure(f"refuse: {name}", home, CONQUIAN, "validate", file)
        # In another process, since a child's peak memory starts from that of its parent.
        with ProcessPoolExecutor(1) as pool:
            pool.submit(write_packs_past_the_limits, home / "large").result()
        for path in sorted((home / "large").iterdir()):
            measure(f"refuse: {path.stem}", home, CONQUIAN, "validate", path)
        measure("validate built-in", home, CONQUIAN, "validate")
        measure("load built-in, first", home, LOAD)
        measure("load built-in, cached", home, LOAD)
        write_copies(pack := home / "packs" / "copies", copies)
        measure(f"load × {copies}, first", home, LOAD)
        measure(f"load × {copies}, cached", home, LOAD)
        measure(f"validate × {copies}", home, CONQUIAN, "validate", pack)


if __name__ == "__main__":
    main()
