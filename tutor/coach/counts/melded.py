"""Melded: how much do I lay down? The least, since melds cannot be discarded and can be forced on.

Where the most melded cards win once the stock runs out, it is the most. The weak levels always lay most.
"""

from __future__ import annotations

from tutor.coach.counts.count import Count, Reason, Row
from tutor.coach.counts.need import distance_after, need
from tutor.coach.facts import fitting, melds_after
from tutor.engine.cards import cards_in
from tutor.engine.moves import Meld


def melded(row: Row) -> int:
    return row.holding.table.bit_count()


def _fitting(row: Row) -> int:
    """The unseen cards that I could be made to meld. Whether a held card would help is not counted."""
    position, rules = row.position, row.position.rules
    fits = fitting(melds_after(position, row.move), rules.longest_run) if rules.compels_melding else 0
    return fits & position.unseen_mask


def _why_least(better: Row, worse: Row) -> Reason:
    is_meld = isinstance(better.move, Meld)
    if need(better) is None:
        return Reason("holding-back", "no-way", "playing-for-a-draw")
    if unwanted := _fitting(worse) & ~_fitting(better) & ~distance_after(worse).steps:
        return Reason("holding-back", "exposed", "being-forced", {"cards": cards_in(unwanted)})
    return Reason("holding-back", "fewer" if is_meld else "pass", "holding-back" if is_meld else "declining")


def _why_most(better: Row, worse: Row) -> Reason:
    if not better.position.rules.most_melded:
        return Reason("most-melded", "habit")
    return Reason("most-melded", "more", "most-melded", {"melded": melded(better), "against": melded(worse)})


HOLDING_BACK = Count("holding-back", lambda row: (melded(row),), _why_least)
MOST_MELDED = Count("most-melded", lambda row: (-melded(row),), _why_most)
