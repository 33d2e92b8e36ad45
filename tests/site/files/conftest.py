import os
import subprocess

import pytest
from filelock import FileLock

from tests.authoring.files import TAKE, lesson, write
from tests.web.static.conftest import axe, browser, open_tab  # noqa: F401
from tools.bench.pupil import PROGRAM
from tools.bench.static_host import hosted


@pytest.fixture(scope="module")
def built(browser, tmp_path_factory):  # noqa: F811
    """One build for all the workers."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "site"
    with FileLock(f"{folder}.lock"):
        if not (folder / "public" / "sw.js").exists():
            write(folder / "secret-place" / "room" / "a.yaml", lesson(TAKE))
            command = *PROGRAM, "site", folder / "public", "--content", folder / "secret-place" / "room"
            subprocess.run(command, check=True, env=os.environ | {"CONQUIAN_HOME": str(folder / "home")})
    return folder / "public"


@pytest.fixture
def host(built):
    with hosted(built) as host:
        yield host
