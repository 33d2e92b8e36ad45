"""Names the coach's moves, the people in them, and the cards that they wait for."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cache

from tutor.coach.reasons.open import Awaited, Explanation
from tutor.engine.cards import Cards, cards_in
from tutor.engine.melds import is_set, meld_fault, table_mask
from tutor.engine.moves import Force, Give, Meld, Move, Pass, Spread
from tutor.words.text import People, Person, Text
from tutor.words.voice import Voice

FEWEST_CHIPS = 3
MOST_NAMED = 3


class Brevity(IntEnum):
    """Each step saves what the ones before it do, and more."""

    FULL = 0
    SHORT = 1
    """A meld is told without the middle card and the borrowing."""
    BARE = 2
    """A meld that anyone can see on the table goes unnamed."""
    LISTED = 3
    """Lists of cards are chips."""
    DRAWN = 4
    """So are melds."""


@cache
def _pronouns(language: str, person: Person | None) -> tuple[Text, Text]:
    voice, form = Voice(language), "you" if person is None else "she" if person.feminine else "he"
    return voice(f"coach.pronouns.{form}.he"), voice(f"coach.pronouns.{form}.his")


@dataclass(frozen=True)
class Phrasing:
    """One way to word a text. A text that is too long is tried again in a shorter one."""

    voice: Voice
    people: People
    brevity: Brevity = Brevity.FULL

    def __call__(self, key: str, opponent: int | None = None, /, **facts: object) -> Text:
        """`you` holds when the learner is the mover, and `me` when the learner is the opponent spoken of."""
        who, other = self.people[0], self.people[opponent or 0]
        cast: dict[str, object] = {"who": who, "you": who is None, "other": other, "me": other is None}
        cast["he"], cast["his"] = _pronouns(self.voice.language, who)
        cast["other-he"], cast["other-his"] = _pronouns(self.voice.language, other)
        cast["rival"] = other or cast["other-he"]
        return self.voice(f"coach.{key}", **(cast | facts))

    def cards(self, cards: Cards, form: str = "the") -> Text:
        """`form` is `the` for all of them, or `any`."""
        terse = len(cards) > MOST_NAMED or (self.brevity >= Brevity.LISTED and len(cards) >= FEWEST_CHIPS)
        if not terse and len(cards) == MOST_NAMED and len({card.suit for card in cards}) == 2:
            # Grouped by suit, they would need the same conjunction twice.
            names = [str(self.cards((card,))) for card in cards]
            return Text.of(self.voice.names.listing(names, "or" if form == "any" else "and"))
        return replace(self.voice, terse=terse).fill(f"<{form} cards>", {"cards": cards})

    def group(self, cards: Cards) -> Text:
        """Cards by the name of their meld, if they are one."""
        return self.meld(cards) if meld_fault(cards, self.voice.rules) is None else self.cards(cards)

    def awaited(self, awaited: Awaited) -> Text:
        """Any of the cards, and who holds which. It ends its clause."""
        if not awaited.held:
            return self.cards(awaited.cards, "any")
        free, held = self.cards(awaited.free, "any"), self.cards(awaited.held, "any")
        key = "some" if awaited.free else "all"
        return self.held(f"awaited.{key}", awaited, free=free, held=held, two=len(awaited.held) == 2)

    def held(self, key: str, awaited: Awaited, /, **facts: object) -> Text:
        """An entry that speaks of who holds the cards."""
        number, several = awaited.holders[0], len(awaited.holders) > 1
        holds = self("awaited.holds", number, several=several)
        return self(key, number, holds=holds, cards=awaited.held, first=awaited.held[0], **facts)

    def meld(self, cards: Cards, form: str = "new") -> Text:
        """A meld's name; the `owned` form follows a possessive."""
        if self.brevity >= Brevity.DRAWN and form == "new":
            return self.voice.chips(cards)
        kind = "run" if not is_set(cards) else "three" if len(cards) == 3 else "four"
        return self(f"meld.{form}.{kind}", meld=cards)

    def melds(self, melds: Sequence[Cards]) -> Text:
        named = [self.meld(meld) for meld in melds]
        if self.brevity >= Brevity.DRAWN or len(named) < 2:
            return Text.join(named, " / ")
        return self("both", first=Text.join(named[:-1], ", "), last=named[-1])


