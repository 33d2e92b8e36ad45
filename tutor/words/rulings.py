"""Tells melds, moves and the verdict on one."""

from __future__ import annotations

from tutor.content.exercises.remarks import why_a_meld, why_legal
from tutor.engine.cards import Card, Cards, cards_in, mask_of
from tutor.engine.faults import Rule
from tutor.engine.layouts import borrowed
from tutor.engine.melds import Melds, is_set, table_mask
from tutor.engine.moves import Give, Meld, Move, Spread, forced_on
from tutor.engine.position import Position, Source
from tutor.words.errors import tell_fault
from tutor.words.text import People, Person, Text
from tutor.words.voice import Voice


def tell_meld(voice: Voice, cards: Cards) -> Text:
    """Why these cards are a meld."""
    why = why_a_meld(cards)
    return voice(why.key, **why.facts)


def tell_verdict(voice: Voice, position: Position, move: Move) -> Text:
    if fault := position.judge(move).fault:
        if fault.rule is Rule.WRONG_PHASE and position.source is Source.CAMBIO:
            return voice("rules.fault.wrong-phase-cambio")
        if fault.rule is Rule.NOT_YOUR_CARD and isinstance(move, Spread):
            return voice("rules.fault.not-yours-to-spread", cards=fault.cards)
        return tell_fault(voice, fault)
    why = why_legal(position, move)
    return voice(why.key, **why.facts)


def tell_melds(voice: Voice, melds: Melds) -> Text:
    return Text.of(voice.names.listing([voice.names.meld(meld) for meld in melds]))


def tell_held(voice: Voice, position: Position, cards: Cards, people: People) -> Text:
    """Which of these cards the opponents are known to hold."""
    sentences = []
    for who, opponent in zip(people[1:], position.opponents, strict=False):
        if held := tuple(card for card in cards if card in opponent.holds):
            key = f"rules.held.{'they' if who else 'you'}.{'all' if held == cards else 'some'}"
            sentences.append(voice(key, who=who, cards=held))
    return Text.join(sentences)


def tell_deeds(voice: Voice, laid: Melds, melds: Melds, mover: Person | None) -> list[Text]:
    """A clause for what is borrowed from `melds`, one for the new melds, and one for each that grows."""
    key = f"rules.deed.{'they' if mover else 'you'}"
    lent = borrowed(melds, laid)
    unmoved = table_mask(melds) & ~mask_of(lent)
    deeds = [voice(f"{key}.borrow", cards=lent)] if lent else []
    if new := tuple(meld for meld in laid if not mask_of(meld) & unmoved):
        deeds.append(voice(f"{key}.meld", melds=tell_melds(voice, new)))
    for meld in laid:
        if meld not in new and (added := cards_in(mask_of(meld) & ~unmoved)):
            deeds.append(voice(f"{key}.add", cards=added, who=mover, is_set=is_set(meld)))
    return deeds


def tell_move(voice: Voice, move: Move, middle: Card | None, people: People, melds: Melds = ()) -> Text:
    """What was done, without reasons. `melds` are the mover's, before the move."""
    who = "you" if people[0] is None else "they"
    facts: dict[str, object] = {"who": people[0], "card": middle}
    number = forced_on(move)
    target = people[number] if number and number < len(people) else None
    facts["target"] = target
    forced = "force" if target else "force-you" if who == "they" else "force-nobody"
    if isinstance(move, Give):
        return voice(f"rules.move.{who}.give", **facts | {"card": move.card})
    if not isinstance(move, Meld | Spread):
        return voice(f"rules.move.{who}.{forced if number else 'pass'}", **facts)
    deeds = Text.join(tell_deeds(voice, move.melds, melds, people[0]), ", ")
    if isinstance(move, Spread):
        return voice(f"rules.move.{who}.spread", **facts, deeds=deeds)
    kind = "out" if move.discard is None else f"meld-{forced}" if number else "meld"
    return voice(f"rules.move.{who}.{kind}", **facts, deeds=deeds, discard=move.discard)
