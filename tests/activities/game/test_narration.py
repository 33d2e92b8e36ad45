from random import Random

from tests.support import perform, stacked_game, steps_of_move
from tutor.activities.core.actions import ShowLog
from tutor.activities.game.narration import Teller, turns_of
from tutor.activities.game.seating import Seating
from tutor.coach.levels import Level
from tutor.engine.notation import read_move
from tutor.engine.round import Round, Setup
from tutor.engine.rules import Rules
from tutor.selfplay.players import greedy_player
from tutor.words import Voice


def test_the_log_says_that_one_card_was_added(session):
    navigator = stacked_game(
        session, "4o 5o 1c 10e 5b 12b", "1o 11o 5c 6c 2e 4e 12e 3b 1b", tables=("7c 7e 7b", ""), stock="7o"
    )
    game = navigator.activity.state
    move = read_move("meld 7o 7c 7e 7b discard 12b")
    perform(navigator, steps_of_move(move, lambda: game.turn and game.turn.picker))
    perform(navigator, [ShowLog()])
    labels = [str(item.label) for item in navigator.view().items]
    assert any("You add the 7 of oros to your set, and discard the rey of bastos." in one for one in labels)


def test_a_stretch_of_passes_names_no_card_that_was_then_melded():
    rules = Rules(players=4, deal=7)
    played = Round.start(Setup.deal(rules, Random(1)))
    while played.outcome is None:
        played = played.play(greedy_player(played.position()))
    voice, teller = (
        Voice(rules=rules),
        Teller(Voice(rules=rules), Seating.for_test(Level.CASUAL, 4), 0, False),
    )
    passed = " ".join(str(line) for line in teller.log(turns_of(played)) if str(line).startswith("Passed"))
    melded = [card for seat in played.seats for meld in seat.melds for card in meld]
    assert voice.names.chip(played.dead[0]) in passed.split()
    assert not {voice.names.chip(card) for card in melded} & set(passed.split())
