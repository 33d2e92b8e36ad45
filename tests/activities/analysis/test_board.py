from random import Random

import pytest
from click.testing import CliRunner

from tests.support import answer, card, library, perform, said, stacked_game
from tutor.activities.analysis import position_file
from tutor.activities.analysis.board import AnalysisBoard, dealt_out
from tutor.activities.analysis.editor import ClearSketch, OpenPlace, RestoreSketch
from tutor.activities.analysis.export import SaveAs
from tutor.activities.analysis.sketch import DEAD, HAND, MELDS, MIDDLE, Place, Sketch
from tutor.activities.core.actions import (
    AskRuling,
    Back,
    Cycle,
    EditPosition,
    EditText,
    ExportPosition,
    NextLayout,
    OpenMenu,
    Pick,
    PlayFromHere,
    ShowBoard,
    ShowDetails,
    Write,
)
from tutor.activities.menus.home import Home
from tutor.activities.navigator import Navigator
from tutor.activities.puzzles import selection
from tutor.activities.puzzles.trainer import Trainer
from tutor.cli import conquian
from tutor.content.packs.library import Library
from tutor.engine.card_parser import read_cards
from tutor.engine.cards import PACK
from tutor.engine.notation import read_position
from tutor.engine.position import Source
from tutor.engine.round import Round, Setup
from tutor.engine.rules import PRESETS, Rules
from tutor.learner.answers import Mode
from tutor.selfplay.arena import play_round
from tutor.selfplay.players import greedy_player

ROSAS_MELDS = Place("melds", 1)
WHOLE = {HAND: "4o 5o 1c 1e 3c 12b", MELDS: "5b 6b 7b", MIDDLE: "6o", ROSAS_MELDS: "6c 7c 10c"}
RULES = [*PRESETS.values(), Rules(players=3, forcing=True)]


def set_up(session, texts, *steps):
    navigator = Navigator(Home(session))
    for action in (OpenMenu("board"), EditPosition(), *(Cycle(*step) for step in steps)):
        navigator.do(action)
    for place, text in texts.items():
        perform(navigator, [OpenPlace(place), Write(), EditText(text), Back()])
    navigator.do(Back())
    return navigator


def positions(rules, seed):
    played = play_round(Setup.deal(rules, Random(seed)), [greedy_player] * rules.players)
    return [state.position(seat) for state in played.history()[:-1] for seat in (None, 0)]


def run(*args):
    return CliRunner().invoke(conquian, list(map(str, args)), catch_exceptions=False)


def test_the_legal_melds_and_the_outs_are_told(session):
    words = said(
        set_up(session, {HAND: "5e 6e", MELDS: "1o 1c 1b 7o 10o 11o 12o", MIDDLE: "as de espadas"}).view()
    )
    assert "You can meld the middle card, the ace of espadas" in words
    assert "go out with the 4 or 7 of espadas" in words


@pytest.mark.parametrize(
    ("texts", "steps", "words"),
    [
        ({HAND: "4o 8o"}, [], "no such card as `8o`"),
        ({HAND: "4o 4o"}, [], "4 of oros is here twice"),
        ({HAND: "4o", DEAD: "4o"}, [], "also under “Dead cards”"),
        ({MIDDLE: "4o 5o"}, [], "One card is needed"),
        ({ROSAS_MELDS: "1c 2c 3c 4o 6o 7o"}, [], "lacks the 5 of oros"),
        ({**WHOLE, MELDS: "4b 5b 6b 7b"}, [], "make 10 cards, but these rules deal 9"),
        ({DEAD: " ".join(map(str, PACK[:23]))}, [], "at most 22 cards can be dead"),
        ({**WHOLE, DEAD: "2e"}, [("stock", -1)], "at most 20 can be left"),
        (WHOLE, [("came", -1)], "In the cambio nothing"),
        (WHOLE, [("forcing", 1), *[("came", 1)] * 3], "cannot have been forced"),
    ],
)
def test_what_is_impossible_is_said_in_place_and_nothing_typed_is_lost(session, texts, steps, words):
    navigator = set_up(session, texts, *steps)
    assert words in said(navigator.view())
    perform(navigator, [PlayFromHere(), Back(), OpenMenu("board"), EditPosition()])
    assert not session.store.games(session.profile.id)
    assert any("(!)" in str(item.label) and words in str(item.detail[0]) for item in navigator.view().items)
    for place, text in texts.items():
        perform(navigator, [OpenPlace(place), Write()])
        assert navigator.view().field.text == text
        navigator.do(Back())


