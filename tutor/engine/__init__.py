"""The rules of Conquian. `__all__` is the project's public Python API."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tutor.engine.card_parser import read_cards
    from tutor.engine.cards import Card, Suit
    from tutor.engine.errors import ConquianError, ImpossibleError, UnreadableError
    from tutor.engine.faults import Fault, IllegalMoveError, Rule
    from tutor.engine.match import Match
    from tutor.engine.melds import meld_fault
    from tutor.engine.moves import Force, Give, Meld, Move, Pass, Spread
    from tutor.engine.notation import read_move, read_position, write_position
    from tutor.engine.position import Position, Verdict
    from tutor.engine.record import read_record, write_record
    from tutor.engine.round import Round, Setup
    from tutor.engine.rules import Rules, read_rules

__all__ = [
    "Card",
    "ConquianError",
    "Fault",
    "Force",
    "Give",
    "IllegalMoveError",
    "ImpossibleError",
    "Match",
    "Meld",
    "Move",
    "Pass",
    "Position",
    "Round",
    "Rule",
    "Rules",
    "Setup",
    "Spread",
    "Suit",
    "UnreadableError",
    "Verdict",
    "meld_fault",
    "read_cards",
    "read_move",
    "read_position",
    "read_record",
    "read_rules",
    "write_position",
    "write_record",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Imports a public name at its first use, so that the home screen does not load the whole engine."""
        if name in __all__:
            from pkgutil import iter_modules

            for module in iter_modules(__path__, f"{__name__}."):
                if name in (found := vars(import_module(module.name))):
                    globals()[name] = found[name]
                    return found[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
