"""The preview follows the file, stays at its step, and leaves the learner alone."""

import pytest

from tests.authoring.files import TAKE, course, lesson, write
from tests.support import said
from tutor.activities.core.actions import Back, Confirm
from tutor.activities.core.views import Page, Scene
from tutor.activities.lessons.drill import ChooseOption
from tutor.activities.navigator import Navigator
from tutor.activities.preview import watched_file as preview
from tutor.activities.preview.pages import open_preview
from tutor.engine.rules import PRESETS
from tutor.tui.app import TutorApp

RUN = "ask: is-meld\ncards: 1o 2o 3o\ncheck: yes\n"


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setattr(preview, "course_skills", course)
    return write(tmp_path / "a.yaml", lesson("say: One", RUN + "say: Two", TAKE + "say: Three"))


def save(navigator, file, old, new):
    write(file, file.read_text("utf-8").replace(old, new))
    job = navigator.job()
    navigator.finish(job, job.work())
    return navigator.view()


def test_a_save_shows_at_the_same_step_even_if_it_has_moved_or_is_renamed(file):
    navigator = Navigator(open_preview(file, "S2"))
    assert "Deux" in said(save(navigator, file, "Two", "Deux"))
    assert "Deux" in said(save(navigator, file, "steps:\n", "steps:\n  - {id: new, say: Zero}\n"))
    view = save(navigator, file, "id: s2", "id: renamed")
    assert ("Deux" in said(view), str(view.status)) == (True, "renamed 3/4")


def test_an_unchanged_file_keeps_the_answer_on_show(file):
    navigator = Navigator(open_preview(file, "s2"))
    navigator.do(ChooseOption("no"))
    before, job = navigator.view(), navigator.job()
    navigator.finish(job, job.work())
    assert navigator.view() == before
    assert before.panel.tone == "wrong"


@pytest.mark.parametrize(
    ("slip", "words"),
    [
        ("midle: 6b", "Line 15: Unknown key `midle`"),
        ("middle: [6b", "not closed"),
        ("middle: 5b", "two places"),
    ],
)
def test_an_error_shows_in_place_until_it_is_mended(file, slip, words):
    navigator = Navigator(open_preview(file, "s3"))
    view = save(navigator, file, "middle: 6b", slip)
    assert isinstance(view, Page)
    assert words in said(view)
    assert "Three" in said(save(navigator, file, slip, "middle: 6b"))


def test_a_file_may_vanish_while_an_editor_saves_it(file):
    navigator, text = Navigator(open_preview(file, "s3")), file.read_text("utf-8")
    file.unlink()
    navigator.finish(navigator.job(), navigator.job().work())
    assert "no such file" in said(navigator.view())
    write(file, text)
    assert "Three" in said(save(navigator, file, "", ""))


def test_a_warning_is_counted_and_listed_but_does_not_stop_the_step(file):
    navigator = Navigator(open_preview(file, "s3"))
    view = save(navigator, file, "say: Three", "hints: Use <5b 7b>.")
    assert (type(view), str(view.status)) == (Scene, "s3 3/3 · 1 warning")
    navigator.do(Back())
    assert "gives the answer away" in said(navigator.view())


def test_the_author_plays_on_or_picks_any_step_and_table(file):
    navigator = Navigator(open_preview(file))
    for action in (Confirm(), ChooseOption("yes"), Confirm()):
        navigator.do(action)
    assert len(navigator.view().felt.me.hand) == 9
    navigator.do(Back())
    for item in navigator.view().items[:2]:
        navigator.do(item.action)
    navigator.do(navigator.view().items[-1].action)
    view = navigator.view()
    assert (len(view.felt.me.hand), view.voice.language) == (10, "es")


def test_it_follows_the_learners_settings_and_saves_nothing(file, open_session, home):
    session = open_session(house_rules=PRESETS["american"])
    session.change(language="es")
    before = session.store.profiles()
    navigator = Navigator(open_preview(file, "s2"))
    navigator.do(ChooseOption("yes"))
    voice = navigator.view().voice
    assert (voice.language, voice.rules.deal) == ("es", 10)
    assert (session.store.profiles(), session.store.answers(session.profile.id)) == (before, [])


def test_a_puzzle_file_is_stepped_through_too(file):
    puzzles = "".join(f"  - {{id: p{n}, theme: runs, ask: is-meld, cards: 1o 2o {n}o}}\n" for n in (3, 4))
    navigator = Navigator(open_preview(write(file, f"format: 1\npuzzles:\n{puzzles}")))
    navigator.do(ChooseOption("yes"))
    navigator.do(Confirm())
    view = navigator.view()
    assert [str(text) for text in (view.title, view.status, view.panel.heading)] == [
        "Runs",
        "p4 2/2",
        "PUZZLE",
    ]


async def test_the_app_reloads_and_shows_brackets_as_they_are(file):
    app = TutorApp(open_preview(file), pace=0.1)
    async with app.run_test(size=(80, 24)) as pilot:
        write(file, lesson("say: a [/x] [b]b"))
        for _ in range(200):
            if "[/x]" not in said(app.view):
                await pilot.pause(0.02)
        await pilot.pause()
        assert "a [/x] [b]b" in "\n".join(app.scene_view.render_line(y).text for y in range(22))
