"""Where learners come in: the plain address that they type, and the encrypted one to which it leads."""

from __future__ import annotations

import socket
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

import segno
from aiohttp import web

from tutor.serve.addresses import urls_of
from tutor.serve.pages import render, voice_for

if TYPE_CHECKING:
    from tutor.serve.certificate import Certificate


@lru_cache(maxsize=32)
def qr_picture(link: str) -> str:
    return segno.make_qr(link).svg_data_uri(scale=10, light="white")


@dataclass(frozen=True)
class Entrance:
    host: str
    """As the command line names it."""
    plain: socket.socket
    secure: socket.socket | None = None
    certificate: Certificate | None = None
    public: str = ""
    """The address of a proxy that passes guests on to the plain one."""

    @property
    def names(self) -> list[str]:
        """Those under which this machine may be asked for, beside its addresses."""
        return [self.host, *([self.certificate.name] if self.certificate else [])]

    @property
    def addresses(self) -> list[str]:
        return urls_of(self.plain)

    def link(self, address: str, name: str, secret: str) -> str:
        """A browser keeps what follows a `#` to itself, and the plain page adds it to the way on."""
        return f"{address}/{'#' if self.secure else '?'}{name}={secret}"

    def plain_page(self, request: web.Request, language: str | None) -> web.Response:
        """All that the plain address serves, once there is an encrypted one."""
        assert self.secure
        assert self.certificate
        name, agent = self.certificate.name, request.headers.get("User-Agent", "")
        onward = request.url.origin().with_scheme("https").with_port(self.secure.getsockname()[1])
        is_safari = "Safari" in agent and "Chrome/" not in agent and "CriOS" not in agent
        browser = "firefox" if "Firefox" in agent else "safari" if is_safari else "chrome"
        return render(
            "onward",
            voice_for(request, language),
            onward=onward.with_host(name) if name else onward,
            browser="" if name else browser,
        )
