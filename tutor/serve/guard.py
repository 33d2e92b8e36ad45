"""Keeps other sites out, and keeps the page from loading anything of theirs."""

from __future__ import annotations

import socket
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from aiohttp import web


def _is_embedded(request: web.Request) -> bool:
    is_link = request.headers.get("Sec-Fetch-Dest") == "document"
    return request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site") and not is_link


def is_own(request: web.Request, named: Iterable[str]) -> bool:
    """Host must name this machine, since a site can point its own name here. Origin must be this server."""
    host = request.headers.get("Host", "")
    origin = f"{request.scheme}://{host}"
    local = ip_address(request.get_extra_info("sockname", ("0.0.0.0",))[0])
    machine = socket.gethostname().lower().partition(".")[0]
    names = {
        str(local),
        *map(str.lower, named),
        *(["localhost"] if local.is_loopback else [f"{machine}.local"]),
    }
    if _is_embedded(request):
        return False
    with suppress(ValueError):
        if "@" not in host and (asked := urlsplit(f"//{host}")).hostname in names and asked.port != 0:
            # A browser leaves Origin out only when it merely fetches or follows a link.
            return request.headers.get("Origin", origin).lower() == origin.lower()
    return False


def is_forwarded(request: web.Request, public: str) -> bool:
    """Whether it says that it came through a proxy. One that does not say so is stopped by the host's key."""
    is_public = bool(public) and request.host.lower() == urlsplit(public).netloc
    return is_public or any(name in request.headers for name in ("Forwarded", "X-Forwarded-For", "X-Real-IP"))


def is_from_public_page(request: web.Request, public: str) -> bool:
    """A proxy may put any name in Host, so only Origin tells."""
    origin = "{0.scheme}://{0.netloc}".format(urlsplit(public))
    return not _is_embedded(request) and request.headers.get("Origin", origin).lower() == origin


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.setdefault(
        "Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self' data:;"
        " frame-ancestors 'none'; form-action 'self'; base-uri 'none'",
    )
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers.setdefault("Cache-Control", "no-store")
