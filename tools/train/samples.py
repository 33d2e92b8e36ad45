"""Plays seeded rounds and notes what the networks should learn from them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

import numpy as np

from tutor.coach.arrays import Floats, spread
from tutor.coach.candidates import candidates
from tutor.coach.chances import DRAWN, LOST, WON, Chances
from tutor.coach.facts import Holding, outs_of, takers_of
from tutor.coach.judge.clues import Clues
from tutor.coach.judge.features import Prospects
from tutor.coach.judge.network import Network, softmax
from tutor.coach.judge.reader import Belief, read
from tutor.coach.levels import Level
from tutor.coach.player import choose
from tutor.engine.cards import mask_of
from tutor.engine.melds import table_mask
from tutor.engine.moves import Move
from tutor.engine.position import Position, Source
from tutor.engine.round import Round, Setup
from tutor.engine.rules import PRESETS, Rules
from tutor.selfplay.review import result

Table = Callable[[Random], Rules]
"""Picks the rules of a round."""
_PRESETS = ("mexican", "american", "mexican", "american", "mexican-8")
# Exploring shows the judge what follows moves that it would not choose.
_AT_RANDOM = 0.06
_WAVERING = 0.012
_PASSES_NOTED = 0.12
_OFFERS_READ = 0.15
_WORTH = [end.points / 100 for end in (WON, DRAWN, LOST)]


def usual_table(random: Random) -> Rules:
    return PRESETS[random.choice(_PRESETS)].changed(players=3 if random.random() < 0.18 else 2)


def other_table(random: Random) -> Rules:
    """Seven cards, four seats or both."""
    players, deal = random.choices([(2, 7), (3, 7), (4, 7), (4, 8), (4, 9)], (25, 15, 38, 17, 5))[0]
    return Rules(deal, players, cambio=random.random() < 0.6, forcing=random.random() < 0.4)


def deal(seed: int, table: Table = usual_table) -> tuple[Round, int | None, Random]:
    """A round under mixed rules, the seat that sees the other hands if one does, and the round's dice."""
    random = Random(seed)
    return Round.start(Setup.deal(table(random), random)), 0 if random.random() < 0.15 else None, random


def _club_move(position: Position) -> Move:
    return choose(position, Level.CLUB)


def readings(seed: int, table: Table = usual_table) -> tuple[Floats, Floats]:
    """The reader's samples from one round of `club`: each card's clues, and the true `Belief` for it."""
    state, seer, random = deal(seed, table)
    history = []
    while state.outcome is None:
        history.append(state)
        position = state.position()
        errs = random.random() < _AT_RANDOM and not position.goes_out()
        state = state.play(random.choice(candidates(position)) if errs else _club_move(position))
    rows, truths = [], []
    for index, state in enumerate(history):
        if index and random.random() > _OFFERS_READ:
            continue
        position = state.position(open_hands=state.turn == seer)
        number = random.randint(1, len(position.opponents))
        clues, seat = Clues(position, number), state.seats[state.after(state.turn, number)]
        real = Holding(mask_of(seat.hand), table_mask(seat.melds))
        asked = position.live_mask | clues.mine
        comes = mask_of(one.middle for one in history[index + 1 :] if one.turn == state.turn and one.middle)
        free = asked & ~real.hand
        truth = Belief(
            held=_truth(real.hand, among=position.unseen_mask),
            melds=_truth(takers_of(real.hand, real.table) & free, among=asked),
            wins=_truth(outs_of(real.own) & free, among=asked),
            comes=_truth(comes, among=position.live_mask),
        )
        kept = spread([asked])[0] > 0
        rows.append(clues.rows[kept])
        truths.append(np.column_stack(truth)[kept])
    return np.vstack(rows).astype(np.float32), np.vstack(truths).astype(np.float32)


def _truth(cards: int, among: int) -> Floats:
    """For each card, whether it is one of these. Outside `among` it is NaN, which teaches nothing."""
    true, asked = spread([cards, among])
    return np.where(asked, true, np.nan)


@dataclass(frozen=True)
class Trail:
    """One seat's prospects after its moves in one round, and how the round ended for it."""

    rows: Floats
    fatal: Floats
    result: Chances
    handed_over: bool
    """Whether the card offered by the last noted move ended the round."""


def trails(reader: Network, judge: Network | None, seed: int, table: Table = usual_table) -> list[Trail]:
    """A round played by the judge's chances, or by the club level while there is no judge yet."""
    state, seer, random = deal(seed, table)
    noted: list[list[tuple[Floats, float, int]]] = [[] for _ in state.seats]
    while state.outcome is None:
        position = state.position(open_hands=state.turn == seer)
        moves = candidates(position)
        if position.goes_out():
            moves = moves[-1:]
        elif len(moves) > 1 or random.random() < _PASSES_NOTED:
            if len(moves) > 1 and random.random() < _AT_RANDOM:
                moves = [random.choice(moves)]
            elif judge is None:
                moves = [_club_move(position)]
            prospects = Prospects(position, moves, read(position, reader))
            best = 0
            if judge and len(moves) > 1:
                points = softmax(judge(prospects.rows)) @ _WORTH * (1 - prospects.fatal)
                best = int(np.argmax(points + [random.gauss(0, _WAVERING) for _ in moves]))
            moves = [moves[best]]
            noted[state.turn].append((prospects.rows[best], prospects.fatal[best], len(state.moves)))
        before, state = state, state.play(moves[0])
    # The moves since the winning card came to the middle.
    offers = 0 if before.source is Source.TURNED else (before.turn - before.by) % len(state.seats)
    offers = min(offers, 1) if before.source is Source.FORCED else offers
    return [
        Trail(
            np.array([row for row, _, _ in notes], dtype=np.float32),
            np.array([fatal for _, fatal, _ in notes], dtype=np.float32),
            result(state, seat),
            result(state, seat) == LOST and notes[-1][2] >= len(before.moves) - offers,
        )
        for seat, notes in enumerate(noted)
        if notes
    ]
