"""Access to a class: the pages by which a learner joins it, and leaves."""

from __future__ import annotations

import asyncio
import secrets

from aiohttp import web

from tutor.engine.errors import ConquianError
from tutor.learner.error_log import log_error
from tutor.learner.storage.pins import DIGITS
from tutor.serve.access import Access
from tutor.serve.pages import LANGUAGE_COOKIE, render, voice_for
from tutor.serve.sign_in import RefusalError, SignInService
from tutor.serve.visit_runners import VisitRunners


class Joining(Access):
    def __init__(self, language: str | None, cookie: str, runners: VisitRunners[int | None]) -> None:
        super().__init__(language, cookie, "learner")
        self.runners, self.sign_ins = runners, SignInService(runners.idle_seconds)
        self.routes = [web.post("/", self._join), web.post("/leave", self._leave)]

    def visitor(self, request: web.Request) -> tuple[bool, int | None]:
        profile = self.sign_ins.profile_of(request.cookies.get(self.cookie, ""))
        return profile is not None, profile.id if profile else None

    def note_use(self, request: web.Request) -> None:
        self.sign_ins.note_use(request.cookies[self.cookie])

    def first_page(self, request: web.Request) -> web.Response:
        name = self.sign_ins.lapsed_name(request.cookies.get(self.cookie, ""))
        if name and "code" not in request.query:
            return self._form(request, self.sign_ins.code, name, "back")
        return self._form(request, request.query.get("code", "")[:20], "")

    async def _join(self, request: web.Request) -> web.Response:
        """`step` says whether they are "new" or "back". Without a PIN, they are asked for it."""
        try:
            fields = await request.post()
        except (ValueError, LookupError):
            raise web.HTTPBadRequest from None
        code, name, step, form = (str(fields.get(key, "")) for key in ("code", "name", "step", "form"))
        language = voice_for(request, self.language).language
        device, is_new = request.remote or "", step == "new"
        if step not in ("new", "back"):
            response = self._form(request, code, name)
            response.set_cookie(LANGUAGE_COOKIE, language, samesite="Lax", secure=request.secure)
            return response
        try:
            if "pin" not in fields:
                name = await asyncio.to_thread(self.sign_ins.knock, device, code, name, is_new)
                return self._form(request, code, name, step)
            pin = str(fields["pin"]).strip()
            token = await asyncio.to_thread(
                self.sign_ins.enter, device, code, name, pin, is_new, language, form
            )
        except RefusalError as refusal:
            step = step if "pin" in fields and refusal.why in ("pin", "not-a-pin", "wait") else ""
            problem = f"refused.{refusal.why}"
            return self._form(request, code, name, step, refusal.status, problem, **refusal.facts)
        except ConquianError as error:
            log_error(error)
            return self._form(request, code, name, "", 503, "not-saved")
        response = web.Response(
            status=303, headers={"Location": "/?resume" if "resume" in request.query else "/"}
        )
        self._give_cookie(request, response, token)
        return response

    def _form(
        self,
        request: web.Request,
        code: str,
        name: str,
        step: str = "",
        status: int = 200,
        problem: str = "",
        **facts: object,
    ) -> web.Response:
        """`step` is empty for the code and the name, and then "new" or "back" for the PIN."""
        voice = voice_for(request, self.language)
        return render(
            "join",
            voice,
            status,
            code=code,
            name=name,
            step=step,
            problem=problem and voice.plain(f"serve.{problem}", **facts),
            digits=DIGITS,
            form=secrets.token_urlsafe(12),
            is_secure=request.secure,
        )

    async def _leave(self, request: web.Request) -> web.Response:
        is_in, profile = self.visitor(request)
        if is_in:
            await asyncio.to_thread(self.sign_ins.leave, request.cookies[self.cookie])
            await self.runners.end(profile, "signed-out")
        response = web.Response(status=303, headers={"Location": "/"})
        response.del_cookie(self.cookie)
        return response

    async def sign_out_stale(self) -> None:
        for profile in await asyncio.to_thread(self.sign_ins.revoke_stale):
            await self.runners.end(profile, "signed-out")
