"""A worksheet as one HTML page that needs nothing else: the questions, then the answers on a new sheet."""

from __future__ import annotations

from html import escape
from pathlib import Path

from tutor.engine.cards import RANKS, SUITS
from tutor.paper.answer_key import LETTERS
from tutor.paper.drawing import in_html, suit_sign, symbols
from tutor.paper.problems import Problem, Worksheet
from tutor.paper.table import table_html
from tutor.words import Text, Voice
from tutor.words.house_rules import tell_play

_STYLE = Path(__file__).with_name("page.css")
_LINE = '<span class="line"></span>'


def page_html(sheet: Worksheet) -> str:
    voice = sheet.voice
    parts = (_problem(part) if isinstance(part, Problem) else _tag("h2", voice, part) for part in sheet.parts)
    return "\n".join(
        [
            f'<!doctype html>\n<html lang="{voice.language.replace("_", "-")}">\n<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{escape(str(sheet.title))}</title>",
            f"<style>\n{_STYLE.read_text('utf-8')}</style>",
            symbols(),
            _tag("p", voice, voice("worksheet.how-to-print"), "screen"),
            _header(sheet),
            *parts,
            _answer_sheet(sheet),
            "</html>",
        ]
    )


def _tag(name: str, voice: Voice, text: Text, style: str = "") -> str:
    opening = f'{name} class="{style}"' if style else name
    return f"<{opening}>{in_html(voice, text)}</{name}>" if text else ""


def _header(sheet: Worksheet) -> str:
    voice = sheet.voice
    suits = " ".join(
        f"<span>{suit_sign(voice, suit)} {escape(voice.names.suit(suit))}</span>" for suit in SUITS
    )
    rules = tell_play(voice, voice.rules).capitalised()
    how = voice("worksheet.how-to-answer") if any("move" in one.blank for one in sheet.questions) else ""
    return (
        f"<header>{_tag('h1', voice, sheet.title)}"
        f'<p class="write">{_field(voice, "name")}{_field(voice, "date")}</p>'
        f'<p class="legend">{suits}</p>{_tag("p", voice, Text.join([rules, how], ". "), "notes")}</header>'
    )


def _field(voice: Voice, name: str) -> str:
    return f'<span class="field {name}">{in_html(voice, voice(f"worksheet.write.{name}"))}{_LINE}</span>'


def _box(voice: Voice, label: Text) -> str:
    return f'<span class="option"><span class="box"></span>{in_html(voice, label)}</span>'


def _problem(problem: Problem) -> str:
    voice = problem.voice
    words = [
        _tag("h3", voice, problem.title),
        _tag("p", voice, problem.banner, "banner"),
        *(_tag("p", voice, text) for text in problem.lead),
        table_html(voice, problem.felt),
        _tag("p", voice, problem.question),
        _room_to_answer(problem),
    ]
    number = f'<span class="number">{problem.number}</span>' if problem.number else ""
    return f'<section class="{"problem" if number else "reading"}">{number}{"".join(words)}</section>'


def _room_to_answer(problem: Problem) -> str:
    voice = problem.voice
    match problem.blank:
        case "nothing":
            return ""
        case "options" | "ruling":
            lettered = zip(LETTERS, problem.options, strict=False)
            boxes = "".join(_box(voice, Text.of(f"{letter}) ") + text) for letter, text in lettered)
            why = _field(voice, "rule" if problem.blank == "ruling" else "why")
            return f'<p class="options">{boxes}</p><p class="write">{why}</p>'
        case "grid":
            return _grid(voice)
        case "discard" | "give":
            return f'<p class="write">{_field(voice, problem.blank)}{_field(voice, "why")}</p>'
        case "move" | "first-move":
            return f'<p class="write">{_field(voice, problem.blank)}</p><p class="write">{_LINE}</p>'


def _grid(voice: Voice) -> str:
    ranks = "".join(f"<td>{voice.names.index(rank)}</td>" for rank in RANKS)
    rows = "".join(f"<tr><th>{suit_sign(voice, suit)}</th>{ranks}</tr>" for suit in SUITS)
    return (
        f'<div class="row"><table class="grid">{rows}</table>'
        f"<p>{in_html(voice, voice('worksheet.circle'))}<br>{_box(voice, voice('worksheet.none'))}</p></div>"
    )


def _answer_sheet(sheet: Worksheet) -> str:
    voice = sheet.voice
    answers = "\n".join(map(_answer, sheet.questions))
    left_out = "".join(_tag("li", voice, text) for text in sheet.left_out)
    if left_out:
        left_out = f'{_tag("h2", voice, voice("worksheet.left-out.title"))}<ul class="notes">{left_out}</ul>'
    title = _tag("h1", voice, voice("worksheet.answers", title=sheet.title))
    return f'<article class="key">{title}\n{answers}\n{left_out}</article>' if answers or left_out else ""


def _answer(problem: Problem) -> str:
    voice = problem.voice
    first, *others = problem.answers
    lines = [first, *(voice("worksheet.also", answer=text) for text in others)]
    answers = "".join(_tag("p", voice, text, "answer") for text in lines)
    why = _tag("p", voice, Text.join(problem.why))
    return f'<section><span class="number">{problem.number}</span>{answers}{why}</section>'
