"""A piece of the coach's slow work. It is done in small steps here, or whole in another process."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator
from threading import Lock
from typing import Any, Generic, TypeAlias, TypeVar

Found = TypeVar("Found")
Errand: TypeAlias = Generator[object, None, Found]
"""Yields after each small step, and returns what it found."""
Steps: TypeAlias = Iterator["Thought[Any]"]
"""Thinking that the coach remembers, and that may be dropped at any point. Each step names its thought."""


class Thought(Generic[Found]):
    def __init__(self, work: Callable[[], Errand[Found]]) -> None:
        """`work` and its result can be pickled, and the result depends on nothing else."""
        self.work = work
        self.found: Found | None = None
        self._running: Errand[Found] | None = None
        self._lock = Lock()

    def steps(self) -> Steps:
        """Any thread may take these up. Between two of them, the result may come through `keep`."""
        while not self._advance():
            yield self

    def _advance(self) -> bool:
        with self._lock:
            if self.found is None:
                # Work that fails starts afresh the next time.
                running, self._running = self._running or self.work(), None
                try:
                    next(running)
                    self._running = running
                except StopIteration as end:
                    self.found = end.value
            return self.found is not None

    def keep(self, found: Found) -> None:
        self.found, self._running = found, None

    def result(self) -> Found:
        for _ in self.steps():
            pass
        assert self.found is not None
        return self.found


def whole(work: Callable[[], Errand[Found]]) -> Found:
    return Thought(work).result()
