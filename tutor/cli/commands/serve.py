"""`conquian serve`: the tutor in a browser, for one person or a class."""

from __future__ import annotations

import gc
import io
import os
import re
import signal
import sys
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

import click

from tutor.cli.command import Command
from tutor.cli.errors import SIGNALED, InputError
from tutor.cli.launch import print_notice
from tutor.cli.options import chosen_language, content_option, is_ascii, lang_option, named_packs, voice
from tutor.cli.who import asked_for, learner_option, named_learner

if TYPE_CHECKING:
    from tutor.serve.entrance import Entrance
    from tutor.serve.server import Hosting, Server


@click.command(cls=Command, help="serve.help.serve")
@click.option("--class", "is_class", is_flag=True, help="serve.help.class")
@click.option("--host", metavar="HOST", help="serve.help.host")
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="serve.help.port")
@click.option("--http", "is_plain", is_flag=True, help="serve.help.http")
@click.option("--cert", type=click.Path(path_type=Path), metavar="FILE", help="serve.help.cert")
@click.option("--key", type=click.Path(path_type=Path), metavar="FILE", help="serve.help.key")
@click.option("--public-url", metavar="URL", help="serve.help.public-url")
@click.option("--no-browser", is_flag=True, help="serve.help.no-browser")
@click.option("--seats", type=click.IntRange(1, 200), default=40, metavar="N", help="serve.help.seats")
@click.option("--idle", type=click.IntRange(1, 1440), default=30, metavar="MINUTES", help="serve.help.idle")
@content_option
@learner_option
@lang_option
def serve(
    is_class: bool,
    host: str | None,
    port: int | None,
    is_plain: bool,
    cert: Path | None,
    key: Path | None,
    public_url: str | None,
    no_browser: bool,
    seats: int,
    idle: int,
) -> None:
    import asyncio

    from tutor.activities.classroom.course import ClassCourse
    from tutor.authoring.installed import installed_library
    from tutor.content.files.yaml_reader import FileError
    from tutor.learner.paths import store_path
    from tutor.learner.storage.pins import pins_of
    from tutor.learner.storage.renames import carry_over
    from tutor.learner.storage.store import open_store
    from tutor.serve.server import Hosting
    from tutor.serve.visits import Visits

    context = click.get_current_context()
    packs, language = named_packs(context), chosen_language()
    if is_class and asked_for() is not None:
        raise InputError("serve.not-one-learner")
    if (key and not cert) or (cert and is_plain):
        raise InputError("serve.one-way")
    public = "" if public_url is None else _public_address(public_url)
    if public and is_class:
        raise InputError("serve.public.no-class")
    # All that can stop the start comes before anything is stored.
    try:
        course = ClassCourse(packs) if is_class else None
    except FileError as error:
        InputError(error).show()
        raise InputError("serve.not-started") from None
    host = (host or "").strip("[] ") or ("0.0.0.0" if is_class else "127.0.0.1")
    entrance = _entrance(context.with_resource(ExitStack()), host, port, is_plain, cert, key, public)
    # The store is checked here, where its faults can be read, and backed up as it closes.
    store = context.with_resource(closing(open_store(store_path())))
    print_notice(store)
    named, library = named_learner(store), course.library if course else installed_library(packs)
    if course:
        pins_of([])
        course.begin(store)
    else:
        carry_over(store, library.former_ids)
    visits = Visits(lambda: course.library if course else library, language, named.id if named else None)
    with suppress(KeyboardInterrupt):
        hosting = Hosting(visits, store, seats, idle * 60, course)
        if number := asyncio.run(_run(entrance, hosting, opens_browser=not no_browser)):
            sys.exit(SIGNALED + number)
    click.echo("\n" + voice().plain("serve.stopped"))


def _public_address(given: str) -> str:
    """As a browser writes it. Only a proxy on this machine may leave it unencrypted."""
    from yarl import URL

    with suppress(ValueError):
        url = URL(given.strip())
        is_safe = url.scheme == "https" or (
            url.scheme == "http" and url.host in ("localhost", "127.0.0.1", "::1")
        )
        if (
            is_safe
            and url.host
            and not (url.user or url.query or url.fragment)
            and re.fullmatch(r"[\w/.~-]*", url.raw_path)
        ):
            return str(url).rstrip("/")
    raise InputError("serve.public.not-an-address")


