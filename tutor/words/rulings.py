"""Tells melds, moves and the verdict on one."""

from __future__ import annotations

from tutor.content.remarks import why_a_meld, why_legal
from tutor.engine.cards import Card, Cards
from tutor.engine.faults import Rule
from tutor.engine.melds import Melds
from tutor.engine.moves import Give, Meld, Move, forced_on
from tutor.engine.position import Position, Source
from tutor.words.errors import tell_fault
from tutor.words.text import People, Text
from tutor.words.voice import Voice


def tell_meld(voice: Voice, cards: Cards) -> Text:
    """Why these cards are a meld."""
    why = why_a_meld(cards)
    return voice(why.key, **why.facts)


def tell_verdict(voice: Voice, position: Position, move: Move) -> Text:
    if fault := position.judge(move).fault:
        if fault.rule is Rule.WRONG_PHASE and position.source is Source.CAMBIO:
            return voice("rules.fault.wrong-phase-cambio")
        return tell_fault(voice, fault)
    why = why_legal(position, move)
    return voice(why.key, **why.facts)


def tell_melds(voice: Voice, melds: Melds) -> Text:
    return Text.of(voice.names.listing([voice.names.meld(meld) for meld in melds]))


def tell_move(voice: Voice, move: Move, middle: Card | None, people: People) -> Text:
    """What was done, without reasons."""
    who = "you" if people[0] is None else "they"
    facts: dict[str, object] = {"who": people[0], "card": middle}
    number = forced_on(move)
    target = people[number] if number and number < len(people) else None
    facts["target"] = target
    forced = "force" if target else "force-you" if who == "they" else "force-nobody"
    if isinstance(move, Give):
        return voice(f"rules.move.{who}.give", **facts | {"card": move.card})
    if not isinstance(move, Meld):
        return voice(f"rules.move.{who}.{forced if number else 'pass'}", **facts)
    kind = "out" if move.discard is None else f"meld-{forced}" if number else "meld"
    return voice(
        f"rules.move.{who}.{kind}", **facts, melds=tell_melds(voice, move.melds), discard=move.discard
    )
