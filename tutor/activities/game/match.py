"""A match on the screen, and the one way into it."""

from __future__ import annotations

from tutor.activities.core.actions import Confirm, ShowDetails, ShowLog, ShowReview, ShowTable, WhyNotMine
from tutor.activities.core.activity import BACK, Activity, Go, Job
from tutor.activities.core.session import Session
from tutor.activities.core.views import Scene
from tutor.activities.game.details import DetailsPage, Situation
from tutor.activities.game.log import MoveLog
from tutor.activities.game.played_game import PlayedGame
from tutor.activities.game.scene import GameAction, GameScene
from tutor.activities.game.state import GameState, NewGame
from tutor.activities.game.table import GameTable
from tutor.activities.game.turn import HINT_STEPS
from tutor.activities.game.why_not import gives_away, questioned
from tutor.activities.review.summary import Review
from tutor.coach.thought import Steps
from tutor.engine.match import Match
from tutor.engine.moves import Spread
from tutor.engine.position import Position
from tutor.learner.storage.store import Assisted, SavedGame
from tutor.words import Voice


def open_game(session: Session, game: NewGame | SavedGame) -> Game:
    """Starts a game or resumes one, and bookmarks it."""
    if isinstance(game, NewGame):
        played, seating = PlayedGame(game.match, game.seating), game.seating.to_data()
        number = session.store.add_game(session.profile.id, game.match, seating, session.clock(), game.origin)
    else:
        played, number = PlayedGame.of(game), game.id

    def save(match: Match, assisted: Assisted) -> None:
        session.store.save_game(number, match, session.clock(), assisted)

    state = GameState(
        session, number, GameTable(played.match, played.assisted, save), played.seating, game.origin
    )
    state.bookmark()
    return Game(state)


class Game(Activity[GameAction]):
    def __init__(self, state: GameState) -> None:
        super().__init__(state.session)
        self.state = state

    @property
    def voice(self) -> Voice:
        return self.state.voice

    def position_to_study(self) -> Position | None:
        return self.state.position_to_study()

    def note_study(self) -> None:
        self.state.note_help()

    def idea_to_learn(self) -> str | None:
        return GameScene(self.state).idea()

    def resume(self) -> None:
        self.state.bookmark()

    def background_work(self) -> Steps | None:
        return self.state.background_work()

    def job(self) -> Job | None:
        return self.state.job()

    def view(self) -> Scene[GameAction]:
        return GameScene(self.state).scene()

    def do(self, action: GameAction) -> Go | None:
        session, state = self.session, self.state
        match action:
            case ShowLog():
                return Go(MoveLog(session, state.teller, state.history.heard()))
            case ShowDetails():
                return Go(DetailsPage(session, *self._situations())) if state.has_details else None
            case WhyNotMine():
                if not (asked := questioned(state)):
                    return None
                if gives_away(state):
                    state.note_help()
                return Go(DetailsPage(session, asked))
            case ShowReview():
                if state.round.outcome is None:
                    return None
                return Go(Review(session, state.played, len(state.match.rounds) - 1, open_game))
            case ShowTable():
                return BACK
            case Confirm() if state.match.is_over:
                return BACK
            case _:
                state.do(action)
                return None

    def _situations(self) -> list[Situation]:
        """What the coach's box is about comes first: the hint, or else the computers' last moves."""
        state, seating, turn = self.state, self.state.seating, self.state.turn
        is_hinted = bool(turn and (turn.hint_step or turn.doubt))
        is_told = bool(turn and (turn.hint_step == HINT_STEPS or turn.doubt))
        played = turn.chosen if turn else None
        mine = Situation(
            state.position,
            seating.around(state.me, state.me),
            played,
            shows_moves=is_told,
            on_reveal=state.note_help,
        )
        theirs = [
            Situation(one.before.position(), seating.around(one.seat, state.me), one.move)
            for one in reversed(state.history.news()[-3:] if state.teller.sees_all else [])
            if one.seat != state.me or not isinstance(one.move, Spread)
        ]
        return [mine, *theirs] if is_hinted else [*theirs, mine]