def _entrance(
    stack: ExitStack,
    host: str,
    port: int | None,
    is_plain: bool,
    cert: Path | None,
    key: Path | None,
    public: str,
) -> Entrance:
    from tutor.serve.addresses import SECURE_PORTS, bound_address, listen, urls_of
    from tutor.serve.entrance import Entrance

    plain = stack.enter_context(listen(host, port))
    if not urls_of(plain):
        raise InputError("serve.no-network")
    if is_plain or (bound_address(plain).is_loopback and not cert):
        return Entrance(host, plain, public=public)
    if public:
        raise InputError("serve.public.not-plain")
    from tutor.serve.certificate import own_certificate, schools_certificate

    secure = stack.enter_context(listen(host, 0 if port == 0 else None, SECURE_PORTS))
    return Entrance(host, plain, secure, schools_certificate(cert, key, host) if cert else own_certificate())


async def _run(entrance: Entrance, hosting: Hosting, opens_browser: bool) -> int:
    """Returns the signal that ended it, or 0 for Ctrl+C. However many come, the pages are told first."""
    import asyncio

    from tutor.serve.server import Server

    server, heard = Server(entrance, hosting), [0]

    def hear(number: int) -> None:
        heard.append(0 if number == signal.SIGINT else number)
        server.ended.set()

    if sys.platform != "win32":
        import resource

        # Each learner takes about nine open files, and a Mac starts with 256.
        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(now, min(most, 4096)), most))
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            if signal.getsignal(number) != signal.SIG_IGN:
                asyncio.get_running_loop().add_signal_handler(number, hear, number)
    # What has been loaded stays, so no collection need walk it.
    gc.freeze()
    gc.set_threshold(700, 10, 200)
    # A tap hands the interpreter over many times, and the coach would keep it for 5 ms each.
    sys.setswitchinterval(0.001)
    async with server.running():
        _announce(server)
        if opens_browser:
            _open_browser(server.teacher.url if server.teacher else server.url)
        await server.ended.wait()
    return heard[-1]


def _announce(server: Server) -> None:
    from tutor.authoring.messages import tell_placed
    from tutor.serve.addresses import bound_address

    say, teacher, entrance = voice().plain, server.teacher, server.entrance
    is_shared, lines = not bound_address(entrance.plain).is_loopback, []
    if teacher:
        for _, fault in teacher.course.library.skipped:
            lines.append(say("serve.skipped", fault=tell_placed(voice(), fault)))
        lines += [say("serve.teacher", url=teacher.url), say("serve.code", code=teacher.sign_ins.code)]
    elif is_shared:
        lines += _qr_code(server.url)
    if entrance.public:
        lines.append(say("serve.public.announced", url=entrance.public, own=entrance.addresses[0]))
    if is_shared and not entrance.secure:
        lines.append(say("serve.plain-http"))
    # Other programs look for this word, in any language.
    lines += [say("serve.how-to-stop"), f"Open {say('serve.open')} {server.url}"]
    click.echo("\n".join(lines))


def _qr_code(link: str) -> list[str]:
    """White on black whatever the terminal's colours, since not every camera reads it the other way."""
    import segno

    from tutor.cli.streams import can_hold_suits

    if is_ascii() or not can_hold_suits(sys.__stdout__):
        return []
    segno.make_qr(link).terminal(drawing := io.StringIO(), compact=True, border=2)
    lines = drawing.getvalue().splitlines()
    styled = [click.style(line, "bright_white", "black") for line in lines]
    return lines if os.environ.get("NO_COLOR") else styled


def _open_browser(url: str) -> None:
    import webbrowser

    # With no display, Python would start a text browser in this very terminal.
    if sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & set(os.environ):
        Thread(target=webbrowser.open, args=(url,), daemon=True).start()