def deed(say: Phrasing, told: Explanation) -> Text:
    """What was done, as a sentence. A learner who is the mover is told to do it."""
    move, middle = told.move, told.middle
    if isinstance(move, Pass):
        if told.declined:
            return say(
                "deed.declines",
                meld=say.meld(told.declined),
                middle=middle,
                short=say.brevity >= Brevity.SHORT,
            )
        return say("deed.pass", middle=middle)
    if isinstance(move, Force):
        return say("deed.force", move.opponent, middle=middle)
    if isinstance(move, Spread):
        return say("deed.spread", melds=say.melds(move.melds))
    if not isinstance(move, Meld):
        return say("deed.give" if move else "deed.hidden", 1, card=move.card if move else None)
    key = "deed.force-discard" if move.force else "deed.discard"
    ending = say(key, move.force, card=move.discard) if move.discard else Text()
    facts = {"middle": middle, "forced": told.forced, "ending": ending}
    if say.brevity >= Brevity.BARE and say.people[0] is not None:
        return say("deed.bare", **facts)
    if table_mask(move.melds).bit_count() == len(told.joins) + 1:
        return say(
            "deed.add" if say.brevity >= Brevity.SHORT else "deed.extend",
            joins=say.meld(told.joins, "owned"),
            **facts,
        )
    melds = say.melds(sorted(move.melds, key=lambda meld: middle not in meld))
    key = "deed.short" if say.brevity >= Brevity.SHORT else "deed.meld"
    return say(key, melds=melds, borrowed=told.borrowed, borrows=bool(told.borrowed), **facts)


def name_move(say: Phrasing, form: str, move: Move, beside: Move | None = None) -> Text:
    """A move within a sentence, by what sets it apart from the move `beside`.

    `form` is `to` after "it is better to", `ing` for a noun, or `if` for what would follow from it.
    """
    named = _name(say, form, move, beside)
    return say("move.supposed", move=named) if form == "if" else named


def _name(say: Phrasing, form: str, move: Move, beside: Move | None) -> Text:
    if isinstance(move, Give):
        return say(f"move.{form}.give", card=move.card)
    if isinstance(move, Force):
        return say(f"move.{form}.force", move.opponent)
    if isinstance(move, Spread):
        return say(f"move.{form}.spread", melds=say.melds(move.melds))
    if not isinstance(move, Meld):
        return say(f"move.{form}.pass")
    key = "force-discard" if move.force else "discard"
    if isinstance(beside, Meld) and beside.force and not move.force and beside.discard == move.discard:
        key = "unforced"
    ending = say(f"move.{form}.{key}", move.force, card=move.discard) if move.discard else Text()
    mine = table_mask(move.melds)
    if isinstance(beside, Meld) and table_mask(beside.melds) == mine and ending:
        return ending
    melding = _melding(say, form, move, beside)
    same_end = isinstance(beside, Meld) and (beside.discard, beside.force) == (move.discard, move.force)
    return melding if same_end or not ending else say("move.then", first=melding, last=ending)


def _melding(say: Phrasing, form: str, move: Meld, beside: Move | None) -> Text:
    if not isinstance(beside, Meld):
        unnamed = form != "to" and (beside is not None or say.brevity >= Brevity.SHORT)
        return say(f"move.{form}.meld") if unnamed else say(f"move.{form}.lay", melds=say.melds(move.melds))
    mine, theirs = table_mask(move.melds), table_mask(beside.melds)
    more = [meld for meld in move.melds if meld not in beside.melds]
    if set(beside.melds) < set(move.melds):
        return say(f"move.{form}.also", melds=say.melds(more))
    if mine & theirs == theirs:
        return say(f"move.{form}.also", melds=say.group(cards_in(mine ^ theirs)))
    key = "only" if mine & theirs == mine else "lay"
    return say(f"move.{form}.{key}", melds=say.melds(move.melds))
