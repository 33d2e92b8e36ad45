"""Plays and proves every rule set: `python -m tools.stress.sweep`. See docs/your-table.md."""

import argparse
import sys
from functools import partial
from random import Random

from tools.stress.rule_sets import RULE_SETS
from tutor.authoring.messages import tell_placed
from tutor.authoring.validate import course_skills, validate
from tutor.coach.levels import Level
from tutor.coach.player import choose, explain
from tutor.content.languages import LANGUAGES
from tutor.content.packs.library import built_in_library
from tutor.engine.cards import PACK
from tutor.engine.match import Match
from tutor.engine.moves import Move
from tutor.engine.position import Position
from tutor.engine.record import read_record, write_record
from tutor.engine.round import Round, Setup
from tutor.engine.rules import Rules
from tutor.selfplay.arena import play_round
from tutor.selfplay.players import greedy_player, random_player
from tutor.words import Voice
from tutor.words.coach import tell_own_reason
from tutor.words.text import COMPUTER_PLAYERS


def explaining_player(position: Position) -> Move:
    """The club player, whose reasons must make a sentence in each language."""
    move = choose(position, Level.CLUB)
    why = explain(position, move, Level.CLUB)
    people = (*COMPUTER_PLAYERS, None)[: position.rules.players]
    for language in LANGUAGES:
        for is_hidden in (False, True):
            assert tell_own_reason(Voice(language, position.rules), why, people, is_hidden)
    return move


def check_round(played: Round) -> None:
    """Every state keeps the house rules and all 40 cards, and the record replays."""
    rules = played.rules
    for state in played.history():
        cards = [*state.stock, *state.dead, *filter(None, [state.middle])]
        for number, seat in enumerate(state.seats):
            own = [*seat.hand, *(card for meld in seat.melds for card in meld)]
            has_won = state.went_out and state.outcome.winner == number
            assert len(own) == rules.deal + has_won
            assert not (has_won and seat.hand)
            assert all(3 <= len(meld) <= rules.longest_run for meld in seat.melds)
            cards += own
        assert sorted(cards) == list(PACK)
    moves = list(map(str, played.moves))
    assert sum(move.startswith("give") for move in moves) == rules.players * rules.cambio
    assert rules.forcing or not any("force" in move for move in moves)
    assert read_record(write_record(Match((played,)))).round == played


def self_play(rules: Rules, seed: int) -> Round:
    """The club player against random and greedy ones."""
    rivals = [random_player, greedy_player, greedy_player, random_player][seed % 2 :]
    played = play_round(Setup.deal(rules, Random(f"{rules} {seed}")), [explaining_player, *rivals])
    check_round(played)
    return played


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20, help="rounds of self-play under each rule set")
    options = parser.parse_args()
    rounds = [self_play(rules, seed) for rules in RULE_SETS for seed in range(options.rounds)]
    moves = sum(len(played.moves) for played in rounds)
    print(f"{len(RULE_SETS)} rule sets, {len(rounds)} rounds, {moves} moves, no rule broken", flush=True)
    faults = validate(library := built_in_library(), course_skills(), RULE_SETS)
    errors = sum(not fault.warning for fault in faults)
    print(*map(partial(tell_placed, Voice()), faults), sep="\n", end="\n" * bool(faults))
    print(f"{len(library.lessons)} lessons, {len(library.puzzles)} puzzles, {errors} errors")
    sys.exit(bool(errors))


if __name__ == "__main__":
    main()
