"""When each missed skill comes back, by FSRS."""

from __future__ import annotations

from datetime import UTC, datetime, timedelta

from fsrs import Card, Rating, Scheduler, State

_FIRST_WAIT = (timedelta(minutes=10),)
_SCHEDULER = Scheduler(learning_steps=_FIRST_WAIT, relearning_steps=_FIRST_WAIT, enable_fuzzing=False)


class Schedule:
    """A skill joins at its first miss. A right answer counts once the skill is due, and a miss always."""

    def __init__(self) -> None:
        self._cards: dict[str, Card] = {}
        self.due: dict[str, float] = {}

    def note(self, skill: str, right: bool, helped: bool, at: float) -> None:
        if right and at < self.due.get(skill, float("inf")):
            return
        moment = datetime.fromtimestamp(at, UTC)
        card = self._cards.get(skill) or Card(card_id=0, due=moment)
        # A clock that was set back must not make time run backwards.
        moment = max(moment, card.last_review or moment)
        # In a learning step, Hard would repeat the short wait for ever.
        is_hard = helped and card.state is State.Review
        rating = Rating.Again if not right else Rating.Hard if is_hard else Rating.Good
        self._cards[skill] = _SCHEDULER.review_card(card, rating, moment)[0]
        self.due[skill] = self._cards[skill].due.timestamp()

    def due_at(self, now: float) -> list[str]:
        """The skills that are due, the longest overdue first."""
        return sorted((skill for skill, due in self.due.items() if due <= now), key=self.due.__getitem__)
