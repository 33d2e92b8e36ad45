"""Reads moves, and reads and writes positions."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from tutor.engine.arguments import require
from tutor.engine.card_parser import Letters, read_card, read_cards
from tutor.engine.cards import Card, Cards, write_cards
from tutor.engine.errors import Key, UnreadableError
from tutor.engine.fields import (
    brief,
    fold,
    is_blank,
    read_list,
    read_mapping,
    read_number,
    read_word,
    text_of,
    within,
)
from tutor.engine.melds import Melds, tidy
from tutor.engine.moves import Force, Give, Meld, Move, Pass, Spread
from tutor.engine.position import Opponent, Position, Source, most_stock
from tutor.engine.rules import Rules, read_rules, write_rules

_FORCE = r"force(?:\s*(?P<force>[0-9]{1,3}))?"
_MELD = re.compile(rf"meld\b(?P<melds>.*?)(?:\bdiscard\b(?P<discard>.*?))?(?P<forced>\b{_FORCE})?")
_SPREAD = re.compile(r"spread\b(?P<melds>(?:(?!\b(?:discard|force)).)*)")
_MY_CARDS = ("hand", "melds", "middle", "received", "passed", "discarded", "dead")
POSITION_KEYS = ("rules", *_MY_CARDS, "source", "by", "opponents", "stock")
OPPONENT_KEYS = ("melds", "passed", "discarded", "holds")
LONGEST_MOVE = 1000


def read_move(text: str, letters: Letters | None = None) -> Move:
    """A move, read in the letters of its position.

    >>> print(read_move("Meld 4-5-6 de oros discard 2e"))
    meld 4o 5o 6o discard 2e
    """
    require("text", text, str)
    require("letters", letters, Letters, optional=True)
    words = " ".join(fold(text).split())
    if words == "pass":
        return Pass()
    if force := re.fullmatch(_FORCE, words):
        return Force(int(force["force"] or 1))
    if words.startswith("give "):
        return Give(read_card(words.removeprefix("give "), letters))
    spread = _SPREAD.fullmatch(words) if len(words) <= LONGEST_MOVE else None
    if spread and all(parts := [part.strip() for part in spread["melds"].split("/")]):
        letters = (letters or Letters()).including(parts)
        return Spread(tuple(read_cards(part, letters) for part in parts))
    meld = _MELD.fullmatch(words) if len(words) <= LONGEST_MOVE else None
    if not meld or not all(part.strip() for part in meld["melds"].split("/")):
        raise UnreadableError("not-a-move", word=brief(text.strip()))
    parts = meld["melds"].split("/")
    letters = (letters or Letters()).including([*parts, meld["discard"] or ""])
    return Meld(
        tuple(read_cards(part, letters) for part in parts),
        None if meld["discard"] is None else read_card(meld["discard"], letters),
        int(meld["force"] or 1) if meld["forced"] else None,
    )


def card_text(value: object) -> str:
    """A card list, given as a string or a list of strings, as one string."""
    items = read_list(value)
    if not all(isinstance(item, str | int) and not isinstance(item, bool) for item in items):
        raise UnreadableError("not-cards")
    return " ".join(map(text_of, items))


def meld_texts(value: object) -> list[str]:
    """A list of melds, or one string with slashes between them, as a string for each."""
    return [text for item in read_list(value) for text in card_text(item).split("/") if text.strip()]


def read_melds(value: object, letters: Letters | None = None) -> Melds:
    melds = [read_cards(text, letters) for text in meld_texts(value)]
    if melds and all(len(meld) == 1 for meld in melds):
        # [1e, 2e, 3e] can only mean one meld.
        return tidy([[meld[0] for meld in melds]])
    return tidy(melds)


def _opponents(fields: dict[str, object]) -> list[dict[str, object]]:
    opponents = []
    for index, opponent in enumerate(read_list(fields.get("opponents", ()))):
        with within("opponents", index):
            opponents.append(read_mapping({} if is_blank(opponent) else opponent, OPPONENT_KEYS))
    return opponents


def _card_lists(fields: dict[str, object]) -> Iterator[tuple[Key, object]]:
    yield from (((key,), fields[key]) for key in _MY_CARDS if key in fields)
    for index, opponent in enumerate(_opponents(fields)):
        yield from ((("opponents", index, key), value) for key, value in opponent.items())


def position_letters(mapping: object) -> Letters:
    """The suit letters that a position is written in, for reading its moves."""
    letters = Letters()
    unsuited: list[tuple[Key, object]] = []
    for key, value in _card_lists(read_mapping(mapping, POSITION_KEYS)):
        with within(*key):
            letters = letters.including(meld_texts(value))
        if not letters.suited:
            unsuited.append((key, value))
    # Again, since a lone `as` is a spade once any card in the position has a suit.
    for key, value in unsuited:
        with within(*key):
            letters = letters.including(meld_texts(value))
    return letters


class _CardFields:
    def __init__(self, fields: dict[str, object], letters: Letters, *key: str | int) -> None:
        self.fields, self.letters, self.key = fields, letters, key

    def cards(self, name: str) -> Cards:
        with within(*self.key, name):
            return read_cards(card_text(self.fields.get(name, "")), self.letters)

    def card(self, name: str) -> Card | None:
        with within(*self.key, name):
            text = card_text(self.fields.get(name, ""))
            return read_card(text, self.letters) if text else None

    def melds(self) -> Melds:
        with within(*self.key, "melds"):
            return read_melds(self.fields.get("melds", ""), self.letters)


def read_position(mapping: object, rules: Rules | None = None) -> Position:
    """A position from its YAML or JSON mapping. `rules` stand where it names none."""
    require("rules", rules, Rules, optional=True)
    position = read_unchecked(mapping, rules)
    position.check()
    return position


def read_unchecked(mapping: object, rules: Rules | None = None) -> Position:
    fields = read_mapping(mapping, POSITION_KEYS)
    if "hand" not in fields:
        raise UnreadableError("missing-key", word="hand")
    fields = {key: value for key, value in fields.items() if not is_blank(value)}
    with within("rules"):
        rules = read_rules(fields.get("rules", {}), rules or Rules())
    letters = position_letters(fields)
    mine = _CardFields(fields, letters)
    listed = _opponents(fields)
    if len(listed) >= rules.players:
        raise UnreadableError("too-many-opponents", count=len(listed), seats=rules.players).at("opponents")
    listed += [{}] * (rules.players - 1 - len(listed))
    theirs = [_CardFields(opponent, letters, "opponents", index) for index, opponent in enumerate(listed)]
    with within("source"):
        source = Source(read_word(fields.get("source", Source.TURNED), list(Source)))
    by = 0 if source in (Source.TURNED, Source.CAMBIO) else rules.players - 1
    middle, dead = mine.card("middle"), mine.cards("dead")
    with within("by"):
        by = read_number(fields["by"], 1, rules.players - 1) if "by" in fields else by
    with within("stock"):
        stock = (
            read_number(fields["stock"], 0, 40) if "stock" in fields else most_stock(rules, len(dead), middle)
        )
    return Position(
        rules=rules,
        hand=tuple(sorted(mine.cards("hand"))),
        melds=mine.melds(),
        middle=middle,
        source=source,
        by=by,
        received=mine.card("received"),
        passed=mine.cards("passed"),
        discarded=mine.cards("discarded"),
        opponents=tuple(
            Opponent(
                one.melds(), one.cards("passed"), one.cards("discarded"), tuple(sorted(one.cards("holds")))
            )
            for one in theirs
        ),
        dead=dead,
        stock=stock,
    )


def write_position(position: Position) -> dict[str, Any]:
    """The mapping that `read_position` reads back, without what is empty."""
    require("position", position, Position)
    opponents = [
        without_empty(
            melds=[write_cards(meld) for meld in opponent.melds],
            passed=write_cards(opponent.passed),
            discarded=write_cards(opponent.discarded),
            holds=write_cards(opponent.holds),
        )
        for opponent in position.opponents
    ]
    return {
        "rules": write_rules(position.rules),
        "hand": write_cards(position.hand),
        **without_empty(
            melds=[write_cards(meld) for meld in position.melds],
            middle=str(position.middle or ""),
            source=position.source.value,
            by=position.by,
            received=str(position.received or ""),
            passed=write_cards(position.passed),
            discarded=write_cards(position.discarded),
            opponents=opponents if any(opponents) else None,
            dead=write_cards(position.dead),
        ),
        "stock": position.stock,
    }


def without_empty(**fields: object) -> dict[str, object]:
    return {key: value for key, value in fields.items() if value}