def test_a_picked_card_moves_and_melds_can_lie_another_way(session):
    navigator = set_up(session, {HAND: "3o 1b", MELDS: "1o 2o 1c 2c 3c 1e 2e 3e"})
    perform(navigator, [EditPosition(), OpenPlace(MELDS), Pick(card("3o"))])
    before = navigator.view().felt.me
    assert "was under “Your hand”" in said(navigator.view())
    navigator.do(NextLayout())
    assert {before.melds[0], navigator.view().felt.me.melds[0]} == {
        read_cards("1o 2o 3o"),
        read_cards("1o 1c 1e"),
    }


def test_clearing_the_table_can_be_taken_back(session):
    navigator = set_up(session, WHOLE)
    before = navigator.view()
    perform(navigator, [EditPosition(), ClearSketch()])
    assert navigator.activity.sketch.is_empty
    perform(navigator, [RestoreSketch(), Back()])
    assert navigator.view() == before


def test_nothing_is_claimed_that_turns_on_my_unknown_cards(session):
    navigator = set_up(session, {HAND: "4o 5o", MIDDLE: "6o"})
    words = said(navigator.view())
    assert "With 7 cards of yours unknown" in words
    assert "go out" not in words
    assert (navigator.view().felt.me.hand, navigator.view().felt.me.hidden) == (read_cards("4o 5o"), 7)
    navigator.do(ShowDetails())
    assert str(navigator.view().status).startswith("Assumed: ")


@pytest.mark.parametrize(
    ("typed", "is_legal", "words"),
    [
        ("meld 4o 5o 6o discard 12b", True, "is melded"),
        ("bajo 4 5 6 de oros y pago rey de bastos", True, "is melded"),
        ("meld 4o 5o 6o 5b 6b 7b discard 3c", True, "is melded"),
        ("pass", True, "You may pass"),
        ("4o 5o 6o", False, "The melds are good"),
        ("meld 6o 6b 6c discard 3c", False, "another player's table"),
        ("meld 4o 5o 6o discard 7b", False, "stay on the table"),
        ("meld 4o 5o 6o discard 2e", False, "not yours"),
        ("discard 3c", False, "must go into a meld"),
        ("force Rosa", False, "without forcing"),
    ],
)
def test_a_typed_move_gets_its_ruling(session, typed, is_legal, words):
    navigator = set_up(session, WHOLE)
    perform(navigator, [AskRuling(), Write(), EditText(typed)])
    detail = navigator.view().items[0].detail
    assert str(detail[0]) == ("ALLOWED" if is_legal else "NOT ALLOWED")
    assert words in said(navigator.view())


def test_a_disputed_move_may_use_a_card_that_was_unknown(session):
    navigator = set_up(session, {HAND: "4o 5o", MIDDLE: "6o"})
    perform(navigator, [AskRuling(), Write(), EditText("meld 4o 5o 6o discard 2e")])
    assert "\nALLOWED\n" in said(navigator.view())
    assert "Assumed to be in your hand: 2†" in said(navigator.view())


@pytest.mark.parametrize("rules", RULES)
def test_any_position_of_a_round_opens_and_is_dealt_out_as_it_is(rules):
    for position in positions(rules, 1):
        sketch = Sketch.of(position)
        assert not sketch.troubles()
        if position.middle or position.source is Source.CAMBIO:
            assert sketch.position() == position
            again = Round.start(dealt_out(sketch.known(), Random(1))).position(open_hands=True)
            assert (again.legal_moves(), again.stock, again.by) == (
                position.legal_moves(),
                position.stock,
                position.by,
            )
            for dealt, known in zip(again.opponents, position.opponents, strict=True):
                assert set(known.holds) <= set(dealt.holds)


def test_any_sketch_without_troubles_is_a_position_that_can_be_played(session):
    random, ready = Random(1), 0
    for number in range(60):
        board = AnalysisBoard(session)
        sketch = board.sketch = Sketch(RULES[number % 4], source=random.choice(list(Source)), by=1)
        for _ in range(random.randrange(30)):
            sketch.toggle(
                random.choice([one for one in sketch.places if one.kind != "melds"]), random.choice(PACK)
            )
        board.view()
        if not sketch.troubles():
            ready += 1
            assert len(sketch.position().hand) == sketch.rules.deal
            assert Round.start(dealt_out(sketch.known(), random)).dead == sketch.dead
    assert ready > 20


def test_playing_on_is_one_saved_round(open_session):
    navigator = set_up(open_session(), WHOLE)
    navigator.do(PlayFromHere())
    again = Navigator(Home(open_session()))
    again.do(OpenMenu("continue"))
    assert again.activity.state.match == navigator.activity.state.match
    assert (again.activity.state.match.rules.rounds, again.activity.state.round.middle) == (1, card("6o"))


