"""What a kind of exercise declares, so that files can ask for it."""

from __future__ import annotations

from typing import ClassVar

from tutor.content.exercises.exercise import Exercise
from tutor.content.schema.step_cards import Statement
from tutor.content.schema.step_keys import KIND_KEYS, StepKeys
from tutor.engine.errors import UnreadableError


class Kind(Exercise):
    """An exercise that a step can ask for. Its sentences are in `words/*/ask.yaml`."""

    ask: ClassVar[str]
    """Its name in a file."""
    needs: ClassVar[tuple[str, ...]] = ()
    may_have: ClassVar[tuple[str, ...]] = ()
    """With `needs`, those of the `KIND_KEYS` that it takes."""
    goals: ClassVar[tuple[str, ...]] = ()
    changes_suits: ClassVar[bool] = True
    """Whether a later attempt is dealt in other suits."""

    @classmethod
    def from_step(cls, stated: Statement) -> Exercise:
        """Builds it from a step whose keys have been checked. Raises a `ConquianError` for bad cards."""
        raise NotImplementedError

    @classmethod
    def check_keys(cls, step: StepKeys) -> None:
        given = [key for key in KIND_KEYS if getattr(step, key) not in (None, [])]
        for key in cls.needs:
            if key not in given:
                raise UnreadableError("missing-key", word=key)
        if step.picture and (step.show or step.position):
            raise UnreadableError("picture-alone").at("picture")
        for key in given:
            if key not in (*cls.needs, *cls.may_have):
                raise UnreadableError(
                    "key-unused" if step.ask else "key-needs-ask", word=key, ask=step.ask
                ).at(key)
