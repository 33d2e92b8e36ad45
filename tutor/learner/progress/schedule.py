"""When each missed skill comes back, by FSRS."""

from __future__ import annotations

from datetime import UTC, datetime, timedelta

from fsrs import Card, Rating, Scheduler, State

_FIRST_WAIT = (timedelta(minutes=10),)
LONGEST_WAIT = 180
"""In days. It also bounds what a clock that was years behind can do."""
_SCHEDULER = Scheduler(
    learning_steps=_FIRST_WAIT,
    relearning_steps=_FIRST_WAIT,
    maximum_interval=LONGEST_WAIT,
    enable_fuzzing=False,
)
SITTING = 3600
"""A miss within this many seconds of the last on that skill belongs to the same lapse."""
_DRIFT = 86_400
"""How far a clock may go back, as it does between time zones, before it is taken to have been wrong."""


class Schedule:
    """A skill joins at its first miss. A right answer counts once it is due, and a miss once a sitting."""

    def __init__(self) -> None:
        self._cards: dict[str, Card] = {}
        self.due: dict[str, float] = {}
        self._reviewed: dict[str, float] = {}
        self._lapses: dict[str, tuple[float, Card]] = {}
        """The time of each skill's last miss, and its card just after that lapse."""

    def is_due(self, skill: str, now: float) -> bool:
        """A skill last met in the future, by a wrong clock, is due at once."""
        return skill in self.due and (self.due[skill] <= now or self._reviewed[skill] > now + _DRIFT)

    def note(self, skill: str, right: bool, helped: bool, at: float) -> None:
        if right and not self.is_due(skill, at):
            return
        moment, lapse = datetime.fromtimestamp(at, UTC), self._lapses.get(skill)
        if not right and lapse and 0 <= at - lapse[0] < SITTING:
            card = lapse[1]
            card.last_review, card.due = moment, moment + _FIRST_WAIT[0]
        else:
            card = self._reviewed_card(skill, right, helped, moment)
        if not right:
            self._lapses[skill] = at, card
        self._cards[skill], self.due[skill], self._reviewed[skill] = card, card.due.timestamp(), at

    def _reviewed_card(self, skill: str, right: bool, helped: bool, moment: datetime) -> Card:
        card = self._cards.get(skill) or Card(card_id=0, due=moment)
        # Time must not run backwards for FSRS.
        card.last_review = card.last_review and min(card.last_review, moment)
        # In a learning step, Hard would repeat the short wait for ever.
        is_hard = helped and card.state is State.Review
        rating = Rating.Again if not right else Rating.Hard if is_hard else Rating.Good
        return _SCHEDULER.review_card(card, rating, moment)[0]

    def due_at(self, now: float) -> list[str]:
        """The skills that are due, the longest overdue first."""
        return sorted((skill for skill in self.due if self.is_due(skill, now)), key=self.due.__getitem__)
