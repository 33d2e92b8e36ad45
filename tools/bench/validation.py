"""Measures validation, loading and the limits: `python -m tools.bench.validation`."""

import argparse
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from tutor.content.files import yaml_reader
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
    print(f"{title:24}{seconds}, {usage.ru_maxrss / 1024:4.0f} MB   {said[:70]}", flush=True)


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
    yield "nesting", "[\n" * 400_000
    yield "values", "".join(f"k{number}: a\n" for number in range(yaml_reader.MOST_VALUES + 1))
    levels = (f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12))
    yield "aliases", "a0: &a0 a\n" + "".join(levels)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--copies", type=int, default=10, help="how many times the built-in content")
    copies = parser.parse_args().copies
    with TemporaryDirectory() as scratch:
        home = Path(scratch)
        for name, text in past_the_limits():
            (file := home / f"{name}.yaml").write_text(text)
            measure(f"refuse: {name}", home, CONQUIAN, "validate", file)
        measure("validate built-in", home, CONQUIAN, "validate")
        measure("load built-in, first", home, LOAD)
        measure("load built-in, indexed", home, LOAD)
        write_copies(pack := home / "packs" / "copies", copies)
        measure(f"validate × {copies}", home, CONQUIAN, "validate", pack)
        measure(f"load × {copies}, first", home, LOAD)
        measure(f"load × {copies}, indexed", home, LOAD)


if __name__ == "__main__":
    main()
