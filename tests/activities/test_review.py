from functools import cache
from random import Random

import pytest
from click.testing import CliRunner

from tests.support import card, perform, said, stacked_game, steps_of_move
from tutor.activities.core.navigator import Navigator
from tutor.activities.core.views import Action
from tutor.activities.game.match import Game
from tutor.activities.game.seating import Player, Seating
from tutor.activities.menus.home import Home
from tutor.activities.puzzles import selection
from tutor.activities.puzzles.trainer import Solving
from tutor.activities.review.game_file import game_text, import_game
from tutor.activities.review.summary import Review
from tutor.cli import conquian
from tutor.coach.advice import Mark, assess
from tutor.coach.levels import Level
from tutor.coach.player import decide
from tutor.content.suits import FULL_SWAPS, swapped
from tutor.content.yamlfile import FileError
from tutor.engine import Match, Pass, Rules, read_cards
from tutor.engine.cards import PACK
from tutor.learner.answers import Mode
from tutor.words import Voice

SEATING = Seating.against(Level.CLUB, 2, open_hands=False)
MINE, ROSAS = "4o 5o 1c 2c 3c 7e 10e 5b 12b", "1o 11o 5c 6c 2e 4e 12e 3b 7b"


@cache
def played_badly(players=2):
    """A match of one round in which the learner melds only when forced."""
    match = Match.start(Rules(rounds=1, players=players, forcing=True), Random(4))
    while not match.is_over:
        position = match.round.position()
        match = match.play(
            decide(position, Level.CLUB).move if match.round.turn else position.legal_moves()[0]
        )
    return match


@pytest.fixture
def reviewing(session):
    navigator = Navigator(Home(session), Game.new(session, played_badly(), SEATING))
    perform(navigator, [Action("review")])
    return navigator


def labelled(navigator, start):
    return next(item for item in navigator.view().items if str(item.label).startswith(start))


class TestTutorMode:
    @pytest.mark.parametrize(
        ("settings", "speaks"),
        [({}, True), ({"threshold": "certain"}, False), ({"cautions": False}, False)],
    )
    def test_the_learner_sets_when_the_coach_speaks_up(self, open_session, settings, speaks):
        hand = "4o 5o 1c 2c 3c 7e 10e 11e 12b"
        navigator = stacked_game(open_session(**settings), hand, ROSAS, stock="6o", open_hands=False)
        game = navigator.activity
        assert assess(game.position, Pass()).mark in (Mark.MISTAKE, Mark.BLUNDER)
        perform(navigator, [Action("pass")])
        assert (game.round.moves == ()) == speaks
        assert ("Think again" in said(navigator.view())) == speaks

    def test_it_judges_on_what_the_learner_can_know(self, session):
        words = set()
        for rosas in (ROSAS, "1o 2o 3o 6c 6e 6b 11c 11o 11b"):
            navigator = stacked_game(
                session, "4o 5o 1c 2c 3c 7e 10e 11e 12b", rosas, stock="6o", open_hands=False
            )
            perform(navigator, [Action("pass")])
            words.add(said(navigator.view()))
        assert len(words) == 1


class TestDetails:
    def test_my_moves_stay_hidden_until_asked_for_and_any_one_can_be_questioned(self, session):
        navigator = stacked_game(session, MINE, ROSAS, stock="6o")
        moves = navigator.activity.position.legal_moves()
        perform(navigator, [Action("details")])
        page = navigator.view()
        assert [item.action for item in page.items] == [Action("compare")]
        assert page.sheet.routes
        assert all(sum(map(len, melds)) == 10 for melds, _ in page.sheet.routes)
        perform(navigator, [Action("compare")])
        assert len(navigator.view().items) == len(moves)
        perform(navigator, [navigator.view().items[-1].action])
        assert "better" in str(navigator.view().items[-1].detail[0])

    def test_the_tracker_places_all_forty_cards_and_can_be_switched_off(self, open_session):
        for tracker in (True, False):
            session = open_session(tracker=tracker)
            navigator = stacked_game(
                session, "4o 5o 7e 10e 5b 12b", ROSAS, tables=("1c 2c 3c", ""), stock="11c 12o 6o"
            )
            perform(navigator, [Action("pass")])
            assert bool(navigator.view().felt.dead) == tracker
            perform(navigator, [Action("hint"), Action("details")])
            tracked = dict(zip(PACK, navigator.view().sheet.tracker, strict=False))
            assert len(tracked) == 40 * tracker
            if tracker:
                cards = read_cards("11c 2c 4o 12o 1o")
                assert [tracked[one] for one in cards] == ["dead", "melded", "own", "middle", "held"]

    @pytest.mark.parametrize("open_hands", [True, False])
    def test_a_computers_details_show_only_with_open_hands(self, session, open_hands):
        navigator = stacked_game(session, MINE, ROSAS, stock="11c", turn=1, open_hands=open_hands)
        perform(navigator, [])
        perform(navigator, [Action("details")])
        page = navigator.view()
        assert str(page.title) == ("Rosa's choice" if open_hands else "Your cards")
        assert (page.sheet.tracker[card("1o")] == "own") == open_hands


