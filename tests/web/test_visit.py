"""The page's side of things, with no server and no browser."""

import re
from base64 import b64decode
from random import Random

import pytest

from tests.support import card, opened, stacked_game
from tests.tui.gallery import SCREENS, a_choice, finished, home
from tutor.activities.classroom.transfer_pages import ChooseLearner, ExportLearner, ImportLearner
from tutor.activities.core.actions import (
    AskHint,
    Cycle,
    DrillQuickly,
    MeldCards,
    PassCard,
    Pick,
    Quit,
    ShowReview,
    ShowRules,
)
from tutor.activities.game.setup import OpenSavedGames
from tutor.activities.menus.home import Home
from tutor.activities.navigator import Navigator
from tutor.activities.review.saved import ImportGame
from tutor.web.targets import SwitchOrder, Targets
from tutor.web.visit import Visit
from tutor.words.medium import PHONE

HANDS = "4o 5o 1c 2c 3c 7e 10e 11e 12b", "1o 11o 5c 6c 2e 4e 12e 3b 7b"


@pytest.fixture
def session(session):
    session.medium = PHONE
    return session


def tap(visit, action, seen=None):
    visit.tap({**(seen or visit.frame), "target": Targets().name(action)})


def settle(visit):
    while (job := visit.job) and not visit.frame["is_timed"]:
        visit.finish(job, job.work())


def choose_file(visit, name, data):
    visit.open_file(name, data)
    settle(visit)


@pytest.mark.parametrize("name", SCREENS)
def test_all_that_a_view_offers_can_be_tapped_and_no_key_or_terminal_sign_is_named(session, name):
    navigator = SCREENS[name](session)
    html, view = Visit(navigator).frame["html"], navigator.view()
    actions = [one.action for one in view.all_offers]
    if items := getattr(view, "items", ()):
        actions += filter(None, (action for item in items for action in (item.action, item.previous)))
    elif felt := getattr(view, "felt", None):
        actions += [Pick(one) for row in felt.rows for one in row]
    assert [one for one in actions if f'data-tap="{Targets().name(one)}"' not in html] == []
    assert not re.search(r"[Ψ†¶]|<kbd>| style=| on\w+=", html)


def test_a_tap_on_a_view_that_is_gone_is_dropped(session):
    visit = Visit(navigator := home(session, "settings"))
    seen = visit.frame
    tap(visit, Cycle("tracker"))
    tap(visit, Cycle("tracker"), seen)
    assert not session.settings.tracker
    tap(visit, Quit())
    assert not navigator.has_quit


def test_picks_and_the_meld_count_though_their_answers_have_not_arrived(session):
    session.change(cautions=False)
    visit = Visit(navigator := stacked_game(session, *HANDS, stock="6o"))
    seen = visit.frame
    for action in (Pick(card("4o")), Pick(card("5o")), MeldCards()):
        tap(visit, action, seen)
    assert navigator.view().takes == "discard"


def test_after_a_computers_move_only_what_means_the_same_still_counts(session):
    visit = Visit(navigator := stacked_game(session, *HANDS, stock="5b 6b 7c"))
    game, seen = navigator.activity.state, visit.frame
    tap(visit, PassCard())
    settle(visit)
    moves = game.round.moves
    tap(visit, PassCard(), seen)
    assert (game.round.moves, game.phase) == (moves, "asking")
    tap(visit, ShowRules(), seen)
    assert visit.frame["depth"] == 2


def test_the_clock_of_a_drill_drops_no_answer(session):
    visit = Visit(navigator := home(session, "puzzles", DrillQuickly("spotting", timed=True)))
    drill = navigator.activity
    for _ in range(5):
        seen = visit.frame
        if visit.job:
            visit.finish(visit.job, None)
        tap(visit, MeldCards() if drill.exercise.accepted[0] == "meld" else PassCard(), seen)
    assert (drill.answers, visit.job.pause) == ([True] * 5, 0.5)


def test_only_the_coachs_new_words_are_announced_with_cards_by_name(session):
    visit = Visit(a_choice(session))
    assert "Ace of bastos" in visit.frame["news"]
    tap(visit, Pick(card("5o")))
    assert visit.frame["news"] == ""
    for _ in range(3):
        tap(visit, AskHint())
        settle(visit)
    assert "Discard 5 of oros" in visit.frame["news"]


