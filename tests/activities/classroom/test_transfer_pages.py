from dataclasses import replace
from pathlib import Path

from tests.plain.talk import Talk
from tests.support import finish_lesson, opened
from tutor.activities.classroom import slow_work
from tutor.activities.classroom.transfer_pages import ImportLearner, ReadLearner
from tutor.activities.core.actions import Back
from tutor.activities.menus.home import Home
from tutor.activities.menus.profiles import Manage, Profiles
from tutor.activities.navigator import Navigator
from tutor.learner.settings import Settings


def test_a_learner_is_exported_deleted_and_brought_back(session, home):
    session.use(replace(session.profile, name="Help"))
    finish_lesson(opened(session, "continue"))
    first, talk = session.library.lessons[0].id, Talk(Home(session), Profiles(session))
    talk("export")
    assert "Help.conquian" in talk("Help")
    for line in ("back", "delete", "Help", ""):
        talk(line)
    assert session.progress.stars(first) == 3
    talk("Help")
    assert "Help was deleted" in talk("delete for good")
    assert (session.profile.id, session.progress.stars(first)) == (2, 0)
    for line in ("", "import"):
        talk(line)
    assert "cannot be opened" in talk("missing.conquian")
    talk("")
    assert "Help is now here" in talk(str(home / "exports" / "Help.conquian"))
    for line in ("", "Help"):
        talk(line)
    assert session.progress.stars(first) == 3


def test_a_namesake_is_asked_about_and_a_merge_shows_at_once(session, home):
    talk = Talk(Home(session), Profiles(session))
    session.use(session.store.add_profile("Ana", Settings()))
    finish_lesson(opened(session, "continue"))
    for line in ("export", "Ana", "back", "delete", "Ana", "2", ""):
        talk(line)
    session.use(replace(session.profile, name="Ana"))
    assert session.progress.stars(session.library.lessons[0].id) == 0
    talk("import")
    assert "No, add as Ana 2" in talk("2")
    assert "Ana gained" in talk("yes")
    assert session.progress.stars(session.library.lessons[0].id) == 3


def test_leaving_an_import_half_way_shows_its_progress_and_saves_nothing(session, monkeypatch):
    monkeypatch.setattr(slow_work, "SLICE", 0)
    monkeypatch.setattr(slow_work, "TIME_TO_DRAW", 0)
    navigator, shown = Navigator(Home(session), ImportLearner(session)), set()
    navigator.do(ReadLearner(Path(__file__).parents[2] / "fixtures" / "learner-2.conquian"))
    while ("Importing…", 1) not in shown:
        navigator.finish(navigator.job(), None)
        shown.add((str(navigator.view().headline[0]), navigator.view().progress))
    assert any(title == "Reading the file…" and 0 < done < 1 for title, done in shown)
    navigator.do(Back())
    assert (list(session.store.names()), session.store._rows("SELECT id FROM games")) == ([1], [])


def test_a_confined_learner_reaches_none_of_it(session):
    session.is_confined = True
    navigator = Navigator(page := Profiles(session))
    for name in ("class", "export", "import", "delete"):
        navigator.do(Manage(name))
    assert (navigator.stack, navigator.view().items) == ([page], ())
