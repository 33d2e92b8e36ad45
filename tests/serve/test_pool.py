import asyncio
import multiprocessing
import signal
import sys
from concurrent.futures import Executor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from functools import partial

import pytest

from tutor.coach.advice import assess, hint, think
from tutor.coach.playouts.deliberation import deliberation
from tutor.coach.playouts.playout import Playouts
from tutor.coach.thought import Thought, whole
from tutor.engine.notation import read_position
from tutor.serve import pool as pools

POSITION = read_position({"hand": "4o 5o 12b 12c 2e 7b", "melds": "1c 2c 3c", "middle": "6o", "stock": 14})


@pytest.fixture
async def pool():
    yield (pool := pools.Pool())
    pool.close()


async def test_a_verdict_is_the_same_from_the_pool_even_if_a_worker_is_killed(
    pool, few_playouts, monkeypatch
):
    thought = deliberation(POSITION)
    move = max(thought.ranking().rows, key=lambda row: thought.duel(row).deals).move
    alone = assess(POSITION, move), hint(POSITION)
    deliberation.cache_clear()
    here, play = [], Playouts.play
    monkeypatch.setattr(Playouts, "play", lambda *given: here.append(1) or play(*given))
    thinking = asyncio.gather(*(pool.think(partial(think, POSITION, one), True) for one in (move, None)))
    while not multiprocessing.active_children():
        await asyncio.sleep(0.01)
    multiprocessing.active_children()[0].kill()
    await thinking
    assert (assess(POSITION, move), hint(POSITION)) == alone
    assert len(here) < 6 < deliberation(POSITION).duel(alone[0].asked).deals


def blocked_signals():
    yield
    return [signal.pthread_sigmask(signal.SIG_BLOCK, ())]


@pytest.mark.skipif(sys.platform == "win32", reason="it has no mask")
async def test_a_worker_is_deaf_to_ctrl_c_from_its_start_and_the_server_is_not(pool):
    await pool.think((thought := Thought(blocked_signals)).steps, True)
    assert (thought.found, whole(blocked_signals)) == ([{signal.SIGINT}], [set()])


async def test_where_no_worker_can_start_the_threads_think(monkeypatch):
    starts = []

    class Broken(Executor):
        def submit(self, *_):
            starts.append(1)
            raise BrokenProcessPool

    def work():
        yield from range(50)
        return "found"

    monkeypatch.setattr(pools, "_processes", lambda _: Broken())
    with closing(pools.Pool()) as pool:
        await pool.think((thought := Thought(work)).steps, True)
    assert (thought.found, len(starts)) == ("found", pools.MOST_BREAKS)


async def test_whoever_waits_goes_before_thinking_ahead(pool, monkeypatch):
    order, gate = [], asyncio.Event()

    def work(name):
        yield
        return name

    async def submit(_, named):
        order.append(named.args[0])
        await gate.wait()
        return "done"

    pool._size = 2
    monkeypatch.setattr(pool._workers, "submit", lambda *given: asyncio.ensure_future(submit(*given)))
    tasks = []
    for name in ("ahead 1", "ahead 2", "awaited 1", "awaited 2"):
        tasks.append(asyncio.create_task(pool.think(Thought(partial(work, name)).steps, "awaited" in name)))
        await pool.on_thread(lambda: None)
        await asyncio.sleep(0.05)
    gate.set()
    await asyncio.gather(*tasks)
    assert order == ["ahead 1", "awaited 1", "awaited 2", "ahead 2"]
