from dataclasses import replace
from random import Random

import pytest

from tests.plain.talk import Talk, go_on, line_of_move
from tests.support import finish_lesson, library, perform, right_call, said, steps_of_lesson
from tools.bench.lesson_length import TABLES
from tutor.activities.core.actions import (
    Confirm,
    ForceCard,
    LayOut,
    ObjectToPlay,
    PassCard,
    Pick,
    PracticeSkill,
    ShowHelp,
    SwitchGloss,
    TurnUp,
    WaitTurn,
)
from tutor.activities.game import rule_skills
from tutor.activities.lessons.lesson import LessonRun
from tutor.activities.menus.home import Home
from tutor.activities.navigator import Navigator
from tutor.activities.rehearsal.account import ME, Witness, told
from tutor.activities.rehearsal.debrief import ReviewRound
from tutor.activities.rehearsal.fouls import FOULS, Foul, next_play
from tutor.activities.rehearsal.night import AnswerTable
from tutor.activities.rehearsal.settling import dealer_question, stake_question
from tutor.activities.review.summary import Review
from tutor.engine.match import Match
from tutor.engine.moves import Meld, Pass
from tutor.engine.round import Outcome
from tutor.engine.rules import Rules
from tutor.learner.storage.store import StoreError
from tutor.tui.scene import SceneView
from tutor.words import Voice
from tutor.words.wrap import height

FOUR = Rules(players=4, deal=7)


def seated(session):
    navigator = Navigator(Home(session), run := LessonRun(session, library().lesson("built-in", "rehearsal")))
    while not run.rehearsal:
        perform(navigator, [Confirm()])
    navigator.settle()
    return navigator, run.rehearsal.night


def reach(session, is_there):
    navigator, night = seated(session)
    while not is_there(night):
        assert not night.is_over
        perform(navigator, steps_of_lesson(navigator.activity))
    return navigator, night


def misses(night):
    return [note.kind for note in night.notes.misses]


def can_meld(night):
    return isinstance(call := right_call(night), Meld) and call.discard and len(call.melds) == 1


def at_foul(night):
    return night.foul and not night.notice


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("table", TABLES)
def test_a_faultless_night_is_bare_fits_the_box_and_earns_three_stars(open_session, table, language):
    navigator, night = seated(open_session(language, seed=len(table + language), house_rules=TABLES[table]))
    navigator.do(SwitchGloss())
    buttons, screen = set(), SceneView()
    while not night.is_over:
        view = screen.scene = navigator.view()
        felt = view.felt
        assert not any((felt.caption, felt.dead, felt.gave, felt.received, felt.goal))
        assert not any(side.has_turn or side.passed for side in (felt.me, *felt.others))
        assert not any(side.hand for side in felt.others)
        assert {one.action.name for one in view.offers} == {"gloss", "rules", "help", "back"}
        painted = screen.paint(80, 22)
        assert not any(sign in painted.strip(y).text for y in range(22) for sign in ("PgDn", "/"))
        buttons |= {view.panel.buttons} if view.takes == "move" else set()
        perform(navigator, steps_of_lesson(navigator.activity))
    assert len(buttons) == 1
    assert night.match.rules.changed(rounds=1, stake=0) == TABLES[table].changed(rounds=1, stake=0)
    assert navigator.view().stars == 3
    count = len(night.notes.of("foul"))
    assert count
    assert f" {count} {'of' if language == 'en' else 'de'} {count} " in said(navigator.view())


def test_every_kind_of_foul_comes_up_and_is_made_of_the_movers_own_cards():
    seen = set()
    for seed in range(40):
        played = Match.start(Rules(players=3, cambio=False), Random(seed)).round
        while not played.outcome:
            if isinstance(foul := next_play(played, []), Foul):
                position = played.position()
                assert position.judge(foul.move).fault == foul.fault
                assert foul.move.discard in (None, *position.hand)
                assert next_play(played, []) == foul
                seen.add(foul.fault.rule)
            played = played.play(played.legal_moves()[-1])
        if seen == set(FOULS):
            break
    assert seen == set(FOULS)


@pytest.mark.parametrize("action", [WaitTurn(), PassCard(), LayOut(), TurnUp()])
def test_a_foul_that_is_let_by_is_one_miss_and_is_never_saved(open_session, action):
    navigator, night = reach(session := open_session(house_rules=FOUR), at_foul)
    before, shown = night.round, navigator.view().felt
    assert [side.melds for side in (shown.me, *shown.others)] != [seat.melds for seat in before.seats]
    perform(navigator, [action, action])
    assert (misses(night), navigator.view().panel.tone) == (["foul"], "wrong")
    assert session.store.game(session.profile.id, night.number).match().round == before


