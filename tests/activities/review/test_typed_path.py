import os
import re
import shlex

import pytest

from tests.activities.review.rounds import SEATING, played_badly
from tutor.activities.core.handover import hand_over
from tutor.activities.game.played_game import PlayedGame
from tutor.activities.navigator import Navigator
from tutor.activities.review.game_file import game_text
from tutor.activities.review.saved import ImportPage
from tutor.activities.review.summary import Review
from tutor.activities.review.typed_path import meant_path
from tutor.learner.paths import games_folder
from tutor.plain.conversation import Conversation
from tutor.words import Voice


def test_a_dragged_path_is_read_however_the_terminal_quotes_it(tmp_path):
    (path := tmp_path / "Toño's game (2).yaml").touch()
    name = str(path)
    forms = [name, f'"{name}" ', path.name]
    if os.sep == "/":
        forms += [re.sub(r"([ '()])", r"\\\1", name) + " ", shlex.quote(name)]
    assert {meant_path(form, tmp_path) for form in forms} == {path}


@pytest.mark.parametrize("typed", ["'", "\\", "\0", "file://%00", "~nouser/x", "x" * 1000], ids=range(6))
def test_nonsense_is_only_a_path_that_leads_to_no_file(tmp_path, typed):
    assert not os.path.isfile(meant_path(typed, tmp_path))


@pytest.mark.parametrize("line", ["2", "new.yaml", "{folder}/new.yaml"])
def test_the_saved_files_are_listed_and_one_line_opens_one(session, tmp_path, line):
    old = hand_over(session, games_folder() / "old.yaml", b"not a game")
    os.utime(old, (1e9, 1e9))
    hand_over(
        session, games_folder() / "new.yaml", game_text(PlayedGame(played_badly(), SEATING), Voice()).encode()
    )
    navigator = Navigator(ImportPage(session))
    assert [str(item.label) for item in navigator.view().items] == ["Open it", "new.yaml", "old.yaml"]
    with open(tmp_path / "said", "w+", encoding="utf-8") as out:
        conversation = Conversation(navigator, out)
        for typed in ("3", "missing.yaml", line.format(folder=games_folder())):
            conversation.hear(typed)
    said = (tmp_path / "said").read_text("utf-8")
    assert "old.yaml:1:1" in said
    assert "missing.yaml:1:1" in said
    assert isinstance(navigator.activity, Review)
