"""Bad input, as data. The sentences are in `tutor.words`."""

from __future__ import annotations

Key = tuple[str | int, ...]


class ConquianError(ValueError):
    """Bad input: `problem` names the cause, `facts` fill it in, and `key` is its place in a mapping."""

    def __init__(self, problem: str, /, **facts: object) -> None:
        super().__init__(problem)
        self.problem = problem
        self.facts = facts
        self.key: Key = ()

    def at(self, *key: str | int) -> ConquianError:
        self.key = (*key, *self.key)
        return self

    def __str__(self) -> str:
        return " ".join([self.problem, *(f"{name}={fact!r}" for name, fact in self.facts.items())])

    def __reduce__(self) -> tuple[object, ...]:
        # The default calls the class with `args`, which a subclass may not take.
        return blank_error, (type(self), self.args), {**vars(self), "facts": dict(self.facts)}


def blank_error(kind: type[ConquianError], args: tuple[object, ...]) -> ConquianError:
    return kind.__new__(kind, *args)


class UnreadableError(ConquianError):
    """Text or data that is not cards, a move, rules, a position or a record."""


class ImpossibleError(ConquianError):
    """A position, set-up or match that is well formed, but that the rules could not produce."""
