"""Every kind that a step can ask for. The schema, the validator and the solver know no other list."""

from __future__ import annotations

from tutor.content.exercises.kinds.best import Best
from tutor.content.exercises.kinds.choice import Choice
from tutor.content.exercises.kinds.count import CountHand
from tutor.content.exercises.kinds.do import Do
from tutor.content.exercises.kinds.is_go_out import IsGoOut
from tutor.content.exercises.kinds.is_legal import IsLegal
from tutor.content.exercises.kinds.is_meld import IsMeld
from tutor.content.exercises.kinds.kind import Kind
from tutor.content.exercises.kinds.outs import Outs
from tutor.content.exercises.kinds.play import Play
from tutor.content.exercises.kinds.read import Read
from tutor.content.exercises.kinds.show import Show
from tutor.engine.fields import read_word, within

_REGISTERED: tuple[type[Kind], ...] = (
    IsMeld,
    IsLegal,
    IsGoOut,
    Do,
    Outs,
    CountHand,
    Best,
    Read,
    Play,
    Choice,
)
KINDS = {kind.ask: kind for kind in _REGISTERED}


def kind_of(ask: str | None) -> type[Kind]:
    """A step that asks nothing is only shown."""
    if ask is None:
        return Show
    with within("ask"):
        return KINDS[read_word(ask, KINDS)]
