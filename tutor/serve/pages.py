"""The HTML pages in the visitor's language, and the few files that they load."""

from __future__ import annotations

from pathlib import Path

import jinja2
import textual_serve
from aiohttp import web

from tutor.content.languages import LANGUAGES
from tutor.words import Voice
from tutor.words.catalogue import language_name, locale_language

_HERE = Path(__file__).parent
_THEIRS = Path(textual_serve.__file__).parent / "static"
# The types are stated, since Windows takes them from a registry that other programs edit.
_FILES = {
    "page.css": (_HERE / "static/page.css", "text/css"),
    "screen.js": (_HERE / "static/screen.js", "text/javascript"),
    "xterm.css": (_THEIRS / "css/xterm.css", "text/css"),
    "textual.js": (_THEIRS / "js/textual.js", "text/javascript"),
    "mono.ttf": (_THEIRS / "fonts/RobotoMono-VariableFont_wght.ttf", "font/ttf"),
}
_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(_HERE / "templates"), autoescape=True, undefined=jinja2.StrictUndefined
)
LANGUAGE_COOKIE = "conquian-language"


def voice_for(request: web.Request, chosen: str | None) -> Voice:
    """The visitor's own choice, then the command line's, then the browser's."""
    accepted = (one.strip()[:2].lower() for one in request.headers.get("Accept-Language", "").split(","))
    wanted = request.query.get("lang"), request.cookies.get(LANGUAGE_COOKIE), chosen, *accepted
    return Voice(next((one for one in wanted if one and one in LANGUAGES), locale_language()))


def render(template: str, voice: Voice, status: int = 200, **facts: object) -> web.Response:
    def say(key: str, **facts: object) -> str:
        return voice.plain(f"serve.{key}", **facts)

    others = {code: language_name(code) for code in LANGUAGES if code != voice.language}
    page = _TEMPLATES.get_template(f"{template}.html")
    text = page.render(say=say, language=voice.language, other_languages=others, **facts)
    return web.Response(text=text, status=status, content_type="text/html")


async def static_file(request: web.Request) -> web.StreamResponse:
    if (found := _FILES.get(request.match_info["name"])) is None:
        raise web.HTTPNotFound
    return web.FileResponse(found[0], headers={"Content-Type": found[1], "Cache-Control": "no-cache"})
