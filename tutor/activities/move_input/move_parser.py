"""Reads a move as people type it. It may be half a move: the picker asks for the rest."""

from __future__ import annotations

import re
from dataclasses import dataclass

from tutor.activities.move_input.vocabulary import bare, pattern, phrases
from tutor.engine.card_parser import Letters, read_cards, read_ranks
from tutor.engine.cards import SUITS, Card, Cards, cards_in
from tutor.engine.errors import UnreadableError
from tutor.engine.fields import brief, fold
from tutor.engine.melds import Melds
from tutor.engine.position import Position

VERBS = ("meld", "out", "discard", "give", "force", "pass", "spread")


@dataclass(frozen=True)
class ParsedMove:
    verb: str
    """The first of `VERBS` in the line; empty for cards alone."""
    groups: Melds = ()
    discard_or_gift: Card | None = None
    """The card to discard or give."""
    forces: bool = False
    opponent: int | None = None


def cards_typed(text: str, deck: str) -> Cards:
    return read_cards(text, Letters(faces=deck))


def _clauses(line: str) -> dict[str, str]:
    """The words after each verb, in the order typed. Those before any verb come under ''."""
    words = " ".join(re.sub(r"[.!¡\"]", " ", fold(line)).split())
    first, *rest = re.split(f"({pattern(*VERBS)})", words)
    clauses = {"": first}
    for word, text in zip(rest[::2], rest[1::2], strict=True):
        verb = next(verb for verb in VERBS if word in phrases(verb))
        if verb in clauses and verb not in ("meld", "spread"):
            raise UnreadableError("not-understood", word=brief(line.strip()))
        clauses[verb] = f"{clauses[verb]} / {text}" if verb in clauses else text
    return {verb: re.sub(pattern("filler"), " ", text).strip(" ,") for verb, text in clauses.items()}


def _cards(text: str, position: Position, letters: Letters, melding: bool) -> Cards:
    """The cards in a clause. A rank needs no suit where it can mean only one card."""
    ranks = read_ranks(text)
    if not ranks:
        return read_cards(text, letters)
    middle = position.middle if melding else None
    held = [*position.hand, *filter(None, [middle])]
    if middle and len(set(ranks)) == 1 and middle.rank == ranks[0]:
        same = [card for card in held if card.rank == middle.rank]
        if len(ranks) > 1 and len(same) - len(ranks) in (0, 1):
            return tuple(same[: len(ranks)])
    elif middle:
        own = {*held, *(card for meld in position.melds for card in meld)}
        if own.issuperset(run := tuple(Card.of(rank, middle.suit) for rank in ranks)):
            return run
    elif len(found := [card for card in held if (card.rank,) == ranks]) == 1:
        return (found[0],)
    return read_cards(text, letters)


def _opponent(text: str, names: list[str]) -> tuple[int | None, str]:
    """The opponent whom a clause names or numbers, and what is left of the clause."""
    for number, name in enumerate(map(bare, names), 1):
        if bare(text) == str(number):
            return number, ""
        if name and (found := re.search(rf"(\b{pattern('onto')} )?\b{re.escape(name)}\b", text)):
            return number, text.replace(found[0], " ")
    return None, text


def read_typed(
    line: str, position: Position, deck: str, names: list[str], wants_one_card: bool
) -> ParsedMove:
    """`names` are the opponents'. With `wants_one_card`, a card alone is the one to discard or give."""
    clauses = _clauses(line)
    lead = clauses.pop("")
    verb, opponent = next(iter(clauses), ""), None
    if "spread" in clauses:
        return _spread(line, {**clauses, "": lead}, position, deck)
    if "pass" in clauses and len(clauses) > 1:
        raise UnreadableError("not-understood", word=brief(line.strip()))
    if "force" in clauses:
        opponent, clauses["force"] = _opponent(clauses["force"], names)
    if "give" in clauses:
        clauses["give"] = (
            _opponent(clauses["give"], names)[1] if bare(clauses["give"])[1:] else clauses["give"]
        )
    laid = [clauses.get("meld", ""), clauses.get("out", "")]
    discard_or_gift = [clauses.get(name, "") for name in ("discard", "give", "force", "pass")]
    (discard_or_gift if wants_one_card and not any(laid) else laid).append(lead)
    laid = re.split("[/;]", "/".join(laid))
    letters = Letters(faces=deck).including([*laid, *discard_or_gift])
    groups = (_cards(text, position, letters, True) for text in laid)
    # "force 7" speaks of the middle card, unless a meld comes first.
    is_middle = verb in ("force", "pass") and not wants_one_card
    cards = {card for text in discard_or_gift for card in _named(text, position, letters, is_middle)}
    if len(cards) > 1:
        raise UnreadableError("not-one-card", word=brief(" ".join(discard_or_gift).strip()), count=len(cards))
    verb = "out" if "out" in clauses else verb
    return ParsedMove(
        verb, tuple(filter(None, groups)), next(iter(cards), None), "force" in clauses, opponent
    )


def _spread(line: str, clauses: dict[str, str], position: Position, deck: str) -> ParsedMove:
    """Reads "spread 1o 1c 1e", and also "lay down 1o 1c 1e without the middle card"."""
    if not clauses.keys() <= {"", "meld", "spread"} or (clauses["spread"] and clauses.get("meld")):
        raise UnreadableError("not-understood", word=brief(line.strip()))
    texts = re.split("[/;]", "/".join(clauses.values()))
    letters = Letters(faces=deck).including(texts)
    groups = (_own_meld(text, position) or read_cards(text, letters) for text in texts)
    return ParsedMove("spread", tuple(filter(None, groups)))


def _own_meld(text: str, position: Position) -> Cards:
    """The one set or run of my own cards that ranks with no suit can mean."""
    ranks = read_ranks(text)
    if not ranks:
        return ()
    if len(set(ranks)) == 1:
        same = tuple(card for card in position.hand if card.rank == ranks[0])
        return same if len(same) == len(ranks) else ()
    own = {*position.hand, *cards_in(position.table_mask)}
    runs = [run for suit in SUITS if own.issuperset(run := tuple(Card.of(rank, suit) for rank in ranks))]
    return runs[0] if len(runs) == 1 else ()


def _named(text: str, position: Position, letters: Letters, is_middle: bool) -> Cards:
    if is_middle and position.middle and read_ranks(text) == (position.middle.rank,):
        return (position.middle,)
    return _cards(text, position, letters, False)