def test_a_night_is_resumed_with_the_same_foul_and_its_notes(open_session):
    navigator, night = reach(open_session(house_rules=FOUR), lambda night: right_call(night) == TurnUp())
    perform(navigator, [WaitTurn()])
    while not at_foul(night):
        perform(navigator, steps_of_lesson(navigator.activity))
    navigator, again = reach(open_session(seed=9), at_foul)
    assert (again.round, again.foul, misses(again)) == (night.round, night.foul, ["late"])
    perform(navigator, [ObjectToPlay()])
    navigator, last = seated(open_session())
    assert "dealt." in said(navigator.view())
    perform(navigator, [WaitTurn()])
    assert len(last.round.moves) > len(night.round.moves)


def test_other_rules_start_another_night_with_no_notes(open_session):
    navigator, _ = reach(open_session(), lambda night: right_call(night) == TurnUp())
    perform(navigator, [WaitTurn()])
    _, night = seated(open_session(house_rules=FOUR))
    assert (night.match.rules.players, misses(night)) == (4, [])


@pytest.mark.parametrize(
    ("right", "action", "kind", "word"),
    [
        (TurnUp(), WaitTurn(), "late", "Te toca. Voltea."),
        (Pass(), WaitTurn(), "late", "Te toca. ¿Te sirve?"),
        (WaitTurn(), TurnUp(), "early", "Espérate."),
        (WaitTurn(), LayOut(), "early", "Espérate."),
        (WaitTurn(), ObjectToPlay(), "objection", "Sí se vale."),
    ],
)
def test_a_wrong_call_gets_a_word_and_counts_once(open_session, right, action, kind, word):
    navigator, night = reach(open_session(house_rules=FOUR), lambda night: right_call(night) == right)
    before = night.round
    perform(navigator, [action, action])
    assert (night.round, misses(night)) == (before, [kind])
    assert word in said(navigator.view())
    page = finish_lesson(navigator).view()
    assert (page.stars, type(page.items[0].action)) == (2, PracticeSkill)
    navigator.do(page.items[0].action)
    assert navigator.view() != page


def test_doubled_and_stray_keys_cost_nothing(open_session):
    navigator, night = seated(open_session(house_rules=FOUR))
    while not night.is_over:
        if navigator.view().takes == "move":
            perform(navigator, [Confirm(), ForceCard()])
        call = right_call(night)
        if call in (Pass(), TurnUp(), WaitTurn()):
            navigator.do(PassCard() if call == Pass() else call)
            navigator.do(PassCard() if call == Pass() else call)
            navigator.settle()
        else:
            perform(navigator, steps_of_lesson(navigator.activity))
    assert misses(night) == []


def test_a_stop_does_not_tell_whose_turn_it_is(open_session):
    navigator, night = seated(open_session(house_rules=FOUR))
    stops = set()
    while not night.is_over:
        if night.round.moves[-1:] == (Pass(),) and not (night.foul or night.round.outcome):
            stops.add((night.round.turn == ME, navigator.view().felt.middle is None))
        perform(navigator, steps_of_lesson(navigator.activity))
    assert len(stops) == 4


def test_a_computers_going_out_may_be_objected_to_like_a_false_one(open_session):
    navigator, night = reach(
        open_session(house_rules=FOUR), lambda night: night.round.went_out and night.round.turn != ME
    )
    assert ObjectToPlay() in [one.action for one in navigator.view().panel.buttons]
    perform(navigator, [ObjectToPlay(), WaitTurn()])
    assert (misses(night), navigator.view().takes) == (["objection"], "option")


def test_no_layout_is_found_and_an_illegal_meld_gets_its_rule(session):
    navigator, night = reach(session, can_meld)
    before, move = night.round, right_call(night)
    perform(navigator, [LayOut(), LayOut(), Confirm()])
    assert ("whole meld" in said(navigator.view()), misses(night)) == (True, [])
    perform(navigator, [*map(Pick, {*move.melds[0], move.discard} - {before.middle}), Confirm()])
    assert (night.round, misses(night)) == (before, ["refused"])
    assert "No embona." in said(navigator.view())


def test_the_cursor_cannot_stray_into_anothers_melds(session):
    navigator, night = reach(session, lambda night: can_meld(night) and night.round.seats[1].melds)
    perform(navigator, [LayOut()])
    own = night.round.seats[ME]
    reachable = {card for row in navigator.view().felt.rows for card in row}
    assert reachable == {night.round.middle, *own.hand, *(card for meld in own.melds for card in meld)}


def test_a_move_or_a_note_that_cannot_be_saved_is_not_shown(session, monkeypatch):
    def fail(*_):
        raise StoreError("store.failed", path="", cause="")

    navigator, _ = reach(session, lambda night: right_call(night) == Pass())
    before = navigator.view()
    monkeypatch.setattr(session.store, "save_game", fail)
    monkeypatch.setattr(session.store, "log", fail)
    for action in (PassCard(), WaitTurn()):
        with pytest.raises(StoreError):
            navigator.do(action)
        assert navigator.view() == before


