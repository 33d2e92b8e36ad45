"""A static host on loopback, as plain as any: no special headers, and the site under a sub-path."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Event, Thread

SUB_PATH = "/room/4/"


class Host(ThreadingHTTPServer):
    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), _Files)
        self.folder, self.asked, self.is_down = folder, [], False
        self.url = f"http://127.0.0.1:{self.server_address[1]}{SUB_PATH}"
        self.coach_may_come = Event()
        self.coach_may_come.set()

    def handle_error(self, *_: object) -> None:
        """A tab that closes leaves its downloads unfinished."""


class _Files(SimpleHTTPRequestHandler):
    def translate_path(self, path: str) -> str:
        self.directory = str(self.server.folder)
        return super().translate_path(
            path.replace(SUB_PATH, "/", 1) if path.startswith(SUB_PATH) else "/none"
        )

    def do_GET(self) -> None:
        if not self.server.is_down:
            self.server.asked.append(self.path)
            if "coach" in self.path:
                self.server.coach_may_come.wait(120)
            super().do_GET()

    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def hosted(folder: Path) -> Iterator[Host]:
    with Host(folder) as host:
        Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.coach_may_come.set()
            host.shutdown()
