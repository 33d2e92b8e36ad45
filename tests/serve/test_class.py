"""The command itself, with the real tutor behind it."""

import re
from contextlib import closing

from tools.bench.pupil import Pupil, served
from tutor.learner.paths import store_path
from tutor.learner.storage.store import Store


async def test_a_learner_returns_to_their_screen_and_a_killed_server_loses_and_locks_nothing(home):
    with served(home, "--class", "--lang", "es") as server:
        assert server.printed.splitlines()[-1].startswith("Open ")
        ana = Pupil(server.url)
        async with ana.http:
            await ana.join(server.code, "Ana")
            await ana.connect()
            await ana.press("Empieza aquí")
            for target in re.findall(r'marked" data-tap="([^"]+)', ana.frame["html"]):
                await ana.tap(target)
            await ana.press("Bajar")
            await ana.tap(next(target for target in ana.buttons if target.startswith("pick")))
            await ana.press("Pagar")
            ana.stream.close()
            await ana.connect()
            assert "Seguir" in ana.buttons.values()
            server.process.kill()
            await ana.listening
    with closing(Store(store_path(), exclusive=True)) as store:
        assert len(store.answers(1)) == 1
        store.claim(1)