@pytest.mark.parametrize("open_hands", [True, False])
def test_the_board_shows_no_more_of_a_game_than_the_table_does(session, open_hands):
    rosas = "1o 11o 2c 6c 4e 10e 12e 3b 7b"
    navigator = stacked_game(
        session, "4o 5o 1c 3c 11c 2e 7e 5b 12b", rosas, stock="6o", open_hands=open_hands
    )
    navigator.do(ShowBoard())
    assert isinstance(navigator.activity, AnalysisBoard)
    assert navigator.view().felt.others[0].hand == (read_cards(rosas) if open_hands else ())


def test_a_puzzle_opens_only_once_it_is_answered(session):
    solving = Trainer(session, Mode.RATED)
    solving.pose(
        selection.question_of(session, next(one for one in library().puzzles if one.item.ask == "outs"))
    )
    navigator = Navigator(solving)
    navigator.do(ShowBoard())
    assert navigator.activity is solving
    answer(navigator)
    navigator.do(ShowBoard())
    assert navigator.activity.sketch.position() == solving.drill.exercise.position


def test_saving_says_where_and_overwrites_nothing(session, home):
    for texts in (WHOLE, {HAND: "4o 5o", MIDDLE: "6o"}):
        navigator = set_up(session, texts)
        perform(navigator, [ExportPosition(), EditText("../Tía Lupe")])
        perform(navigator, [SaveAs("position"), SaveAs("position"), SaveAs("take")])
    second, first = sorted((home / "positions").iterdir())
    assert (first.name, second.name) == ("tia-lupe.yaml", "tia-lupe-2.yaml")
    assert str(second) in said(navigator.view())
    assert second.read_text("utf-8").startswith("# Unknown cards")
    assert "Rosa's melds: 6Ψ 7Ψ 10Ψ" in run("analyze", "--rules-only", first).output
    assert run("analyze", "--rules-only", second).exit_code == 0
    assert run("validate", home / "puzzles").output == "0 lessons, 2 puzzles, 0 errors\n"


def test_a_file_that_cannot_be_written_is_named(session, home):
    (home / "positions").write_text("in the way")
    navigator = set_up(session, WHOLE)
    perform(navigator, [ExportPosition(), SaveAs("position")])
    assert "cannot be written" in said(navigator.view())


@pytest.mark.parametrize(
    ("position", "kind"),
    [
        ({"hand": "12o 12b", "melds": "1e 2e 3e 4e / 2c 3c 4c", "middle": "12c"}, "go-out"),
        ({"hand": "5c 1o 3e 11b 12e", "melds": "7o 7c 7e 7b", "middle": "6c"}, "borrow"),
        ({"hand": "5e 6e", "melds": "1o 1c 1b / 7o 10o 11o 12o"}, "outs"),
        ({"hand": "1o 2o 3o 5c 5e 7b 10b 4e 12c", "source": "cambio"}, "closest"),
        ({"hand": "1o 2c 3e 4b 5o 6c 7e 10b 11o"}, None),
    ],
)
def test_the_kind_of_puzzle_fits_the_position(position, kind):
    assert next(position_file.fitting_kinds(read_position(position)), None) == kind


def test_the_board_says_which_outs_an_opponent_holds(session):
    written = {"hand": "5c 6c", "melds": ["10o 10c 10e 10b", "1o 2o 3o"], "opponents": [{"holds": "4c"}]}
    assert "7 of copas. Rosa holds the 4 of copas." in said(
        AnalysisBoard(session, read_position(written)).view()
    )


@pytest.mark.parametrize("texts", [WHOLE, {HAND: "1o 1o", MELDS: "2c 4c", DEAD: "3b 8o"}])
def test_a_position_outlasts_the_app_for_its_own_learner(open_session, texts):
    session = open_session()
    sketch = set_up(session, texts).activity.sketch
    # A look at another position does not replace it.
    Navigator(AnalysisBoard(session, sketch.known())).do(EditPosition())
    again = AnalysisBoard(open_session()).sketch
    assert (again.known(), len(again.troubles())) == (sketch.known(), len(sketch.troubles()))
    session.use(session.store.add_profile("Ana", session.settings))
    assert AnalysisBoard(session).sketch.is_empty


def test_the_board_works_when_its_file_is_damaged_or_cannot_be_written(open_session):
    session = open_session()
    set_up(session, WHOLE)
    (file,) = (session.store.path.parent / "boards").iterdir()
    for damage in ("", "[]", file.read_text().replace("4o", "9o")):
        file.write_text(damage)
        assert AnalysisBoard(session).sketch.is_empty
    file.unlink()
    file.mkdir()
    assert str(set_up(session, WHOLE).view().status) == "Could not be saved"


def test_a_saved_puzzle_has_the_typed_name_as_its_title(open_session, home):
    navigator = set_up(open_session(), WHOLE)
    for action in (ExportPosition(), EditText("Con"), SaveAs("take")):
        navigator.do(action)
    (entry,) = Library().add("", [home / "puzzles" / "con_.yaml"]).puzzles
    assert entry.item.title.pick("en") == "Con"
