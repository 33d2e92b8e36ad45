"""What a learner keeps of a shared table."""

from __future__ import annotations

from tutor.activities.tables.shared_table import SharedTable
from tutor.coach.candidates import candidates
from tutor.learner.storage.store import Store


def keep_copy(store: Store, table: SharedTable, profile: int, now: float) -> None:
    """Puts the finished rounds among their games, and their choices into their progress."""
    match, seats = table.finished_rounds, table.seats_of(profile)
    # Of several people at one device, nobody is the learner.
    if not (match and len(seats) == 1):
        return
    [seat] = seats
    kept = store.game(profile, table.chairs[seat].copy)
    if (known := len(kept.match().rounds) if kept else 0) >= len(match.rounds):
        return
    seating = table.seating_for(profile).to_data()
    number = kept.id if kept else store.add_game(profile, match, seating, now)
    # A seat may have changed hands since the last round.
    store.save_seating(number, seating)
    table.reseat(seat, profile, copy=number)
    for index, played in list(enumerate(match.rounds))[known:]:
        for place, (before, move) in enumerate(zip(played.history(), played.moves, strict=False)):
            if before.turn == seat and len(candidates(position := before.position())) > 1:
                own = None if (index, place) in table.assisted else move
                store.note_choice(profile, (number, index), False, position, own, now)
        store.finish_choices((number, index))
    store.save_game(number, match, now, table.assisted)