class TestReview:
    def test_a_round_in_play_cannot_be_reviewed(self, session):
        navigator = stacked_game(session, MINE, ROSAS, open_hands=False)
        perform(navigator, [Action("review")])
        assert isinstance(navigator.activity, Game)

    def test_it_shows_progress_and_then_grades_luck_and_a_plot(self, session):
        navigator = Navigator(Review(session, played_badly(), 0, SEATING))
        shares = []
        while job := navigator.job():
            shares.append(navigator.view().progress)
            job.work()  # A result that is dropped must cost nothing.
            navigator.finish(job, job.work())
        assert shares == sorted(set(shares))
        assert len(shares) > 3
        page = navigator.view()
        assert len(page.chart.values) == len(played_badly().round.moves)
        assert all(word in said(page) for word in ("Skill:", "Luck:", "The move that decided it"))

    def test_stepping_shows_every_move_with_all_hands_open(self, reviewing):
        perform(reviewing, [Action("look", 0)])
        for before in played_badly().round.history():
            board = reviewing.view().felt
            assert [board.me.hand, board.others[0].hand] == [seat.hand for seat in before.seats]
            perform(reviewing, [Action("later")])
        assert "Rosa wins" in said(reviewing.view())

    def test_a_mistake_is_retried_with_the_answer_hidden(self, reviewing):
        graded = reviewing.activity.graded
        first = graded.mistakes()[0]
        perform(reviewing, [labelled(reviewing, "Retry").action])
        drill = reviewing.activity.drill
        perform(reviewing, steps_of_move(graded.moments[first].move, lambda: drill.picker))
        assert reviewing.view().panel.tone == "wrong"
        assert "better to" not in said(reviewing.view())
        best = graded.grade(first).best.move
        perform(reviewing, steps_of_move(best, lambda: None if drill.is_solved else drill.picker))
        assert reviewing.view().panel.tone == "right"

    def test_mistakes_join_the_schedule_once_and_come_back_in_other_suits(
        self, reviewing, open_session, clock
    ):
        graded = reviewing.activity.graded
        perform(reviewing, [Action("back"), Action("review")])
        clock.now += 3600
        session = open_session()
        assert (
            len(selection.due_skills(session)) == len(session.store.answers(1)) == len(graded.mistakes()) > 0
        )
        assert not session.progress.skills
        solving = Solving(session, Mode.REFRESHER)
        original = graded.position(graded.mistakes()[0])
        assert solving.drill.exercise.position in [swapped(original, suits) for suits in FULL_SWAPS]
        assert str(solving.view().panel.heading) == "REVIEW"

    def test_the_same_deal_is_replayed_from_the_other_seat(self, reviewing):
        reviewing.do(Action("replay"))
        setup = played_badly().round.setup
        assert reviewing.activity.round.setup == setup
        assert reviewing.view().felt.me.hand == setup.hands[1]

    def test_a_saved_game_is_reviewed_later(self, reviewing, open_session):
        navigator = Navigator(Home(open_session()))
        perform(navigator, [Action("open", "practice"), Action("saved")])
        perform(navigator, [navigator.view().items[0].action])
        assert navigator.view() == reviewing.view()

    def test_each_person_of_a_hot_seat_gets_a_review(self, session):
        seating = Seating(
            (Player("Ana", feminine=True), Player("Luis"), Player("Rosa", Level.CLUB, True)), False
        )
        navigator = Navigator(Home(session), Game.new(session, played_badly(3), seating))
        perform(navigator, [Action("review")])
        perform(navigator, [labelled(navigator, "Review for Luis").action])
        assert "Luis's choices" in [str(item.section) for item in navigator.view().items]
        assert not session.store.answers(1)


class TestGameFiles:
    def test_an_exported_game_opens_whole_and_is_not_scheduled(self, reviewing, open_session, home):
        perform(reviewing, [Action("export"), Action("export")])
        (path,) = (home / "games").iterdir()
        assert str(path) in said(reviewing.view())
        assert "# Rosa" in path.read_text("utf-8")
        assert import_game(path, Voice()) == (played_badly(), SEATING)
        session = open_session()
        session.use(session.store.add_profile("Luis", session.settings))
        navigator = Navigator(Home(session))
        perform(navigator, [Action("open", "practice"), Action("saved"), Action("import")])
        perform(navigator, [Action("type", str(path)), Action("open")])
        assert navigator.activity.is_graded
        assert not session.store.answers(session.profile.id)

    @pytest.mark.parametrize("name", ['a": #1', "no", "null", "Ñ\\", "[b]"])
    def test_any_name_survives(self, tmp_path, name):
        seating = Seating((Player(name), Player("Luis")))
        (path := tmp_path / "game.yaml").write_text(game_text(played_badly(), seating, Voice()), "utf-8")
        assert import_game(path, Voice())[1] == seating

    def test_an_illegal_move_in_a_file_is_refused_at_its_line(self, tmp_path):
        lines = game_text(played_badly(), SEATING, Voice()).split("\n")
        number = next(n for n, line in enumerate(lines) if "- pass" in line)
        lines[number] = "      - give 1o"
        (path := tmp_path / "game.yaml").write_text("\n".join(lines), "utf-8")
        with pytest.raises(FileError):
            import_game(path, Voice())
        result = CliRunner().invoke(conquian, ["review", str(path)])
        assert result.exit_code == 2
        assert f"game.yaml:{number + 1}:9: Illegal move (wrong-phase)" in result.output

    def test_the_command_opens_it(self, tmp_path):
        (path := tmp_path / "game.yaml").write_text(game_text(played_badly(), SEATING, Voice()), "utf-8")
        result = CliRunner().invoke(conquian, ["--plain", "review", str(path)], input="")
        assert result.exit_code == 0
        assert "Step through the round" in result.output
