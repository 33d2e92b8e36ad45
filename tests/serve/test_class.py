"""The command itself, with the real tutor behind it."""

import asyncio
from contextlib import closing

from tools.bench.pupil import Pupil, served
from tutor.learner.paths import store_path
from tutor.learner.storage.store import Store, StoreError


async def test_a_learner_returns_to_their_screen_and_a_killed_server_loses_and_locks_nothing(home):
    with served(home, "--class", "--lang", "es") as server:
        assert server.printed.splitlines()[-1].startswith("Open ")
        assert "HTTP sin cifrar" in server.printed
        ana = Pupil(server.url)
        async with ana.http:
            await ana.join(server.code, "Ana")
            await ana.connect()
            await ana.see("Ana")
            await ana.see("Tu siguiente paso")
            await ana.press("\r")
            await ana.see("Paso 1 de")
            await ana.press(" \x1b[C m\r")
            await ana.see("enter Seguir")
            await ana.socket.close()
            await ana.connect()
            await ana.see("enter Seguir")
            server.process.kill()
            await ana.listening
    with closing(Store(store_path(), exclusive=True)) as store:
        assert len(store.answers(1)) == 1
        for _ in range(100):
            try:
                return store.claim(1)
            except StoreError:
                await asyncio.sleep(0.1)
    raise AssertionError("the learner's process outlived its server")
