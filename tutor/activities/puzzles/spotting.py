"""The drill in spotting melds: cards are turned one after another, and each melds or does not."""

from __future__ import annotations

from dataclasses import replace
from math import ceil
from typing import assert_never

from tutor.activities.core.actions import Confirm, Leave, MeldCards, PassCard, SpotMelds
from tutor.activities.core.activity import Activity, Go
from tutor.activities.core.felt_view import felt_of
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Item, Page, Panel, Scene, Shelf, View, described, offer
from tutor.activities.lessons.course import lessons_until_taught
from tutor.activities.puzzles.spotting_cards import CARDS_A_HAND, turned_cards
from tutor.coach.no_choice import cannot_meld
from tutor.engine.layouts import borrowed, ways_to_lay
from tutor.engine.melds import Melds
from tutor.engine.position import Position
from tutor.learner.answers import Logged, Mode, Result
from tutor.learner.progress.mastery import TIMED, Progress
from tutor.words import Text
from tutor.words.coach import tell_reason
from tutor.words.text import learner_and_computers

SKILL = "spotting"
PACK = "/drills"
"""The pack under which its answers are logged. The slash keeps it apart from every real pack."""
CARDS, SECONDS = 20, 60

SpottingAction = MeldCards | PassCard | Confirm | SpotMelds


def best_score(progress: Progress) -> int:
    return max([0, *progress.timed_drills.values()])


def _simplest_meld(position: Position) -> Melds:
    ways = (ways_to_lay(position.melds, take, position.rules)[0] for take in position.take_masks)
    return min(ways, key=lambda way: (len(borrowed(position.melds, way)), sum(map(len, way))))


class Spotting(Activity[SpottingAction]):
    """Without the clock it takes `CARDS` cards. The clock starts at the first answer."""

    def __init__(self, session: Session, timed: bool) -> None:
        super().__init__(session)
        self.timed, self.number = timed, session.progress.last_drill + 1
        can_borrow = not lessons_until_taught(session).get("borrowing")
        self._cards = turned_cards(session.settings.rules, session.random, can_borrow)
        self.position = next(self._cards)
        self.answers: list[bool] = []
        self.last: Position | None = None
        """The card before this one, if it was answered rightly."""
        self.is_missed = False
        self.deadline: float | None = None

    @property
    def seconds_left(self) -> int:
        return SECONDS if self.deadline is None else max(ceil(self.deadline - self.session.clock()), 0)

    @property
    def is_over(self) -> bool:
        return not self.seconds_left if self.timed else len(self.answers) == CARDS and not self.is_missed

    def do(self, action: SpottingAction) -> Go | None:
        match action:
            case SpotMelds(timed):
                return Go(Spotting(self.session, timed), replace=True) if self.is_over else None
            case MeldCards() | PassCard():
                if not (self.is_over or self.is_missed):
                    self._answer(isinstance(action, MeldCards))
            case Confirm():
                if self.is_missed:
                    self._next_card(None)
            case _:
                assert_never(action)
        return None

    def _answer(self, melds: bool) -> None:
        right, now = melds == bool(self.position.take_masks), self.session.clock()
        step, result = TIMED if self.timed else "", Result.RIGHT if right else Result.WRONG
        self.session.log(Logged(PACK, SKILL, step, Mode.SPOTTING, result, now, SKILL, self.number))
        self.deadline = self.deadline or now + SECONDS
        self.answers.append(right)
        self.is_missed = not right
        if right:
            self._next_card(self.position)

    def _next_card(self, last: Position | None) -> None:
        self.last, self.position, self.is_missed = last, next(self._cards), False

    def view(self) -> View[SpottingAction]:
        if self.is_over:
            return self._result()
        voice, position = self.voice, self.position
        felt = felt_of(position, voice)
        felt = replace(felt, others=(), caption=felt.caption[:2])
        if self.is_missed and position.take_masks:
            felt = replace(felt, shelf=Shelf(voice("ui.felt.look"), _simplest_meld(position)))
        hand = (len(self.answers) - self.is_missed) // CARDS_A_HAND + 1
        return Scene(
            voice,
            felt,
            self._correction() if self.is_missed else self._question(),
            "answered" if self.is_missed else "asking",
            title=voice("skills.spotting"),
            status=voice("spotting.hand", number=hand),
            ticks=self.timed and self.deadline is not None,
        )

    def _question(self) -> Panel[SpottingAction]:
        voice, count = self.voice, len(self.answers)
        heading = (
            voice("spotting.clock", seconds=self.seconds_left, score=self._score())
            if self.timed
            else voice("spotting.count", number=count + 1, count=CARDS)
        )
        paragraphs = (
            NOTHING if count else voice("spotting.how"),
            self._verdict(self.last, "right") if self.last else NOTHING,
            voice("spotting.new-hand") if count and not count % CARDS_A_HAND else NOTHING,
            voice("spotting.question", card=self.position.middle).styled("strong"),
        )
        buttons = offer(voice, MeldCards()), offer(voice, PassCard())
        return Panel(heading, tuple(filter(None, paragraphs)), buttons=buttons, is_routine=True)

    def _verdict(self, position: Position, result: str) -> Text:
        voice, card = self.voice, position.middle
        assert card is not None
        if position.take_masks:
            way = _simplest_meld(position)
            meld, lent = next(meld for meld in way if card in meld), borrowed(position.melds, way)
            return voice(f"spotting.{result}.melds", card=card, meld=meld, lent=lent, borrows=bool(lent))
        if result == "right":
            return voice("spotting.right.no-meld", card=card)
        told = tell_reason(
            voice, cannot_meld(position, card), card, learner_and_computers(position.rules.players)
        )
        return Text.join([voice("spotting.wrong.no-meld", card=card), told])

    def _correction(self) -> Panel[SpottingAction]:
        voice = self.voice
        words = self._verdict(self.position, "wrong")
        return Panel(voice("ui.panel.wrong"), (words,), "wrong", buttons=(offer(voice, Confirm()),))

    def _score(self) -> int:
        """A miss takes a point away, so that guessing gains nothing."""
        return max(2 * sum(self.answers) - len(self.answers), 0)

    def _result(self) -> Page[SpottingAction]:
        voice = self.voice
        words = [voice("spotting.result", right=sum(self.answers), count=len(self.answers))]
        if self.timed:
            words.append(voice("spotting.score", score=self._score(), best=best_score(self.session.progress)))
        items: tuple[Item[SpottingAction], ...] = (
            described(voice, "spotting.timed", SpotMelds(timed=True), seconds=SECONDS),
            described(voice, "spotting.calm", SpotMelds()),
            Item(voice("ui.do.back"), Leave()),
        )
        headline = voice("spotting.time-up" if self.timed else "spotting.done"), Text.join(words)
        return Page(voice, voice("skills.spotting"), items, "home", headline=headline)
