"""Lets the coach think on a thread of its own while the learner thinks."""

from __future__ import annotations

from contextlib import suppress
from threading import Event, Thread

from tutor.coach.thought import Steps


class BackgroundThread:
    def __init__(self) -> None:
        self._stop = Event()
        self._threads: list[Thread] = []

    def start(self, steps: Steps | None) -> None:
        """Stops the earlier steps, and takes these."""
        self.stop()
        if steps is not None:
            self._stop = Event()
            # A daemon thread, so that quitting never waits for the coach.
            thread = Thread(target=_think, args=(steps, self._stop), daemon=True)
            self._threads = [*filter(Thread.is_alive, self._threads), thread]
            thread.start()

    def stop(self) -> None:
        self._stop.set()

    def finish(self) -> None:
        """Stops, and waits for the step in hand: Python's shutdown would abort a thread inside NumPy."""
        self.stop()
        for thread in self._threads:
            thread.join()


def _think(steps: Steps, stop: Event) -> None:
    # A fault shows again, and is logged, in the job that needs the result.
    with suppress(Exception):
        for _ in steps:
            if stop.is_set():
                return