def test_where_a_deck_is_chosen_each_is_shown_by_its_own_cards(session):
    page = Visit(SCREENS["house-rules"](session)).frame["html"]
    assert set(re.findall(r'href="#(\w+)-suit-', page)) == {"spanish", "french"}
    assert 'aria-label="7 of diamonds"' in page


def test_a_running_clock_is_not_read_out(session):
    now = session.clock()
    session.clock = lambda: now
    visit = Visit(home(session, "puzzles", DrillQuickly("spotting", timed=True)))
    tap(visit, MeldCards() if visit.navigator.activity.exercise.accepted[0] == "meld" else PassCard())
    before, now = visit.frame["html"], now + 2
    visit.finish(visit.job, None)
    assert (visit.frame["html"] != before, visit.frame["news"]) == (True, "")


def test_the_hand_is_ordered_by_suit_or_by_rank_and_stays_so(session, open_session):
    def hand():
        return re.findall(r'data-card="(\w+)"', visit.frame["html"].partition('class="hand')[2])

    visit = Visit(stacked_game(session, *HANDS, stock="6o"))
    assert hand() == HANDS[0].split()
    tap(visit, SwitchOrder())
    assert (hand(), open_session().settings.by_rank) == (
        ["1c", "2c", "3c", "4o", "5o", "7e", "10e", "11e", "12b"],
        True,
    )


def test_a_closed_hand_and_the_stock_are_not_in_the_frame(session):
    frame = Visit(stacked_game(session, *HANDS, stock="6o", open_hands=False)).frame
    assert set(re.findall(r"card-(\d+\w)", str(frame))) == {*HANDS[0].split(), "6o"}


def test_typed_text_stays_text_and_is_cut_with_a_word(session):
    visit = Visit(navigator := opened(session, "rules"))
    visit.tap({**visit.frame, "text": '"><script>' + "é" * 99})
    assert "<script" not in visit.frame["html"]
    assert (len(navigator.view().field.text), "Only the first 60" in visit.frame["html"]) == (60, True)


def test_a_game_goes_out_as_a_download_and_comes_back_through_the_picker(session, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    visit = Visit(navigator := finished(session, ShowReview()))
    tap(visit, next(one.action for one in navigator.view().items if "file" in str(one.label)))
    name, contents = visit.frame["download"]
    visit = Visit(home(session, "practice", OpenSavedGames(), ImportGame()))
    assert 'type="file"' in visit.frame["html"]
    choose_file(visit, "../../bad.yaml", b"rounds: [")
    assert ("bad.yaml" in visit.frame["html"], str(tmp_path) in str(visit.frame)) == (True, False)
    choose_file(visit, name, b64decode(contents))
    assert visit.frame["title"] == "Review of round 1"
    assert len(list(tmp_path.glob("tmp*/*.yaml"))) == 2
    visit.closing.close()
    assert list(tmp_path.glob("tmp*")) == []


def test_a_learner_goes_out_as_a_download_and_comes_back_through_the_picker(session):
    finished(session)
    visit = Visit(Navigator(Home(session), ExportLearner(session)))
    tap(visit, ChooseLearner(1))
    settle(visit)
    name, contents = visit.frame["download"]
    visit = Visit(Navigator(Home(session), ImportLearner(session)))
    choose_file(visit, name, b64decode(contents))
    assert "Learner 1" in visit.frame["news"]


@pytest.mark.parametrize(("language", "seed"), [("en", 1), ("es", 2)])
@pytest.mark.sweep
def test_random_taps_meet_no_fault(open_session, home, language, seed):
    (session := open_session(language)).medium, random = PHONE, Random(seed)
    visit = Visit(Navigator(Home(session)))
    for _ in range(400):
        settle(visit)
        targets = [one for one in re.findall(r'data-tap="([^"]+)', visit.frame["html"]) if "quit" not in one]
        visit.tap({**visit.frame, "target": random.choice(targets)})
        assert not re.search(r"[Ψ†¶]|<kbd>", visit.frame["html"])
    assert not (home / "errors.log").exists()
