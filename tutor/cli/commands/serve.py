"""`conquian serve`: the tutor in a browser, for one person or a class."""

from __future__ import annotations

import gc
import io
import os
import signal
import sys
from contextlib import closing, suppress
from threading import Thread
from typing import TYPE_CHECKING

import click

from tutor.cli.command import Command
from tutor.cli.errors import SIGNALED, InputError
from tutor.cli.launch import print_notice
from tutor.cli.options import chosen_language, content_option, is_ascii, lang_option, named_packs, voice
from tutor.cli.who import asked_for, learner_option, named_learner

if TYPE_CHECKING:
    from pathlib import Path

    from segno import QRCode

    from tutor.content.packs.library import Library
    from tutor.learner.storage.store import Store
    from tutor.serve.server import Server


@click.command(cls=Command, help="serve.help.serve")
@click.option("--class", "is_class", is_flag=True, help="serve.help.class")
@click.option("--host", metavar="HOST", help="serve.help.host")
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="serve.help.port")
@click.option("--no-browser", is_flag=True, help="serve.help.no-browser")
@click.option("--seats", type=click.IntRange(1, 200), default=40, metavar="N", help="serve.help.seats")
@click.option("--idle", type=click.IntRange(1, 1440), default=30, metavar="MINUTES", help="serve.help.idle")
@content_option
@learner_option
@lang_option
def serve(
    is_class: bool, host: str | None, port: int | None, no_browser: bool, seats: int, idle: int
) -> None:
    import asyncio

    from tutor.learner.paths import store_path
    from tutor.learner.storage.pins import pins_of
    from tutor.learner.storage.served_packs import keep_served, last_served
    from tutor.learner.storage.store import open_store
    from tutor.serve.addresses import listen, urls_of
    from tutor.serve.server import Hosting, Server
    from tutor.serve.visits import Visits

    context = click.get_current_context()
    packs, language = named_packs(context), chosen_language()
    if is_class and asked_for() is not None:
        raise InputError("serve.not-one-learner")
    # It is checked here, where the teacher can read what is wrong, and backed up as it closes.
    store = context.with_resource(closing(open_store(store_path())))
    print_notice(store)
    named = named_learner(store)
    if is_class:
        pins_of([])
    visits = Visits(_load(store, packs, is_class), language, named.id if named else None)
    forgotten = last_served() if is_class and not packs else []
    host = (host or "").strip("[] ") or ("0.0.0.0" if is_class else "127.0.0.1")
    with listen(host, port) as listener:
        if not (urls := urls_of(listener)):
            raise InputError("serve.no-network")
        if is_class:
            keep_served(packs)
        server = Server(listener, Hosting(visits.open, host, urls[0], language, is_class, seats, idle * 60))

        async def until_stopped() -> int:
            async with server.running():
                _announce(server, urls[1:], forgotten)
                if not no_browser:
                    _open_browser(server.url + (server.joining.poster_path if server.joining else ""))
                return await _ending_signal()

        with suppress(KeyboardInterrupt):
            sys.exit(SIGNALED + asyncio.run(until_stopped()))
    click.echo("\n" + voice().plain("serve.stopped"))


async def _ending_signal() -> int:
    """Such as that of a closed terminal. Taken here, it leaves time to tell the pages."""
    import asyncio

    heard: asyncio.Queue[int] = asyncio.Queue()
    if sys.platform != "win32":
        for number in (signal.SIGTERM, signal.SIGHUP):
            if signal.getsignal(number) != signal.SIG_IGN:
                asyncio.get_running_loop().add_signal_handler(number, heard.put_nowait, number)
    return await heard.get()


def _load(store: Store, packs: list[Path], is_class: bool) -> Library:
    from tutor.authoring.installed import installed_library
    from tutor.authoring.messages import tell_placed
    from tutor.learner.storage.renames import carry_over

    library = installed_library(packs)
    carry_over(store, library.former_ids)
    # Learners are not shown a pack's faults, which name the host's files.
    for _, fault in library.skipped if is_class else ():
        click.echo(voice().plain("serve.skipped", fault=tell_placed(voice(), fault)), err=True)
    # What has been loaded stays, so no collection need walk it.
    gc.freeze()
    gc.set_threshold(700, 10, 200)
    # A tap hands the interpreter over many times, and the coach would keep it for 5 ms each.
    sys.setswitchinterval(0.001)
    return library


def _announce(server: Server, other_urls: list[str], forgotten: list[Path]) -> None:
    say, joining = voice().plain, server.joining
    lines = []
    if joining:
        lines += [*_drawn(joining.qr_code), say("serve.code", code=joining.sign_ins.code)]
        lines.append(say("serve.poster", url=server.url + joining.poster_path))
        lines.append(say("serve.forgotten"))
    if joining and other_urls:
        lines.append(say("serve.other-addresses", urls=" ".join(other_urls)))
    if joining or "?" in server.url:
        lines.append(say("serve.plain-http"))
    if forgotten:
        lines.append(say("serve.no-course", options=" ".join(f'--content "{pack}"' for pack in forgotten)))
    # Other programs look for this word, in any language.
    lines += [say("serve.how-to-stop"), f"Open {say('serve.open')} {server.url}"]
    click.echo("\n".join(lines))


def _drawn(code: QRCode) -> list[str]:
    """White on black whatever the terminal's colours, since not every camera reads it the other way."""
    from tutor.cli.streams import can_hold_suits

    if is_ascii() or not can_hold_suits(sys.__stdout__):
        return []
    code.terminal(drawing := io.StringIO(), compact=True, border=2)
    lines = drawing.getvalue().splitlines()
    return (
        lines
        if os.environ.get("NO_COLOR")
        else [click.style(line, "bright_white", "black") for line in lines]
    )


def _open_browser(url: str) -> None:
    import webbrowser

    # With no display, Python would start a text browser in this very terminal.
    if sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & set(os.environ):
        Thread(target=webbrowser.open, args=(url,), daemon=True).start()
