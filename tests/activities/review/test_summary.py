from tests.activities.review.rounds import SEATING, played_badly
from tests.support import perform, said, stacked_game, steps_of_move
from tutor.activities.core.actions import (
    Back,
    Later,
    OpenMenu,
    ShowReview,
)
from tutor.activities.game.match import Game, open_game
from tutor.activities.game.played_game import PlayedGame
from tutor.activities.game.seating import Player, Seating
from tutor.activities.game.setup import OpenSavedGames
from tutor.activities.game.state import NewGame
from tutor.activities.menus.home import Home
from tutor.activities.navigator import Navigator
from tutor.activities.puzzles import selection
from tutor.activities.puzzles.trainer import Trainer
from tutor.activities.review.summary import LookAt, Review, SwapSeats
from tutor.coach.levels import Level
from tutor.content.exercises.suit_swap import FULL_SWAPS, swapped
from tutor.learner.answers import Mode

MINE, ROSAS = "4o 5o 1c 2c 3c 7e 10e 5b 12b", "1o 11o 5c 6c 2e 4e 12e 3b 7b"


def labelled(navigator, start):
    return next(item for item in navigator.view().items if str(item.label).startswith(start))


class TestReview:
    def test_a_round_in_play_cannot_be_reviewed(self, session):
        navigator = stacked_game(session, MINE, ROSAS, open_hands=False)
        perform(navigator, [ShowReview()])
        assert isinstance(navigator.activity, Game)

    def test_it_shows_progress_and_then_grades_luck_and_a_plot(self, session):
        navigator = Navigator(Review(session, PlayedGame(played_badly(), SEATING), 0, open_game))
        shares = []
        while job := navigator.job():
            shares.append(navigator.view().progress)
            job.work()  # A result that is dropped must cost nothing.
            navigator.finish(job, job.work())
        assert shares == sorted(set(shares))
        assert len(shares) > 3
        page = navigator.view()
        assert len(page.chart.values) == 1 + len(played_badly().round.moves)
        assert all(word in said(page) for word in ("Skill:", "Luck:", "The move that decided it"))

    def test_stepping_shows_every_move_with_all_hands_open(self, reviewing):
        perform(reviewing, [LookAt(0)])
        for before in played_badly().round.history():
            felt = reviewing.view().felt
            assert [felt.me.hand, felt.others[0].hand] == [seat.hand for seat in before.seats]
            perform(reviewing, [Later()])
        assert "Rosa wins" in said(reviewing.view())

    def test_a_mistake_is_retried_with_the_answer_hidden_until_a_miss(self, reviewing):
        graded = reviewing.activity.graded
        first = graded.mistakes()[0]
        perform(reviewing, [labelled(reviewing, "Retry").action])
        drill = reviewing.activity.drill
        assert ("better to" in said(reviewing.view()), reviewing.view().panel.moves) == (False, ())
        perform(reviewing, steps_of_move(graded.moments[first].move, lambda: drill.picker))
        assert reviewing.view().panel.tone == "wrong"
        assert [row.is_best for row in reviewing.view().panel.moves] == [True, False]
        assert "(yours)" in str(reviewing.view().panel.moves[1].label)
        best = graded.grade(first).best.move
        perform(reviewing, steps_of_move(best, lambda: None if drill.is_solved else drill.picker))
        assert reviewing.view().panel.tone == "right"

    def test_mistakes_join_the_schedule_once_and_come_back_in_other_suits(
        self, reviewing, open_session, clock
    ):
        graded = reviewing.activity.graded
        perform(reviewing, [Back(), ShowReview()])
        clock.now += 3600
        assert not selection.due_skills(open_session()), "it was played by other rules"
        session = open_session(house_rules=graded.played.rules)
        assert (
            len(selection.due_skills(session)) == len(session.store.answers(1)) == len(graded.mistakes()) > 0
        )
        assert not session.progress.skills
        trainer = Trainer(session, Mode.REFRESHER)
        original = graded.position(graded.mistakes()[0])
        assert trainer.drill.exercise.position in [swapped(original, suits) for suits in FULL_SWAPS]
        assert str(trainer.view().panel.heading) == "REVIEW"

    def test_the_same_deal_is_replayed_from_the_other_seat(self, reviewing):
        reviewing.do(SwapSeats())
        setup = played_badly().round.setup
        assert reviewing.activity.state.round.setup == setup
        assert reviewing.view().felt.me.hand == setup.hands[1]

    def test_a_saved_game_is_reviewed_later(self, reviewing, open_session):
        navigator = Navigator(Home(open_session()))
        perform(navigator, [OpenMenu("practice"), OpenSavedGames()])
        perform(navigator, [navigator.view().items[0].action])
        assert navigator.view() == reviewing.view()

    def test_each_person_of_a_hot_seat_gets_a_review(self, session):
        seating = Seating(
            (Player("Ana", feminine=True), Player("Luis"), Player("Rosa", Level.CLUB, True)), False
        )
        navigator = Navigator(Home(session), open_game(session, NewGame(played_badly(3), seating)))
        perform(navigator, [ShowReview()])
        perform(navigator, [labelled(navigator, "Review for Luis").action])
        assert "Luis's choices" in [str(item.section) for item in navigator.view().items]
        assert not session.store.answers(1)
