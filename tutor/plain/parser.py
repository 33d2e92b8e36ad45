"""Reads one line against a view: a command, an option, an item of a list, cards for the grid or a move."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from tutor.activities.core.actions import (
    Action,
    Arrange,
    Confirm,
    ForceCard,
    Later,
    LayOut,
    MeldCards,
    Pick,
    Quit,
    SpreadCards,
    TypeMove,
)
from tutor.activities.core.views import Offer, Page, Scene, TextField, View
from tutor.activities.move_input.move_parser import VERBS, cards_typed
from tutor.activities.move_input.vocabulary import after, bare, means, phrases
from tutor.content.languages import LANGUAGES
from tutor.engine.card_parser import read_ranks
from tutor.engine.errors import UnreadableError
from tutor.engine.fields import brief, fold, unknown
from tutor.words import Text
from tutor.words.catalogue import entry, has_entry
from tutor.words.keys import KEYS

_MOVE_KEYS = {KEYS[verb]: verb for verb in ("meld", "force", "spread")}
_QUOTED = re.compile('["“«](.*)["”»]')


@dataclass(frozen=True)
class ReadItem(Action):
    """Says the details of an item that has nothing to do."""

    index: int


def commands(view: View) -> list[Offer]:
    """The offers that are taken by name. A typed meld is arranged by hand already."""
    options = view.panel.options if isinstance(view, Scene) else ()
    return [one for one in view.all_offers if one not in options and one.action != Arrange()]


def takes_moves(view: View) -> bool:
    return isinstance(view, Scene) and view.takes in ("move", "discard", "give")


def onward(scene: Scene) -> Offer | None:
    """What an empty line takes, where no card or option is asked for."""
    ways = (one for one in scene.panel.buttons if one.action in (Confirm(), Later()))
    return next(ways, None) if scene.takes == "keys" else None


def are_numbers(options: Sequence[Offer]) -> bool:
    """Such options go by their own figure, since "3" could not also mean the third."""
    return all(str(one.label).isdigit() for one in options)


def _names(one: Offer) -> set[str]:
    name, label = one.action.name, f"ui.do.{one.action.name}"
    labels = (entry(language, label) for language in LANGUAGES if has_entry(language, label))
    return {bare(one.label), bare(name), *map(bare, labels), *phrases(name)} - {""}


def _command(view: View, line: str) -> Action | None:
    if means(line, "quit"):
        return Quit()
    # Where a card is needed, the button alone says nothing.
    needs_card = (Confirm(), MeldCards(), LayOut(), ForceCard(), SpreadCards()) if takes_moves(view) else ()
    has_keys = not (isinstance(view, Page) and view.field)
    for one in commands(view):
        is_key = has_keys and len(one.key) == 1 and line.lower() == one.key
        # A stray "ok" must not hand in an empty grid.
        hands_in = one.action == Confirm() and isinstance(view, Scene) and view.takes == "grid"
        names = {bare(one.label)} if hands_in else _names(one)
        if one.action not in needs_card and (is_key or bare(line) in names):
            return one.action
    return Quit() if has_keys and line.lower() == "q" else None


def _labelled(labels: Sequence[Text], line: str, anywhere: bool = False) -> int | None:
    """The one label that the line is, or begins; with `anywhere`, or is a part of."""
    words, names = bare(line), [bare(label) for label in labels]
    # Each label stands between marks, so that one test serves for the whole, the start and any word.
    for part in (f"[ {words} ]", f"[ {words} ", *([f" {words}"] if anywhere else [])):
        found = [index for index, name in enumerate(names) if words and part in f"[ {name} ]"]
        if len(found) > 1:
            raise UnreadableError("several-match", word=brief(line))
        if found:
            return found[0]
    return None


def _numbered(line: str, count: int) -> int | None:
    if not (digits := bare(line)).isdecimal():
        return None
    if len(digits) > 6 or not 1 <= int(digits) <= count:
        raise UnreadableError("no-such-number", word=brief(digits), count=count)
    return int(digits) - 1


def item_named(page: Page, line: str) -> int | None:
    index = _numbered(line, len(page.items)) if page.items else None
    if index is not None or page.field:
        return index
    return _labelled([item.label for item in page.items], line, anywhere=True)


def _yes_or_no(scene: Scene, line: str) -> str:
    """The line, with any word for yes or no put as the options put it."""
    return next((scene.voice.plain(f"ui.{word}") for word in ("yes", "no") if means(line, word)), line)


def _option(scene: Scene, line: str) -> Action | None:
    options, deck = scene.panel.options, scene.voice.rules.deck
    index = None if are_numbers(options) else _numbered(line, len(options))
    if index is None:
        index = _labelled([one.label for one in options], _yes_or_no(scene, line))
    if index is not None:
        return options[index].action
    for one in options:
        with suppress(UnreadableError):
            if (cards := set(cards_typed(line, deck))) and cards == set(cards_typed(str(one.label), deck)):
                return one.action
    return None


def _grid(scene: Scene, line: str) -> list[Action]:
    """The line is the whole answer, whatever was picked before."""
    cards = set(() if means(line, "none") else cards_typed(line, scene.voice.rules.deck))
    if not cards and not means(line, "none"):
        raise UnreadableError("not-understood", word=brief(line))
    toggled = [*sorted(scene.felt.picked - cards), *sorted(cards - scene.felt.picked)]
    return [*(Pick(card) for card in toggled), Confirm()]


def _is_move(line: str) -> bool:
    """Whether the line starts like one, so that a mistyped command is not blamed for being no card."""
    if line.lower() in _MOVE_KEYS or any(after(line, verb) is not None for verb in (*VERBS, "filler")):
        return True
    try:
        read_ranks(line.split()[0])
    except UnreadableError as error:
        return error.problem != "not-a-card" or line[0].isdigit()
    return True


def _not_understood(view: View, line: str) -> UnreadableError:
    known = [bare(one.label) for one in commands(view)]
    verbs = [verb for verb in VERBS if verb != "spread" or view.voice.rules.spreading]
    known += [phrase for verb in verbs for phrase in sorted(phrases(verb))] if takes_moves(view) else []
    near = unknown("", line, known).facts["near"]
    return UnreadableError("not-understood", word=brief(line), **({"near": near} if near else {}))


def _entered(page: Page, field: TextField, text: str) -> list[Action]:
    if len(text) > field.longest:
        raise UnreadableError("text-too-long", most=field.longest)
    only = page.items[0].action if len(page.items) == 1 else None
    return [field.on_change(text), *filter(None, [only])]


def _on_page(page: Page, line: str) -> list[Action]:
    if not line:
        action = page.items[page.focus].action if page.items else None
        return [action] if action and not page.items[page.focus].cycles else []
    if page.field and (len(page.items) < 2 or not line.isdecimal()):
        return _entered(page, page.field, line)
    if (index := item_named(page, line)) is None:
        raise _not_understood(page, line)
    return [page.items[index].action or ReadItem(index)]


def _in_scene(scene: Scene, line: str) -> list[Action]:
    if not line:
        return [way_on.action] if (way_on := onward(scene)) else []
    if scene.takes == "option":
        raise UnreadableError("not-an-option", word=brief(line))
    if scene.takes == "grid":
        return _grid(scene, after(line, "pick") or line)
    if not takes_moves(scene) or not _is_move(line):
        raise _not_understood(scene, line)
    if bare(line).isdecimal() and scene.takes == "move":
        # One rank alone is more likely a stray option than a meld.
        raise _not_understood(scene, line)
    return [TypeMove(_MOVE_KEYS.get(line.lower(), line), scene.voice.rules.deck)]


def name_typed(view: View, line: str) -> list[Action]:
    """What the line does as a name, where one is asked for or listed; nothing if it is no name.

    A name comes before any command, but for the ways out. Quotation marks make a name of those too.
    """
    line = line.strip()
    quoted = _QUOTED.fullmatch(line)
    name = quoted[1].strip() if quoted else line
    if not isinstance(view, Page) or not name:
        return []
    if not quoted and (line == "?" or means(line, "back") or means(line, "quit")):
        return []
    is_number = not quoted and name.isdecimal() and len(view.items) > 1
    if view.field:
        return _entered(view, view.field, name) if view.field.is_name and not is_number else []
    listed = (item for item in view.items if item.is_name and fold(str(item.label)) == fold(name))
    return [] if is_number else [item.action for item in listed if item.action][:1]


def actions_for(view: View, line: str) -> list[Action]:
    """What the line asks for, in order; nothing for an empty line with no plain meaning.

    Raises `UnreadableError`.
    """
    line = line.strip()
    if line and isinstance(view, Scene) and view.panel.options and (chosen := _option(view, line)):
        return [chosen]
    if line and (command := _command(view, line)):
        return [command]
    return _on_page(view, line) if isinstance(view, Page) else _in_scene(view, line)
