"""Who is let in to a page. Classes are in `joining.py`, and guests in `guests.py`."""

from __future__ import annotations

import hmac
import secrets

from aiohttp import web

from tutor.serve.pages import Audience, voice_for


class Access:
    """It lets in everyone who has reached it."""

    def __init__(self, language: str | None, cookie: str = "", audience: Audience = "owner") -> None:
        self.language, self.cookie, self.audience = language, cookie, audience

    def visitor(self, request: web.Request) -> tuple[bool, object]:
        """Whether they are let in, and whose runner is theirs."""
        return True, None

    async def admit(self, request: web.Request) -> None:
        """Before someone who is let in gets their runner. It raises the answer to one request too many."""

    def first_page(self, request: web.Request) -> web.Response:
        """For someone who is not."""
        return web.Response(status=403, text=voice_for(request, self.language).plain("serve.refused.address"))

    def note_entry(self, request: web.Request, response: web.Response) -> None:
        return

    def note_use(self, request: web.Request) -> None:
        return

    def _give_cookie(self, request: web.Request, response: web.Response, token: str) -> None:
        response.set_cookie(self.cookie, token, httponly=True, samesite="Lax", secure=request.secure)


class KeyAccess(Access):
    """One person's whole tutor, where others can reach it, opens only for an address that holds the key."""

    def __init__(self, language: str | None, cookie: str) -> None:
        super().__init__(language, cookie)
        self.key = secrets.token_urlsafe(12)

    def visitor(self, request: web.Request) -> tuple[bool, int | None]:
        given = request.query.get("key", request.cookies.get(self.cookie, ""))
        return hmac.compare_digest(given.encode(errors="replace"), self.key.encode()), None

    def note_entry(self, request: web.Request, response: web.Response) -> None:
        self._give_cookie(request, response, self.key)
