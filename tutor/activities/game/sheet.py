"""The facts behind a decision, as the details page shows them."""

from __future__ import annotations

from tutor.activities.core.views import Sheet, Tracked, WayOut
from tutor.coach.details import Details, Route
from tutor.engine.cards import cards_in
from tutor.engine.position import Position
from tutor.words import Text, Voice
from tutor.words.rulings import tell_held
from tutor.words.text import People

PROBABLY = 0.6
"""The chance from which the tracker calls an unseen card probably held."""


def sheet_of(position: Position, facts: Details, voice: Voice, people: People, has_tracker: bool) -> Sheet:
    return Sheet(
        tuple(_way_out(position, route, voice, people) for route in facts.routes),
        _outs(position, facts, voice, people),
        _tracker(position, facts, voice, people) if has_tracker else (),
    )


def _way_out(position: Position, route: Route, voice: Voice, people: People) -> WayOut:
    awaited = tuple(card for card in route.missing if card != position.middle)
    key = "needs" if awaited == route.missing else "needs-after" if awaited else "needs-nothing"
    needs = voice(f"review.details.{key}", cards=awaited, card=position.middle)
    return WayOut(Text.join([needs, tell_held(voice, position, awaited, people)]), route.melds)


def _outs(position: Position, facts: Details, voice: Voice, people: People) -> Text:
    if facts.outs:
        outs = voice("review.details.outs", cards=facts.outs)
        return Text.join([outs, tell_held(voice, position, facts.outs, people)])
    if position.goes_out():
        return Text()
    return voice("review.details.helps" if facts.helps else "review.details.no-outs", cards=facts.helps)


def _tracker(position: Position, facts: Details, voice: Voice, people: People) -> tuple[Tracked, ...]:
    groups = [Tracked("unseen", voice("review.tracked.unseen"), cards_in(position.unseen_mask))]
    for who, opponent in zip(people[1:], position.opponents, strict=True):
        label = voice("review.tracked.held", who=who, they=bool(who))
        groups.append(Tracked("held", label, tuple(sorted(opponent.holds))))
    for who, chances in zip(people[1:], facts.held, strict=True):
        label = voice("review.tracked.probably-held", who=who, they=bool(who))
        likely = tuple(card for card, chance in chances.items() if chance >= PROBABLY)
        groups.append(Tracked("probably-held", label, likely))
    groups.append(Tracked("dead", voice("review.tracked.dead"), tuple(sorted(position.dead))))
    return tuple(group for group in groups if group.cards)
