"""Keeps finished stages on disk, so that a stopped benchmark goes on where it left off."""

import pickle
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from tutor.selfplay.arena import for_each_seed

T = TypeVar("T")
BATCH = 1000


def stage(folder: Path | None, name: str, work: Callable[[], T]) -> T:
    """The saved result of that name, or else the result of the work, which is then saved."""
    if folder is None:
        return work()
    path = folder / f"{name}.pickle"
    if path.exists():
        saved: T = pickle.loads(path.read_bytes())
        return saved
    result = work()
    folder.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(".part")
    unfinished.write_bytes(pickle.dumps(result))
    unfinished.replace(path)
    return result


def in_batches(
    folder: Path | None, name: str, play: Callable[[int], T], seeds: range, workers: int | None = None
) -> list[T]:
    """Each seed's result, worked out on every core by default and saved batch by batch."""

    def work(batch: range) -> list[T]:
        return list(for_each_seed(play, batch, workers))

    batches = (seeds[start : start + BATCH] for start in range(0, len(seeds), BATCH))
    return [
        one
        for batch in batches
        for one in stage(folder, f"{name}-{batch[0]}-{batch[-1]}", partial(work, batch))
    ]
