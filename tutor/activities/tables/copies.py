"""What a learner keeps of a shared table."""

from __future__ import annotations

from tutor.activities.game.narration import turns_of
from tutor.activities.tables.shared_table import Occupant, SharedTable
from tutor.learner.storage.store import Store


def keep_copy(store: Store, table: SharedTable, profile: Occupant | None, now: float) -> None:
    """Puts the finished rounds among their games, and their choices into their progress."""
    with table.lock:
        match, seats = table.finished_rounds, table.seats_of(profile)
        # Of several people at one device, nobody is the learner.
        if not (match and isinstance(profile, int) and len(seats) == 1 and profile in store.names()):
            return
        [seat] = seats
        kept = store.game(profile, table.chairs[seat].copy)
        if (known := len(kept.match().rounds) if kept else 0) >= len(match.rounds):
            return
        number = (
            kept.id if kept else store.add_game(profile, match, table.seating_for(profile).to_data(), now)
        )
        table.reseat(seat, profile, copy=number)
        for index, played in list(enumerate(match.rounds))[known:]:
            for place, turn in enumerate(turns_of(played)):
                if turn.seat == seat and turn.had_choice:
                    move = None if (index, place) in table.assisted else turn.move
                    store.note_choice(profile, (number, index), False, turn.before.position(), move, now)
            store.finish_choices((number, index))
        store.save_game(number, match, now, table.assisted)
