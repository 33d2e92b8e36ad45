import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.support import library

ROOT = Path(__file__).parent.parent
COUNT = """
from tutor.coach.player import warm_up
from tutor.content.packs import library
warm_up()
found = library.built_in_library()
print(library.__file__, len(found.lessons), len(found.puzzles))
"""


@pytest.mark.skipif(not shutil.which("uv"), reason="uv builds the wheel")
def test_a_wheel_carries_the_lessons_the_puzzles_and_the_coach(tmp_path):
    subprocess.run(
        ["uv", "build", "--quiet", "--wheel", "--out-dir", tmp_path, ROOT], check=True, timeout=120
    )
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path)
    said = subprocess.check_output([sys.executable, "-c", COUNT], cwd=tmp_path, text=True, timeout=60).split()
    assert Path(said[0]).is_relative_to(tmp_path.resolve())
    assert list(map(int, said[1:])) == [len(library().lessons), len(library().puzzles)]
