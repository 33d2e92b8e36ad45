"""A page that shows the progress of an export or an import, and the page that tells how one ended."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial
from typing import Any

from tutor.activities.core.actions import Back, Leave
from tutor.activities.core.activity import BACK, Activity, Go, Job
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Item, Page, offer
from tutor.engine.errors import ConquianError
from tutor.learner.transfer.rows import Stepwise
from tutor.words import Text
from tutor.words.errors import tell_error

SLICE, TIME_TO_DRAW = 0.15, 0.02
"""In seconds."""


class Receipt(Activity[Leave]):
    def __init__(self, session: Session, heading: Text, words: Text) -> None:
        super().__init__(session)
        self.headline = heading, words

    def view(self) -> Page[Leave]:
        items = (Item[Leave](self.voice("ui.do.back"), Leave()),)
        return Page(self.voice, NOTHING, items, "home", headline=self.headline)

    def do(self, action: Leave) -> Go:
        return BACK


class SlowWork(Activity[Back]):
    """It works in slices between keys, and on no other thread, so nothing is saved once the page is left."""

    def __init__(self, session: Session, key: str, work: Stepwise[Any], then: Callable[[Any], Go]) -> None:
        """`key` is the catalogue's entry for its heading. `then` takes the result."""
        super().__init__(session)
        self.key, self.work, self.then = key, work, then
        self.slices, self.done = 0, 0.0

    def job(self) -> Job:
        return Job((self, self.slices), partial(time.sleep, TIME_TO_DRAW), self._work_a_slice)

    def _work_a_slice(self, _: None) -> Go | None:
        self.slices, until = self.slices + 1, time.monotonic() + SLICE
        try:
            self.done = next(self.work)
            while time.monotonic() < until:
                self.done = next(self.work)
        except StopIteration as end:
            return self.then(end.value)
        except ConquianError as error:
            heading = self.voice(f"{self.key}-failed")
            return Go(Receipt(self.session, heading, tell_error(self.voice, error)), replace=True)
        return None

    def view(self) -> Page[Back]:
        voice = self.voice
        stop = Item(voice("classroom.stop"), Back(), detail=(voice("classroom.stop-detail"),))
        headline, offers = (voice(self.key), NOTHING), (offer(voice, Back()),)
        return Page(voice, NOTHING, (stop,), "home", headline=headline, progress=self.done, offers=offers)

    def do(self, action: Back) -> Go:
        self.work.close()
        return BACK
