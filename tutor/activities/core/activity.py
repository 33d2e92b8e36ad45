"""What a front end drives: `view()` gives plain data, and `do(action)` changes and commits state."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from tutor.activities.core.session import Session
from tutor.activities.core.views import Action, View
from tutor.engine.position import Position
from tutor.words import Voice


@dataclass(frozen=True)
class Job:
    """Slow work for the front end to run. `work` touches no state; `finish` takes its result."""

    key: object
    """The state that the job is for. A result whose key is no longer on offer is dropped."""
    work: Callable[[], Any]
    finish: Callable[[Any], None]
    pause: float = 0.0
    """Seconds that should pass first, so that a person can follow."""
    fallback: Callable[[], None] | None = None
    """How to go on if the work fails."""


@dataclass(frozen=True)
class Go:
    """Opens another activity, on top of this one or in its place. With none, goes back."""

    to: Activity | None = None
    replace: bool = False
    then: Action | None = None
    """An action for the activity that is reached."""


BACK = Go()


class Activity:
    def __init__(self, session: Session) -> None:
        self.session = session

    @property
    def voice(self) -> Voice:
        """The learner's language, under the rules in force here."""
        return self.session.voice

    def view(self) -> View:
        raise NotImplementedError

    def do(self, action: Action) -> Go | None:
        """An action that is not on offer changes nothing."""
        return None

    def position_to_study(self) -> Position | None:
        """What the analysis board may open from here: never more than the learner can see."""
        return None

    def job(self) -> Job | None:
        return None
