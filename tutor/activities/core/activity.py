"""What a front end drives: `view()` gives plain data, and `do(action)` changes and commits state."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Never, assert_never, cast, get_args, get_origin

from typing_extensions import TypeVar

from tutor.activities.core.actions import Action
from tutor.activities.core.session import Session
from tutor.activities.core.views import View
from tutor.coach.thought import Steps
from tutor.words import Voice

if TYPE_CHECKING:
    from tutor.engine.position import Position

Worked = TypeVar("Worked", default=Any)
Taken = TypeVar("Taken", bound=Action, default=Any)


@dataclass(frozen=True)
class Job(Generic[Worked]):
    """Slow work for the front end to run. `work` touches no state; `finish` takes its result."""

    key: object
    """The state that the job is for. A result whose key is no longer on offer is dropped."""
    work: Callable[[], Worked]
    finish: Callable[[Worked], Go | None]
    pause: float = 0.0
    """Seconds that should pass first, so that a person can follow."""
    fallback: Callable[[], None] | None = None
    """How to go on if the work fails."""
    steps: Callable[[], Steps] | None = None
    """The slow part of `work`, which a front end may take first, hand to a pool, or drop."""
    is_optional: bool = False
    """Whether it only saves time later, so that a front end with one thread may finish it undone."""
    keeps_pace: bool = False
    """Whether its pause hides how long the work took, and so holds with reduced motion too."""


@dataclass(frozen=True)
class Go:
    """Opens another activity, on top of this one or in its place. With none, goes back."""

    to: Activity | None = None
    replace: bool = False
    then: Action | None = None
    """An action for the activity that is reached."""


BACK = Go()


class Activity(ABC, Generic[Taken]):
    """`class Log(Activity[A | B])` may offer the actions A and B, must match both, and is sent no other."""

    _takes: ClassVar[Any] = ()

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        for base in vars(cls).get("__orig_bases__", ()):
            if get_origin(base) and (taken := get_args(base)[0]) is not Never:
                cls._takes = taken

    def __init__(self, session: Session) -> None:
        self.session = session

    @property
    def voice(self) -> Voice:
        """The learner's language, under the rules in force here."""
        return self.session.voice

    @property
    def inner(self) -> Activity | None:
        """The activity that this one shows as its own, such as a lesson's game."""
        return None

    @abstractmethod
    def view(self) -> View[Taken]:
        """Quick, and free of effects. What needs the coach is worked out by a job."""

    @abstractmethod
    def do(self, action: Taken) -> Go | None:
        """An action that is not on offer just now changes nothing."""

    def send(self, action: Action) -> Go | None:
        """Does an action from a front end, if it is one that this activity takes."""
        return self.do(cast(Taken, action)) if isinstance(action, self._takes) else None

    def position_to_study(self) -> Position | None:
        """What the analysis board may open from here: never more than the learner can see."""
        return None

    def note_study(self) -> None:
        """The board, which knows the best move, has been opened from here."""
        if self.inner:
            self.inner.note_study()

    def idea_to_learn(self) -> str | None:
        """The skill that the words on the screen teach, whose lesson is then one key away."""
        return None

    def resume(self) -> None:
        """The activity is on top again."""
        return

    def catch_up(self) -> None:
        """Another device has changed a shared table."""
        return

    def job(self) -> Job | None:
        return None

    def background_work(self) -> Steps | None:
        """What the coach may think about while the learner does. Nothing waits for it."""
        return None


class StaticPage(Activity[Never]):
    """A page that is only read."""

    def do(self, action: Never) -> None:
        assert_never(action)
