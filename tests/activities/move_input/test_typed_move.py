import pytest

from tests.plain.talk import Talk
from tests.support import stacked_game
from tutor.engine.notation import read_move

MINE, HERS = "5c 6c 2e 12b 1o 1e 3o 11e 4b", "2o 4o 6o 1c 3c 4e 6e 2b 6b"


def table(session, mine=MINE, hers=HERS, **setup):
    talk = Talk(stacked_game(session, mine, hers, **{"stock": "7c 10o"} | setup))
    return talk, talk.navigator.activity.state


@pytest.fixture
def session(open_session):
    return open_session(cautions=False)


@pytest.mark.parametrize(
    "lines",
    [
        ["meld 5 6 7 copas discard 12b"],
        ["meld 5 6 7 copas", "discard rey de bastos"],
        ["take", "rey de bastos"],
        ["Take it with the 5 and 6 of copas, then discard the king of clubs."],
        ["take, discard rey"],
        ["5 and 6", "12b"],
        ["bajar 5, 6 y 7 de copas y pagar el rey de bastos"],
        ["la tomo", "pago el rey"],
        ["MELD 5h 6h 7h discard Kc"],
        ["take", "cancel", "m", "rey de bastos"],
    ],
)
def test_one_move_as_people_type_it(session, lines):
    talk, game = table(session)
    for line in lines:
        talk(line)
    assert game.round.moves[0] == read_move("meld 5c 6c 7c discard 12b"), talk.transcript


@pytest.mark.parametrize("line", ["pass", "paso", "p", "Pasar."])
def test_a_pass(session, line):
    talk, game = table(session)
    talk(line)
    assert game.round.moves[0] == read_move("pass")


def test_a_lone_c_is_clubs_under_french_faces(open_session):
    talk, game = table(open_session(cautions=False, faces="french"))
    assert "Now choose one card to discard" in talk("meld 5 6 7 hearts")
    talk("4c")
    assert game.round.moves[0] == read_move("meld 5c 6c 7c discard 4b")


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("meld 5 7 copas", "at least three cards"),
        ("meld 5c 6c 7c / 1o 1e", "at least three cards"),
        ("meld 7c 1o 1e", "is no meld"),
        ("meld 4c 5c 6c 7c", "not yours to play"),
        ("meld 5c 6c 7c discard 12o", "not yours to play"),
        ("meld 5c 5c 6c 7c", "used twice"),
        ("meld 6 7 8 copas", "no such card"),
        ("meld 5 6 7 cupz", '"cupz" is not a card'),
        ("discard 2e", "only after melding"),
        ("give 2e", "only in the cambio"),
        ("force", "without forcing"),
        ("pass 2e", "Only the middle card"),
        ("pas", 'Did you mean "pas'),
        ("7", "means nothing here"),
        ("\x1b[2J", "\\x1b[2J"),
        ("meld " + "5c " * 3000, "used twice"),
    ],
)
def test_a_wrong_line_gets_its_cause_and_changes_nothing(session, line, answer):
    talk, game = table(session)
    board = talk.conversation.view.felt
    assert answer in talk(line)
    assert answer in talk(line)
    assert (game.round.moves, talk.conversation.view.felt) == ((), board)


def test_a_slip_in_the_discard_keeps_the_meld(session):
    talk, game = table(session)
    talk("take")
    assert "not yours to play" in talk("rey de oros")
    talk("2e")
    assert game.round.moves[0] == read_move("meld 5c 6c 7c discard 2e")


def test_take_lists_the_melds_when_there_are_several(session):
    talk, game = table(session, "5c 6c 7o 7e 1o 1e 3o 11e 4b")
    reply = talk("take")
    assert "5, 6 and 7 of copas" in reply
    assert "7s of oros, copas and espadas" in reply
    talk("7 de oros, copas y espadas")
    talk("4b")
    assert game.round.moves[0] == read_move("meld 7o 7c 7e discard 4b")


def test_melds_can_be_laid_one_at_a_time(session):
    talk, game = table(session, "4c 5c 6c 1o 1e 1b 3o 11e 4b")
    for line in ("meld 5 6 7 copas", "meld 1o 1e 1b", "meld 4 copas too", "3"):
        talk(line)
    assert game.round.moves[0] == read_move("meld 1o 1e 1b / 4c 5c 6c 7c discard 3o")


def test_one_card_adds_to_a_meld_and_go_out_lays_the_rest(session):
    setup = {"tables": ("4c 5c 6c / 1o 1e 1b", ""), "mine": "3o 11e 4b"}
    talk, game = table(session, **setup)
    talk("meld 7 copas discard 4b")
    assert game.round.moves[0] == read_move("meld 4c 5c 6c 7c discard 4b")
    talk, game = table(session, **setup | {"mine": "12o 12e 12b"})
    talk("me voy")
    assert game.round.outcome.winner == 0


@pytest.mark.parametrize(
    ("lines", "move"),
    [
        (["obligar a Rosa"], "force 1"),
        (["force it on rosa"], "force 1"),
        (["take", "force 12b"], "meld 5c 6c 7c discard 12b force 1"),
        (["meld 5 6 7 copas discard 12b and force it"], "meld 5c 6c 7c discard 12b force 1"),
        (["take", "12b", "force"], "meld 5c 6c 7c discard 12b force 1"),
        (["take", "12b", "just discard"], "meld 5c 6c 7c discard 12b"),
        (["meld 5 6 7 copas discard 12b"], "meld 5c 6c 7c discard 12b"),
    ],
)
def test_forcing(session, lines, move):
    setup = {"tables": ("", "12o 12c 12e / 7o 7e 7b"), "rules": "mexican-8"}
    talk, game = table(session, "5c 6c 2e 12b 1o 1e 3o 11e", "2o 4e", **setup)
    for line in lines:
        talk(line)
    assert game.round.moves[0] == read_move(move), talk.transcript


def test_giving_with_an_empty_hand_is_refused_in_words(session):
    talk, _ = table(session, "", tables=("1o 1e 1b / 5c 5e 5b / 10c 11c 12c", ""))
    assert "Cards are given only in the cambio" in talk("give")


@pytest.mark.parametrize(("faces", "moves"), [("spanish", 1), ("french", 0)])
def test_the_10_of_clubs_is_the_sota_of_bastos_only_under_spanish_faces(open_session, faces, moves):
    session = open_session(cautions=False, faces=faces)
    talk, game = table(session, mine="5c 6c 2e 10b 1o 1e 3o 11e 4b")
    talk("meld 5 6 7 of cups discard the 10 of clubs")
    assert game.round.moves[:1] == (read_move("meld 5c 6c 7c discard 10b"),) * moves
