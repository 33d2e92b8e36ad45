"""A copy of the package that a test may add to, and run as a user would."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import tutor

PACKAGE = Path(tutor.__file__).parent


class PackageCopy:
    """Its built-in content is the first two lessons and the composed puzzles of one file."""

    def __init__(self, root):
        self.root = root
        shutil.copytree(PACKAGE, root / "tutor")
        for folder, pattern, count in (("lessons", "*.yaml", 2), ("puzzles", "composed/*.yaml", 1)):
            (root / folder).mkdir()
            for file in sorted((PACKAGE.parent / folder).glob(pattern))[:count]:
                shutil.copy(file, root / folder)

    def write(self, name, text, mode="w"):
        (self.root / name).parent.mkdir(exist_ok=True)
        with (self.root / name).open(mode, encoding="utf-8") as file:
            file.write(text)

    def edit(self, name, old, new):
        text = (self.root / name).read_text("utf-8")
        assert old in text
        self.write(name, text.replace(old, new, 1))

    def run(self, *arguments, typed="", status=0, **variables):
        """All that the command writes. With `-c`, Python imports from the working folder first."""
        done = subprocess.run(
            [sys.executable, "-c", "from tutor.cli import main; main()", *arguments],
            cwd=self.root,
            env={**os.environ, "PYTHONUTF8": "1", **variables},
            input=typed,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=60,
        )
        assert done.returncode == status, done.stdout
        return done.stdout
