"""The details of a decision: ways out, outs, every move side by side, and "why not this?"."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import partial
from typing import assert_never

from tutor.activities.core.actions import Action, ShowDetails
from tutor.activities.core.activity import Activity, Go, Job
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Item, Page, offer
from tutor.activities.game.sheet import sheet_of
from tutor.coach.advice import why_not
from tutor.coach.details import Details, details
from tutor.content.exercise import same_move
from tutor.engine.moves import Give, Meld, Move, forced_on
from tutor.engine.position import Position
from tutor.words import Text, Voice
from tutor.words.coach import tell_comparison
from tutor.words.text import People


@dataclass
class Situation:
    """One player's position, and what has been worked out about it so far."""

    position: Position
    people: People
    played: Move | None = None
    shows_moves: bool = True
    """False until asked for, where the list would give the learner's next move away."""
    facts: Details | None = None
    answers: dict[Move, Text] = field(default_factory=dict)


def move_label(voice: Voice, move: Move, people: People) -> Text:
    """A move in few words, with its cards drawn."""
    if isinstance(move, Give):
        return voice("review.move.give", card=move.card)
    number = forced_on(move)
    target = people[number] if number else None
    force = (
        voice("review.move.force" if target else "review.move.force-you", who=target) if number else NOTHING
    )
    if not isinstance(move, Meld):
        return force.capitalised() or voice("ui.do.pass")
    melds = Text.join(map(voice.chips, move.melds), " / ")
    ending = voice("review.move.discard", card=move.discard) if move.discard else voice("review.move.out")
    return Text.join([melds, ending, force])


class CompareMoves(Action):
    """Shows the list of moves, which gives the best one away."""


@dataclass(frozen=True)
class WhyNot(Action):
    move: Move


DetailsAction = ShowDetails | CompareMoves | WhyNot


class DetailsPage(Activity[DetailsAction]):
    def __init__(self, session: Session, *situations: Situation) -> None:
        """The first is shown, and the details key steps through the others."""
        super().__init__(session)
        self.situations = situations
        self.asked: Move | None = None
        self.has_failed = False

    @property
    def shown(self) -> Situation:
        return self.situations[0]

    @property
    def voice(self) -> Voice:
        return self.session.voice_under(self.shown.position.rules)

    def position_to_study(self) -> Position | None:
        return None if self.shown.people[0] else self.shown.position

    def _moves(self) -> list[Move]:
        shown = self.shown
        return [ranked.move for ranked in shown.facts.ranked] if shown.facts and shown.shows_moves else []

    def _is_played(self, move: Move) -> bool:
        return self.shown.played is not None and same_move(self.shown.position, move, self.shown.played)

    def job(self) -> Job | None:
        shown, give_up = self.shown, partial(setattr, self, "has_failed", True)
        if self.has_failed:
            return None
        if shown.facts is None:
            work = partial(details, shown.position)
            return Job((self, id(shown)), work, partial(setattr, shown, "facts"), fallback=give_up)
        moves = self._moves()
        for move in (self.asked, *filter(self._is_played, moves), *moves[:3]):
            if move and move not in shown.answers:
                finish = partial(shown.answers.__setitem__, move)
                return Job(
                    (self, id(shown), move), partial(self._answer, shown, move), finish, fallback=give_up
                )
        return None

    def _answer(self, shown: Situation, move: Move) -> Text:
        return tell_comparison(self.voice, why_not(shown.position, move), shown.people)

    def do(self, action: DetailsAction) -> Go | None:
        match action:
            case ShowDetails():
                if len(self.situations) > 1:
                    return Go(DetailsPage(self.session, *self.situations[1:], self.shown), replace=True)
            case CompareMoves():
                self.shown.shows_moves = True
            case WhyNot(move):
                if move in self._moves():
                    self.asked = move
            case _:
                assert_never(action)
        return None

    def _title(self, situation: Situation) -> Text:
        who = situation.people[0]
        return self.voice("review.details.theirs" if who else "review.details.mine", who=who)

    def view(self) -> Page[DetailsAction]:
        voice, shown = self.voice, self.shown
        offers = tuple(
            replace(offer(voice, ShowDetails()), label=self._title(one)) for one in self.situations[1:2]
        )
        if (facts := shown.facts) is None:
            waiting = voice("review.details.failed" if self.has_failed else "review.details.thinking")
            return Page(voice, self._title(shown), (), empty=waiting, offers=offers)
        sheet = sheet_of(shown.position, facts, voice, shown.people, self.session.settings.tracker)
        items = self._items(facts)
        focus = next((n for n, move in enumerate(self._moves()) if self._is_played(move)), 0)
        return Page(
            voice,
            self._title(shown),
            items,
            focus=focus,
            sheet=sheet,
            offers=offers,
            empty=voice("review.details.no-offer"),
        )

    def _items(self, facts: Details) -> tuple[Item[DetailsAction], ...]:
        voice, shown = self.voice, self.shown
        if facts.ranked and not shown.shows_moves:
            return (
                Item(
                    voice("review.details.compare"),
                    CompareMoves(),
                    detail=(voice("review.details.spoiler"),),
                ),
            )
        items = []
        for number, ranked in enumerate(facts.ranked):
            chances, move = ranked.chances, ranked.move
            shares = Text.of(" ".join(f"{share:4.0%}" for share in chances or ()))
            label = Text.join(
                [
                    move_label(voice, move, shown.people),
                    voice("review.details.played") if self._is_played(move) else "",
                ]
            )
            answer = shown.answers.get(move) or voice("review.details.ask")
            items.append(
                Item(
                    label,
                    WhyNot(move),
                    shares,
                    (answer,),
                    NOTHING if number else voice("review.details.moves"),
                )
            )
        return tuple(items)