def ended(rules, *winners):
    played = Match.start(rules, Random(1)).round
    return Match(tuple(replace(played, outcome=Outcome(winner)) for winner in winners))


@pytest.mark.parametrize(
    ("settings", "winners", "right"),
    [
        ({}, [1], "5 chips"),
        ({}, [ME], "15 chips"),
        ({}, [None], "Nothing"),
        ({}, [None, 2], "5 chips"),
        ({"double_after_draw": True}, [None, None, ME], "60 chips"),
        ({"add_after_draw": True}, [None, None, 3], "15 chips"),
    ],
)
def test_the_amount_is_the_tables(settings, winners, right):
    rules = FOUR.changed(stake=5, **settings)
    question = stake_question(Voice("en", rules), ended(rules, *winners))
    assert str(question.options[question.right]) == right


@pytest.mark.parametrize("winner_deals", [False, True])
@pytest.mark.parametrize("winner", [None, 0, 1, 2, 3])
def test_the_next_dealer_is_the_engines(winner, winner_deals):
    match = ended(rules := FOUR.changed(winner_deals=winner_deals), winner)
    dealt = match.deal(Random(1)).round
    assert dealer_question(Voice("en", rules), match, False).right == dealt.after(dealt.setup.turn, -1)


def test_a_wrong_payment_is_corrected_and_each_round_has_its_review(session):
    navigator, night = reach(session, lambda night: night.question and not night.notice)
    perform(navigator, [AnswerTable(4)])
    assert (misses(night), navigator.view().panel.tone) == (["stake"], "wrong")
    assert "Review round 2" in said(finish_lesson(navigator).view())
    perform(navigator, [ReviewRound(1)])
    assert isinstance(navigator.activity, Review)
    assert navigator.activity.graded.played == night.match.rounds[1]


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_miss_has_a_rule_that_fits_the_last_page(language):
    voice = Voice(language, TABLES["every rule"])
    for name in {
        *rule_skills._SKILL_OF_RULE.values(),
        "must-take",
        "early",
        "late",
        "objection",
        "stake",
        "dealer",
    }:
        assert height([voice(f"rehearsal.rule.{name}")], width=29) <= 3, name


def test_a_foul_is_told_in_the_words_of_a_legal_meld(session):
    _, night = reach(session, lambda night: at_foul(night) and night.foul.move.discard)
    witness, legal = Witness(night.voice), Meld(night.round.position().melds, night.foul.move.discard)
    assert witness.move(night.round, night.foul.move).phrases == witness.move(night.round, legal).phrases


@pytest.mark.parametrize("has_both", [False, True])
def test_me_sirve_and_no_embona_are_said_only_where_they_are_taught(has_both):
    rules, heard = FOUR.changed(cambio=False, spreading=has_both, forcing=has_both), []
    voice = Voice("es", rules)
    for seed in range(10):
        played = Match.start(rules, Random(seed)).round
        while not played.outcome:
            if isinstance(foul := next_play(played, []), Foul):
                heard += [
                    Witness(voice).move(played, foul.move),
                    *Witness(voice).taken_back(played, foul, True),
                ]
            played = played.play(played.legal_moves()[-1])
    words = str(told(voice, heard, with_gloss=False))
    assert ("Me sirve." in words, "No embona." in words) == (not has_both, not has_both)
    assert "Tiendo" not in words
    assert "Te obligo" not in words


def test_the_gloss_comes_and_goes_and_every_key_has_help(open_session):
    navigator, _ = reach(open_session(house_rules=TABLES["every rare rule"]), at_foul)
    perform(navigator, [SwitchGloss()])
    assert "Bajo. (I meld)" in said(navigator.view())
    perform(navigator, [SwitchGloss()])
    assert "I meld" not in said(navigator.view())
    perform(navigator, [ShowHelp()])
    assert "No layout is found" in said(navigator.view())


def test_plain_mode_counts_nothing_and_finds_no_layout(session):
    navigator, night = reach(session, can_meld)
    talk, move = Talk(navigator), right_call(night)
    assert '"meld 5 6 7 copas"' in talk("help")
    shorthand = Meld((tuple(card for card in move.melds[0] if card != night.round.middle),))
    for line in ("take", "go out", line_of_move(night.voice, shorthand)):
        assert "no layout is found" in talk(line)
    go_on(talk, lambda: night.is_over)
    assert misses(night) == []
    assert "The middle is empty." in talk.transcript
    assert not any(words in talk.transcript for words in (" of 10", "Dead", "has passed", "You gave"))
