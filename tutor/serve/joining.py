"""The pages by which a learner joins a class, and the one that the teacher puts on the wall."""

from __future__ import annotations

import asyncio
import secrets

import segno
from aiohttp import web

from tutor.engine.errors import ConquianError
from tutor.learner.error_log import log_error
from tutor.learner.storage.pins import DIGITS
from tutor.serve.pages import LANGUAGE_COOKIE, render, voice_for
from tutor.serve.sign_in import RefusalError, SignInService
from tutor.words import Voice


class Joining:
    def __init__(self, url: str, cookie: str, language: str | None, idle_seconds: float) -> None:
        self.sign_ins, self.url, self._cookie, self._language = (
            SignInService(idle_seconds),
            url,
            cookie,
            language,
        )
        self.poster_path = f"/poster/{secrets.token_urlsafe(12)}"
        """It shows the code, so only the teacher is told of it."""

    @property
    def qr_code(self) -> segno.QRCode:
        return segno.make_qr(f"{self.url}/?code={self.sign_ins.code}")

    async def poster(self, request: web.Request) -> web.Response:
        picture = self.qr_code.svg_data_uri(scale=10, light="white")
        voice = voice_for(request, self._language)
        return render("poster", voice, url=self.url, code=self.sign_ins.code, picture=picture)

    def first_page(self, request: web.Request) -> web.Response:
        voice = voice_for(request, self._language)
        name = self.sign_ins.lapsed_name(request.cookies.get(self._cookie, ""))
        if name and "code" not in request.query:
            return _form(voice, self.sign_ins.code, name, "back")
        return _form(voice, request.query.get("code", "")[:20], "")

    async def join(self, request: web.Request) -> web.Response:
        try:
            fields = await request.post()
        except (ValueError, LookupError):
            raise web.HTTPBadRequest from None
        code, name, pin, step = (str(fields.get(key, "")) for key in ("code", "name", "pin", "step"))
        voice, device = voice_for(request, self._language), request.remote or ""
        if step == "language":
            response = _form(voice, code, name)
            response.set_cookie(LANGUAGE_COOKIE, voice.language, samesite="Lax")
            return response
        try:
            if not step:
                name, is_new = await asyncio.to_thread(self.sign_ins.knock, device, code, name)
                return _form(voice, code, name, "new" if is_new else "back")
            token = await asyncio.to_thread(
                self.sign_ins.enter, device, code, name, pin.strip(), step == "new", voice.language
            )
        except RefusalError as refusal:
            if refusal.why not in ("pin", "not-a-pin", "wait"):
                step = ""
            elif refusal.why == "pin":
                # Someone else may have taken the name between the two pages.
                step = "back"
            problem = voice.plain(f"serve.refused.{refusal.why}", **refusal.facts)
            return _form(voice, code, name, step, problem, refusal.status)
        except ConquianError as error:
            log_error(error)
            return _form(voice, code, name, "", voice.plain("serve.not-saved"), 503)
        response = web.Response(
            status=303, headers={"Location": "/?resume" if "resume" in request.query else "/"}
        )
        response.set_cookie(self._cookie, token, httponly=True, samesite="Lax")
        return response


def _form(
    voice: Voice, code: str, name: str, step: str = "", problem: str = "", status: int = 200
) -> web.Response:
    """`step` is empty for the code and the name, and then "new" or "back" for the PIN."""
    return render("join", voice, status, code=code, name=name, step=step, problem=problem, digits=DIGITS)
