import gc
import os
import sys
import time

# These would change what the screens look like, which language they speak, or what they hold.
for name in ("NO_COLOR", "TEXTUAL_THEME", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "CONQUIAN_CONTENT"):
    os.environ.pop(name, None)
os.environ["LANG"] = "C.UTF-8"
os.environ["TZ"] = "UTC"
# Many tests start the program, and each would compile it again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
# Each worker has one core.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
if hasattr(time, "tzset"):
    time.tzset()

from random import Random  # noqa: E402

import pytest  # noqa: E402
from textual import _wait  # noqa: E402

from tests.support import Clock, library  # noqa: E402
from tutor.activities.core.session import Session  # noqa: E402
from tutor.activities.puzzles.dealer import dealing  # noqa: E402
from tutor.coach.playouts import deliberation  # noqa: E402
from tutor.learner.settings import Settings  # noqa: E402
from tutor.learner.storage.store import Store  # noqa: E402
from tutor.tui import repeat_filter  # noqa: E402

# The pilot naps for this long at least twice around every key and click. Its own 20 ms add up to a minute.
_wait.SLEEP_GRANULARITY = 0.004


def pytest_collection_modifyitems(config, items):
    if os.environ.get("CONQUIAN_SWEEPS") != "1":
        config.hook.pytest_deselected(items=[one for one in items if one.get_closest_marker("sweep")])
        items[:] = [one for one in items if not one.get_closest_marker("sweep")]


def pytest_sessionfinish():
    """Pytest ends with several full collections, which would walk all that the coach has cached."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches a real learner's folder."""
    monkeypatch.setenv("CONQUIAN_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


def _think_with(monkeypatch, effort):
    monkeypatch.setattr(deliberation, "EFFORT", effort)
    deliberation.deliberation.cache_clear()
    dealing.cache_clear()


@pytest.fixture(autouse=True)
def no_playouts(monkeypatch):
    """The coach goes by its quick figures, unless a test asks for more."""
    _think_with(monkeypatch, deliberation.Effort(0, 0))


@pytest.fixture
def few_playouts(no_playouts, monkeypatch):
    _think_with(monkeypatch, deliberation.Effort(40, 200))


@pytest.fixture
def all_playouts(no_playouts, monkeypatch):
    _think_with(monkeypatch, deliberation.Effort())


@pytest.fixture(autouse=True)
def no_repeat_filter(monkeypatch):
    """A test presses keys faster than a person. The tests in a real terminal keep the real gaps."""
    for gap in ("DOUBLE", "REPEAT", "FIRST_REPEAT"):
        monkeypatch.setattr(repeat_filter, gap, 0)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def open_session(home, clock):
    """Opens the same store again, as a new start of the app would."""
    stores = []

    def open_session(language="en", content=None, seed=1, **settings):
        stores.append(Store(home / "conquian.sqlite3"))
        # Tests need no protection from a power cut, and waiting for the disk is slow.
        stores[-1]._run("PRAGMA synchronous = OFF")
        if not stores[-1].profiles():
            # Most tests want to see every card, and to make every move themselves.
            stores[-1].add_profile("", Settings(open_hands=True, auto_pass=False, level="club"))
        session = Session(stores[-1], language, content or library(), Random(seed), clock)
        if settings:
            session.change(**settings)
        return session

    yield open_session
    for store in stores:
        store.close()


@pytest.fixture
def session(open_session):
    return open_session()
