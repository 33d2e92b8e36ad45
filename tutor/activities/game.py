"""A match against computer players, with every move explained and saved."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from functools import partial
from typing import Any

from tutor.activities.activity import BACK, Activity, Go, Job
from tutor.activities.boards import board_of_round
from tutor.activities.desk import Desk
from tutor.activities.picker import Picker
from tutor.activities.story import Story, Turn
from tutor.activities.views import NOTHING, Action, Item, Offer, Page, Panel, Scene, numbered, offer
from tutor.coach.advice import caution, hint
from tutor.coach.levels import Level
from tutor.coach.player import Decision, decide
from tutor.coach.reasons import Caution, Explanation, Hint
from tutor.engine.faults import Fault
from tutor.engine.match import Match
from tutor.engine.moves import Give, Move, Pass
from tutor.engine.position import Position, Source
from tutor.engine.round import Round
from tutor.learner.store import SavedGame
from tutor.words import Person, Text, Voice
from tutor.words.coaching import tell_caution, tell_hint
from tutor.words.rulings import tell_fault
from tutor.words.text import COMPUTER_PLAYERS

PACE = 0.45
"""Seconds for which a card stays in view before a computer, or auto-pass, moves."""
HINT_STEPS = 3


@dataclass(frozen=True)
class Seating:
    levels: tuple[Level | None, ...]
    """Who plays each seat; None is the learner."""
    open_hands: bool = True

    @staticmethod
    def from_data(data: Mapping[str, Any]) -> Seating:
        return Seating(tuple(Level(level) if level else None for level in data["levels"]), data["open_hands"])

    @property
    def learner(self) -> int:
        return self.levels.index(None)

    @property
    def people(self) -> tuple[Person | None, ...]:
        """Rosa sits after the learner."""
        count = len(self.levels)
        return tuple((None, *COMPUTER_PLAYERS)[(seat - self.learner) % count] for seat in range(count))


class Game(Activity):
    def __init__(self, desk: Desk, number: int, match: Match, seating: Seating) -> None:
        super().__init__(desk)
        self.number, self.match, self.seating = number, match, seating
        self.me = seating.learner
        self._start_story()

    @staticmethod
    def new(desk: Desk, match: Match, seating: Seating, origin: str = "") -> Game:
        return Game(
            desk,
            desk.store.add_game(desk.profile.id, match, asdict(seating), desk.clock(), origin),
            match,
            seating,
        )

    @staticmethod
    def resumed(desk: Desk, saved: SavedGame) -> Game:
        return Game(desk, saved.id, saved.match(), Seating.from_data(saved.seating))

    def _start_story(self) -> None:
        self.story = Story(self.round, self.me, self.seating.levels, self.seating.people)
        self.rivals = [person for person in self.story.around(self.me) if person]
        self.is_paused = False
        self._await_move()

    def _await_move(self) -> None:
        self.picker = Picker(self.position, rivals=self.rivals) if self._is_my_turn() else None
        self.refusal: Fault | None = None
        self.doubt: tuple[Move, Caution] | None = None
        self.hint: Hint | None = None
        self.hint_step = 0
        self.wants_why = False

    @property
    def voice(self) -> Voice:
        return self.desk.voice.under(self.desk.settings.with_faces(self.match.rules))

    @property
    def round(self) -> Round:
        return self.match.round

    @property
    def position(self) -> Position:
        return self.round.position(self.me, open_hands=self.seating.open_hands)

    def _is_my_turn(self) -> bool:
        return (
            self.round.outcome is None and self.round.turn == self.me and not self._passes_for_me(self.round)
        )

    def _passes_for_me(self, played: Round) -> bool:
        return self.desk.settings.auto_pass and played.turn == self.me and played.legal_moves() == [Pass()]

    def job(self) -> Job | None:
        played = self.round
        if played.outcome or self.is_paused:
            return None
        if level := self.seating.levels[played.turn]:
            # The computer is handed its own position, whatever the learner can see.
            work = partial(decide, played.position(), level, len(played.moves))
            return Job(
                (self, played), work, self._computer_moves, 0 if played.source is Source.CAMBIO else PACE
            )
        if self.picker is None:
            return Job((self, played), Pass, self._play, PACE)
        if self.hint_step and self.hint is None:
            return Job((self, played, "hint"), partial(hint, self.position), partial(setattr, self, "hint"))
        return None

    def _computer_moves(self, decision: Decision) -> None:
        self._play(decision.move, decision.explanation)

    def _play(self, move: Move, explanation: Explanation | None = None) -> None:
        before = self.round
        self._save(self.match.play(move))
        self.story.turns.append(Turn(before, move, explanation))
        self._await_move()
        if isinstance(move, Give):
            self.is_paused = self.round.source is not Source.CAMBIO
        elif explanation and self.round.outcome is None and not self.picker:
            # Pausing on a declined meld would itself tell of a closed hand.
            self.is_paused = move != Pass() or (self.seating.open_hands and bool(explanation.declined))

    def _save(self, match: Match) -> None:
        self.desk.store.save_game(self.number, match, self.desk.clock())
        self.match = match

    def do(self, action: Action) -> Go | None:
        name = action.name
        if name == "log":
            return Go(MoveLog(self))
        if name == "undo":
            self._undo()
        elif name == "why":
            self.wants_why = not self.wants_why
            self.refusal, self.hint_step = None, 0
        elif self.round.outcome and name == "next":
            if self.match.is_over:
                return BACK
            self._save(self.match.deal(self.desk.random))
            self._start_story()
        elif self.is_paused:
            self.is_paused = name != "next"
        elif self.doubt:
            self._resolve_doubt(action, self.doubt[0])
        elif self.picker and name == "hint":
            self.refusal, self.hint_step = None, min(self.hint_step + 1, HINT_STEPS)
        elif self.picker and (move := self.picker.do(action)):
            self.attempt(move)
        return None

    def attempt(self, move: Move) -> None:
        """The learner's move: refused with its rule, queried by the coach, or played."""
        assert self.picker is not None
        self.picker.reset()
        self.refusal = self.position.judge(move).fault
        if self.refusal:
            return
        if self.desk.settings.cautions and (warning := caution(self.position, move)):
            self.doubt = move, warning
        else:
            self._play(move)

    def _resolve_doubt(self, action: Action, move: Move) -> None:
        if action == Action("choose", "anyway"):
            self._play(move)
        elif action.name in ("choose", "back"):
            self.doubt = None
            self.hint_step = HINT_STEPS if action.value == "show" else 0

    def _my_decisions(self) -> list[int]:
        turns = enumerate(self.story.turns)
        return [
            index for index, turn in turns if turn.seat == self.me and not self._passes_for_me(turn.before)
        ]

    def _undo(self) -> None:
        if self.picker and self.picker.is_building:
            self.picker.reset()
        elif mine := self._my_decisions():
            self._save(Match((*self.match.rounds[:-1], self.story.turns[mine[-1]].before)))
            del self.story.turns[mine[-1] :]
            self.is_paused = False
            self._await_move()

    def _news(self) -> list[Turn]:
        """The computers' moves since I last chose one."""
        turns = self.story.heard(self.round)
        mine = [index for index in self._my_decisions() if not isinstance(self.story.turns[index].move, Give)]
        return [turn for turn in turns[mine[-1] if mine else 0 :] if turn.seat != self.me]

    def tells_all(self) -> bool:
        return self.seating.open_hands or self.round.outcome is not None or self.wants_why

    def view(self) -> Scene:
        voice = self.voice
        board = board_of_round(self.round, self.me, voice, self.seating.open_hands, self.rivals)
        offers: list[Offer] = []
        if self.doubt:
            offers.append(offer(voice, "back", "cancel"))
        elif self.picker and not self.is_paused:
            board = self.picker.dress(board, voice)
            offers += [offer(voice, "hint"), *self.picker.offers(voice)]
        if self.hint and self.hint_step > 1:
            board = replace(board, marked=frozenset(self.hint.cards))
        elif self.is_paused and isinstance(self.round.moves[-1], Give) and board.received:
            board = replace(board, marked=frozenset([board.received]))
        if not self.seating.open_hands and not self.round.outcome and self._news():
            offers.insert(0, offer(voice, "why", "hide-why" if self.wants_why else "why"))
        offers += [offer(voice, "undo")] if self._my_decisions() else []
        banner = voice("ui.game.fair", three=len(self.rivals) > 1) if self.seating.open_hands else NOTHING
        return Scene(
            voice,
            board,
            self._panel(),
            (*offers, offer(voice, "log")),
            self._title(),
            self._score(),
            note=banner,
        )

    def _title(self) -> Text:
        voice, match = self.voice, self.match
        extra = len(match.rounds) > match.rules.rounds
        parts = [voice("ui.game.extra-round" if extra else "ui.game.round", number=len(match.rounds))]
        return Text.join([*parts, voice("ui.game.stake", points=match.stake) if match.stake else ""], " · ")

    def _score(self) -> Text:
        voice, match, parts = self.voice, self.match, []
        for steps, person in enumerate(self.story.around(self.me)):
            seat = self.round.after(self.me, steps)
            points = f" ({match.points[seat]:+})" if match.rules.stake else ""
            parts.append(
                (Text.of(person.name) if person else voice("ui.board.you")) + f" {match.wins[seat]}{points}"
            )
        return Text.join(parts, " · ")

    def _panel(self) -> Panel:
        voice, picker, people = self.voice, self.picker, self.story.around(self.me)
        if self.doubt:
            labels = {name: voice(f"ui.game.{name}") for name in ("think", "show", "anyway")}
            words = tell_caution(voice, self.doubt[1], people)
            return Panel(voice("ui.panel.caution"), (words,), "wrong", options=numbered("choose", labels))
        news = self._news()
        story = tuple(self.story.explained(turn, voice, self.tells_all()) for turn in news[-4:])
        earlier = self.story.heard(self.round)
        earlier = earlier[: earlier.index(news[-4:][0])] if news else earlier
        panel = Panel(voice("ui.panel.coach"), story=story, log=tuple(self.story.log(earlier, voice)))
        if self.round.outcome:
            return self._ending(panel)
        if self.is_paused:
            return replace(panel, buttons=(offer(voice, "next"),))
        if picker is None:
            return panel
        panel = replace(
            panel,
            heading=voice("ui.panel.your-turn"),
            options=picker.options(voice),
            buttons=picker.buttons(voice),
        )
        instruction = picker.instruction(voice).styled("strong")
        if self.refusal and not instruction:
            return replace(
                panel,
                heading=voice("ui.panel.illegal"),
                tone="wrong",
                story=(),
                paragraphs=(tell_fault(voice, self.refusal),),
            )
        if self.hint and self.hint_step and not panel.options:
            words = tell_hint(voice, self.hint, self.hint_step, people)
            heading = voice("ui.panel.hint-step", step=self.hint_step, steps=HINT_STEPS)
            return replace(panel, heading=heading, tone="hint", story=(), paragraphs=(words, instruction))
        if instruction:
            return replace(panel, story=(), paragraphs=(instruction,))
        if picker.stage == "give":
            return replace(panel, paragraphs=(voice("ui.game.cambio", who=self.rivals[0]),))
        return (
            panel if story else replace(panel, paragraphs=(voice("ui.game.offer", card=self.round.middle),))
        )

    def _ending(self, panel: Panel) -> Panel:
        voice, match, outcome = self.voice, self.match, self.round.outcome
        assert outcome is not None

        def result(winner: int | None, kind: str) -> Text:
            who = "nobody" if winner is None else "you" if winner == self.me else "they"
            return voice(f"ui.game.{kind}.{who}", who=None if winner is None else self.seating.people[winner])

        paragraphs = [voice("ui.game.went-out")] if outcome.winner == self.me else []
        paragraphs += [voice("ui.game.stock-out")] if outcome.winner is None else []
        if match.is_over and len(match.rounds) > 1:
            paragraphs.append(result(match.winner, "match").styled("strong"))
        return replace(
            panel,
            heading=result(outcome.winner, "result"),
            tone="right" if outcome.winner == self.me else "coach",
            story=panel.story[-1:] if outcome.winner not in (None, self.me) else (),
            paragraphs=tuple(paragraphs),
            log=tuple(self.story.log(self.story.turns, voice)),
            buttons=(offer(voice, "next", "finish" if match.is_over else "next-round"),),
        )


class MoveLog(Activity):
    """Every move of the round, each with its explanation."""

    def __init__(self, game: Game) -> None:
        super().__init__(game.desk)
        self.game = game
        story, voice = game.story, game.voice
        self.items = tuple(
            Item(story.stated(turn, voice), detail=(story.explained(turn, voice, game.tells_all()),))
            for turn in story.heard(game.round)
        )

    @property
    def voice(self) -> Voice:
        return self.game.voice

    def view(self) -> Page:
        voice = self.voice
        return Page(
            voice,
            voice("ui.game.log"),
            self.items,
            focus=len(self.items) - 1,
            empty=voice("ui.game.no-moves"),
        )
