"""The HTML pages in the visitor's language, and the few files that they load."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from aiohttp import web
from jinja2 import ChoiceLoader, PackageLoader

import tutor.web
from tutor.content.languages import LANGUAGES
from tutor.web.drawing import TEMPLATES
from tutor.web.visit import Frame
from tutor.words import Voice
from tutor.words.catalogue import has_entry, language_name, locale_language

_STATIC = Path(tutor.web.__file__).with_name("static")
# The types are stated, since Windows takes them from a registry that other programs edit.
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_FILES = {file.name: file for file in _STATIC.iterdir()}
_TEMPLATES = TEMPLATES.overlay(
    loader=ChoiceLoader([PackageLoader("tutor.serve"), PackageLoader("tutor.web")])
)
LANGUAGE_COOKIE = "conquian-language"
Audience = Literal["owner", "learner", "teacher", "guest"]


def voice_for(request: web.Request, chosen: str | None) -> Voice:
    """The visitor's own choice, then the command line's, then the browser's."""
    accepted = (one.strip()[:2].lower() for one in request.headers.get("Accept-Language", "").split(","))
    wanted = request.query.get("lang"), request.cookies.get(LANGUAGE_COOKIE), chosen, *accepted
    return Voice(next((one for one in wanted if one and one in LANGUAGES), locale_language()))


def _filled(template: str, voice: Voice, **facts: object) -> str:
    def say(key: str, **facts: object) -> str:
        return voice.plain(f"serve.{key}", **facts)

    others = {code: language_name(code) for code in LANGUAGES if code != voice.language}
    return _TEMPLATES.get_template(f"{template}.html").render(
        say=say, voice=voice, other_languages=others, **facts
    )


def render(template: str, voice: Voice, status: int = 200, **facts: object) -> web.Response:
    return web.Response(text=_filled(template, voice, **facts), status=status, content_type="text/html")


def farewell_frame(voice: Voice, why: str, audience: Audience, facts: Mapping[str, object]) -> Frame:
    own = f"serve.page.{audience}.{why}"
    words = voice.plain(own if has_entry(voice.language, own) else f"serve.page.{why}", **facts)
    html = _filled("farewell", voice, why=why, words=words, audience=audience)
    return Frame(screen=why, html=html, language=voice.language, news=words, farewell=why)


async def static_file(request: web.Request) -> web.StreamResponse:
    if (file := _FILES.get(request.match_info["name"])) is None:
        raise web.HTTPNotFound
    return web.FileResponse(file, headers={"Content-Type": _TYPES[file.suffix], "Cache-Control": "no-cache"})
