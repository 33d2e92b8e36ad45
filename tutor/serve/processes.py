"""Starts learners' processes, never through a shell.

On Linux a class's are forked from one that has loaded everything, so they start at once and share its memory.
Windows cannot fork, and the libraries of macOS are not safe after one.
"""

from __future__ import annotations

import asyncio
import os
import signal
import socket
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from tutor.serve.ticket import ENVIRONMENT, Ticket

FORKING = "--forking"
_LONGEST_TICKET = 1 << 16


@dataclass(frozen=True)
class Pipes:
    """As much of a process as textual-serve uses. The process ends when its input does."""

    stdin: asyncio.StreamWriter
    stdout: asyncio.StreamReader
    stderr: asyncio.StreamReader
    process: asyncio.subprocess.Process | None = None


def _options() -> dict[str, Any]:
    inherited = {name: value for name, value in os.environ.items() if name not in ("NO_COLOR", "LINES")}
    # Ctrl+C is for the server, which then ends each process in turn.
    if sys.platform == "win32":
        apart = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
    else:
        apart = {"start_new_session": True}
    return {"env": inherited | ENVIRONMENT, **apart}


def _silence() -> asyncio.StreamReader:
    """A process's complaints go straight to the server's own standard error."""
    reader = asyncio.StreamReader()
    reader.feed_eof()
    return reader


class Launcher:
    def __init__(self, command: Sequence[str], ticket: Ticket, forks: bool) -> None:
        """`command` takes a written ticket, after `FORKING` if it is to be the parent."""
        self._command, self.ticket = command, ticket
        self._parent: tuple[subprocess.Popen[bytes], socket.socket] | None = None
        if forks and sys.platform == "linux":
            ours, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
            ours.setblocking(False)
            with theirs:
                arguments = [*command, FORKING, ticket.written()]
                self._parent = subprocess.Popen(arguments, stdin=theirs.fileno(), **_options()), ours

    async def start(self, ticket: Ticket) -> Pipes:
        if sys.platform == "linux" and self._parent:
            ours, theirs = socket.socketpair()
            # If the parent has died, the class goes on without it.
            with theirs, suppress(OSError):
                socket.send_fds(self._parent[1], [ticket.written().encode()], [theirs.fileno()])
                reader, writer = await asyncio.open_connection(sock=ours)
                return Pipes(writer, reader, _silence())
            ours.close()
        process = await asyncio.create_subprocess_exec(
            *self._command, ticket.written(), stdin=subprocess.PIPE, stdout=subprocess.PIPE, **_options()
        )
        assert process.stdin
        assert process.stdout
        return Pipes(process.stdin, process.stdout, _silence(), process)

    def close(self) -> None:
        if self._parent:
            parent, line = self._parent
            line.close()
            # It may still be loading, and has nothing to save.
            parent.kill()
            parent.wait()


def fork_on_request(run: Callable[[Ticket], object]) -> None:
    """The parent's whole life: one child for each ticket that arrives, until the server is gone."""
    if sys.platform != "linux":
        raise OSError("only Linux forks")
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    line = socket.socket(fileno=os.dup(0))
    while True:
        written, pipes, _, _ = socket.recv_fds(line, _LONGEST_TICKET, 1)
        if not written:
            return
        # With no room for another process, the closed pipe tells the server.
        with suppress(OSError):
            if os.fork() == 0:
                try:
                    line.close()
                    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
                    os.dup2(pipes[0], 0)
                    os.dup2(pipes[0], 1)
                    run(Ticket.read(written))
                finally:
                    os._exit(0)
        os.close(pipes[0])
