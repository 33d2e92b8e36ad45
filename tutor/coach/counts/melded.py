"""Melded: how much do I lay down? The least, since melded cards cannot change, and can be forced on.

Where the most melded cards win once the stock runs out, it is the most. The weak levels always lay most.
"""

from __future__ import annotations

from tutor.coach.counts.count import Cost, Count, Reason, Row
from tutor.coach.counts.need import distance_after
from tutor.coach.facts import fitting, melds_after
from tutor.engine.cards import Cards, cards_in
from tutor.engine.moves import Meld


def melded(row: Row) -> int:
    return row.holding.table.bit_count()


def _unwanted(row: Row) -> Cards:
    """The live cards that I could be made to meld, and that would not help."""
    position, rules = row.position, row.position.rules
    fits = fitting(melds_after(position, row.move), rules.longest_run) if rules.compels_melding else 0
    return cards_in(fits & position.live_mask & ~distance_after(row).steps)


def _least(row: Row) -> Cost:
    return len(_unwanted(row)), melded(row)


def _why_least(better: Row, worse: Row) -> Reason:
    if len(_unwanted(better)) < len(_unwanted(worse)):
        cards = tuple(card for card in _unwanted(worse) if card not in _unwanted(better))
        return Reason("holding-back", "exposed", "being-forced", {"cards": cards})
    if isinstance(better.move, Meld):
        return Reason("holding-back", "fewer", "holding-back")
    return Reason("holding-back", "pass", "declining")


def _why_most(better: Row, worse: Row) -> Reason:
    if not better.position.rules.most_melded:
        return Reason("most-melded", "habit")
    return Reason("most-melded", "more", "most-melded", {"melded": melded(better), "against": melded(worse)})


HOLDING_BACK = Count("holding-back", _least, _why_least)
MOST_MELDED = Count("most-melded", lambda row: (-melded(row),), _why_most)
