"""A worksheet as one HTML page that needs nothing else: the questions, then the answers on a new sheet."""

from __future__ import annotations

from jinja2 import Environment, PackageLoader, StrictUndefined

from tutor.engine.cards import RANKS, SUITS
from tutor.paper.answer_key import LETTERS
from tutor.paper.problems import Problem, Worksheet
from tutor.web.cards import deck_svg
from tutor.words import Text
from tutor.words.house_rules import tell_play

# Autoescaping keeps whatever a teacher wrote as text.
_TEMPLATES = Environment(
    loader=PackageLoader("tutor.paper"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.globals.update(RANKS=RANKS, SUITS=SUITS, LETTERS=LETTERS)
_TEMPLATES.tests["problem"] = lambda part: isinstance(part, Problem)


def page_html(sheet: Worksheet) -> str:
    voice = sheet.voice
    how = voice("worksheet.how-to-answer") if any("move" in one.blank for one in sheet.questions) else ""
    notes = Text.join([tell_play(voice, voice.rules).capitalised(), how], ". ")
    return _TEMPLATES.get_template("worksheet.html").render(sheet=sheet, notes=notes, decks=_decks(sheet))


def _decks(sheet: Worksheet) -> list[str]:
    """A step may name its own deck, so a page may hold both."""
    voices = [sheet.voice, *(part.voice for part in sheet.parts if isinstance(part, Problem))]
    return [deck_svg(deck) for deck in sorted({voice.rules.deck for voice in voices})]
