"""What is said and seen at the table. It never tells whose turn it is."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from tutor.activities.core.views import NOTHING
from tutor.activities.rehearsal.fouls import Foul, dice, owner_of
from tutor.engine.faults import Rule
from tutor.engine.melds import table_mask
from tutor.engine.moves import Give, Meld, Move, Pass, Spread, forced_on
from tutor.engine.position import Source
from tutor.engine.round import Round
from tutor.words import Person, Text, Voice
from tutor.words.errors import tell_fault
from tutor.words.phrases import gloss, phrase
from tutor.words.text import learner_and_computers

ME = 0
"""The learner's seat."""


@dataclass(frozen=True)
class Happening:
    seen: Text = NOTHING
    speaker: Person | None = None
    phrases: tuple[str, ...] = ()
    """Entries of `talk.yaml`."""
    is_play: bool = False
    """Whether cards moved or were passed. All else is only talk."""


def is_unturned(played: Round) -> bool:
    """The engine turns the next card as soon as one dies. At a table, someone has to."""
    has_spread = bool(played.moves) and isinstance(played.moves[-1], Spread)
    return played.source is Source.TURNED and not has_spread


def told(voice: Voice, account: Sequence[Happening], with_gloss: bool) -> Text:
    lines, glossed = [], set()
    for one in account:
        parts = [Text.of(f"{one.speaker.name}:")] if one.speaker else []
        for name in one.phrases:
            parts.append(phrase(voice, name).styled("strong"))
            if with_gloss and name not in glossed:
                parts.append(Text.of(f"({gloss(voice, name)})").styled("faint"))
                glossed.add(name)
        lines.append(Text.join([*parts, one.seen]))
    return Text.join(lines, "\n")


@dataclass(frozen=True)
class Witness:
    voice: Voice

    def person(self, seat: int) -> Person:
        return learner_and_computers(self.voice.rules.players)[seat] or Person(
            self.voice.plain("ui.felt.you")
        )

    def seen(self, key: str, seat: int, **facts: object) -> Text:
        return self.voice(f"rehearsal.seen.{key}", you=seat == ME, who=self.person(seat), **facts)

    def remark(self, *phrases: str, seen: Text = NOTHING) -> Happening:
        """A word from whoever plays before the learner."""
        return Happening(seen, self.person(-1), phrases)

    def so_far(self, played: Round, stake: Text) -> list[Happening]:
        """The opening of a round or, for one that is resumed, what became of the latest card."""
        dealer = played.after(played.setup.turn, -1)
        account = [Happening(self.seen("dealt", dealer))]
        if played.source is Source.CAMBIO or not played.moves:
            deals = Happening(NOTHING, self.person(dealer), ("i-deal", "cut"))
            return [
                *([self.remark("what-stake"), Happening(stake)] if stake else []),
                self.remark("who-deals", seen=account[0].seen) if dealer == ME else deals,
                self.remark("begin"),
            ]
        for before, move in zip(played.history(), played.moves, strict=False):
            if isinstance(move, Meld):
                del account[1:]
            elif is_unturned(before):
                account[1:] = [self.turning(before)]
            account += [] if isinstance(move, Give) else [self.move(before, move)]
        return account

    def turning(self, played: Round) -> Happening:
        return Happening(self.seen("turns", played.turn, card=played.middle), is_play=True)

    def move(self, before: Round, move: Move) -> Happening:
        """A foul is told just like a legal meld."""
        seat, number = before.turn, forced_on(move)
        card = move.discard if isinstance(move, Meld) else before.middle
        talk = dice(before, f"talk {len(before.moves)}")
        # "Tiendo" and "Me sirve" are one entry, as are "Te obligo" and "No embona".
        taking = ["meld"] if before.rules.spreading else ["meld", "meld", "spread"]
        seen, phrases = NOTHING, [talk.choice(taking)] if isinstance(move, Meld) else []
        if isinstance(move, Meld) and (owner := owner_of(before, move)) != seat:
            seen = self.seen("adds", owner, card=before.middle)
        if isinstance(move, Pass):
            goes_on = before.after(seat) != before.by
            ways = [["pass"], ["pass"], ["no-use"], ["no-use", "any-use"] if goes_on else ["pass"]]
            phrases = talk.choice(ways)
        elif isinstance(move, Spread):
            phrases = ["spread"]
        elif number:
            seen, phrases = self.seen("forced", before.after(seat, number), card=card), [*phrases, "force"]
        elif card:
            seen, phrases = Text.join([seen, self.seen("discard", seat, card=card)]), [*phrases, "discard"]
        elif isinstance(move, Meld) and not before.position().hand_mask & ~table_mask(move.melds):
            phrases = ["go-out"]
        return Happening(seen, self.person(seat), tuple(phrases), is_play=True)

    def objection(self, rule: Rule) -> str:
        if rule in (Rule.GAP, Rule.MIXED) and not self.voice.rules.forcing:
            return "force"
        return "no-discard" if rule is Rule.MUST_DISCARD else "not-allowed"

    def taken_back(self, played: Round, foul: Foul, is_caught: bool) -> list[Happening]:
        voice, rule = self.voice, foul.fault.rule
        # The usual sentences for these two speak to the mover, and one names the cards in their hand.
        own = {Rule.MUST_DISCARD: "discarding", Rule.OPPONENTS_MELD: "adding"}.get(rule)
        why = voice(f"rehearsal.rule.{own}") if own else tell_fault(voice, foul.fault)
        others = [seat for seat in range(1, len(played.seats)) if seat != played.turn]
        objection = (self.objection(rule),)
        said = [
            Happening(NOTHING, self.person(seat), objection) for seat in ([ME] if is_caught else others[:1])
        ]
        return [*said, Happening(why), Happening(self.seen("takes-back", played.turn))]

    def ending(self, played: Round) -> list[Happening]:
        assert played.outcome is not None
        if (winner := played.outcome.winner) is None:
            return [self.remark("draw", seen=self.voice("rehearsal.seen.no-stock"))]
        return [] if played.went_out else [Happening(self.seen("most-melded", winner))]
