"""Says what can be typed: a short prompt each time, a guide the first time, and help on request."""

from __future__ import annotations

from tutor.activities.core.actions import Confirm, PassCard, Quit, ShowHelp, SpreadCards
from tutor.activities.core.views import Page, Scene, View
from tutor.activities.move_input.vocabulary import word_for
from tutor.engine.card_parser import read_cards
from tutor.plain.pages import is_search
from tutor.plain.parser import are_numbers, commands, onward
from tutor.plain.speech import command_word, said
from tutor.words import Voice
from tutor.words.catalogue import has_entry

LONGEST_LABEL = 30
_RUN, _CARD = read_cards("5c 6c 7c"), read_cards("12b")[0]


def _example(voice: Voice, kind: str) -> str:
    names = voice.names
    run = " ".join([*(names.rank(card.rank) for card in _RUN), names.suit(_RUN[0].suit)])
    return {"move": run, "night": run, "grid": f"{run}, {names.name(_CARD)}"}.get(kind, names.name(_CARD))


def _asked(scene: Scene) -> str:
    """What kind of line the scene waits for."""
    if scene.takes == "option" and are_numbers(scene.panel.options):
        return "figure"
    if scene.takes == "keys":
        return "next" if onward(scene) else "word"
    return scene.takes


def guides(view: View) -> list[str]:
    if isinstance(view, Scene):
        buttons, kind = [one.action for one in view.panel.buttons], _asked(view)
        kinds = ["take" if kind == "move" and PassCard() not in buttons else kind]
        kinds = ["night"] if kind == "move" and view.felt.is_bare else kinds
        kinds += ["spread"] if SpreadCards() in buttons else []
    elif view.field and view.field.is_name:
        return [view.voice.plain("classroom.name-guide")]
    elif view.field:
        kinds = ["reading"] if is_search(view) else ["entry"] if len(view.items) > 1 else []
    else:
        kinds = ["list"] if view.items else []
        kinds += ["cycles"] if any(item.cycles for item in view.items) else []
    voice = view.voice
    known = [kind for kind in kinds if has_entry(voice.language, f"plain.guide.{kind}")]
    return [voice.plain(f"plain.guide.{kind}", example=_example(voice, kind)) for kind in known]


def _page_prompt(page: Page) -> list[str]:
    voice, items = page.voice, page.items
    parts = [voice.plain("plain.prompt.number", count=len(items))] if len(items) > 1 else []
    if page.field:
        return [said(voice, page.field.prompt), *parts]
    if items and items[page.focus].action and not items[page.focus].cycles:
        label = said(voice, items[page.focus].label)
        label = label if len(label) <= LONGEST_LABEL else str(page.focus + 1)
        parts.append(voice.plain("plain.prompt.enter", label=label))
    return parts if page.has_actions else [*parts, word_for(voice.language, "back")]


def _scene_prompt(scene: Scene) -> list[str]:
    voice, kind = scene.voice, _asked(scene)
    way_on = onward(scene)
    others = [one for one in commands(scene) if one in scene.panel.buttons and one != way_on]
    words = [command_word(voice, one) for one in dict.fromkeys(others) if one.action != Confirm()]
    if kind == "option":
        return [voice.plain("plain.prompt.number", count=len(scene.panel.options)), *words]
    if way_on:
        return [voice.plain("plain.prompt.enter", label=command_word(voice, way_on)), *words]
    name = {"figure": "answer", "grid": "cards", "discard": "discard", "give": "give"}.get(kind)
    return [voice.plain(f"plain.prompt.{name}"), *words] if name else words


def prompt(view: View) -> str:
    words = ", ".join(_page_prompt(view) if isinstance(view, Page) else _scene_prompt(view))
    return f"{words[:1].upper()}{words[1:]}> "


def help_lines(view: View) -> list[str]:
    voice = view.voice

    is_bare = isinstance(view, Scene) and view.felt.is_bare

    def line(word: str, name: str) -> str:
        homes = ("rehearsal",) * is_bare + ("plain", "ui")
        keys = [key for home in homes if has_entry(voice.language, key := f"{home}.help.{name}")]
        return f"{word}: {said(voice, voice(keys[0], example=_example(voice, 'move')))}" if keys else word

    own = ["about", "table"] if isinstance(view, Page) else ["hand", "table"] if view.felt.me else ["table"]
    is_move = isinstance(view, Scene) and _asked(view) == "move" and not is_bare
    offers = [
        one for one in dict.fromkeys(commands(view)) if one.action not in (Confirm(), ShowHelp(), Quit())
    ]
    return [
        *([] if is_move else guides(view)),
        voice.plain("plain.help.title"),
        *(line(command_word(voice, one), one.action.name) for one in offers),
        *(line(word_for(voice.language, name), name) for name in ["out"] * is_move + own + ["quit"]),
    ]
