import pytest

from tests.engine.setups import position, refused, texts
from tutor.engine.card_parser import Letters, read_cards
from tutor.engine.cards import PACK, write_cards
from tutor.engine.notation import position_letters, read_move, read_position, write_position

HAND = "1o 2o 4o 5o 1c 2c 4c 5c 12b"


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("", ""),
        ("6O,7o-10O", "6o 7o 10o"),
        ("6o, 7o and 10o y 11o", "6o 7o 10o 11o"),
        ("Ao So Jb Ce Qb Ro Ke", "1o 10o 10b 11e 11b 12o 12e"),
        ("as ace sota jack de oros", "1o 1o 10o 10o"),
        ("caballo queen rey KING of Espadas", "11e 11e 12e 12e"),
        ("6-7-sota de oros", "6o 7o 10o"),
        ("6, 7 and jack of hearts", "6c 7c 10c"),
        ("rey de bastos", "12b"),
        ("2 de oro, 3 y 4 de copa, 5 espada, 6 basto", "2o 3c 4c 5e 6b"),
        ("2 coins 3 cups 4 swords 5 batons", "2o 3c 4e 5b"),
        ("2 diamond 3 hearts 4 spade 5 clubs", "2o 3c 4e 5b"),
        ("2 de diamantes 3 de corazón 4 de picas 5 de TRÉBOLES", "2o 3c 4e 5b"),
        ("2♦ 3♥\ufe0f 4♠ K♣", "2o 3c 4e 12b"),
        ("2● 3Ψ 4† 12¶", "2o 3c 4e 12b"),
        ("7 de oros, copas y bastos", "7o 7c 7b"),
        ("6h 7h Jh", "6c 7c 10c"),
        ("7c", "7c"),
        ("Jc Qc Kc", "10c 11c 12c"),
        ("7c 7o", "7c 7o"),
        ("7c 7d", "7b 7o"),
        ("7h 7c", "7c 7b"),
        ("7c 7s", "7b 7e"),
        ("as de copas", "1c"),
        ("as 2 3 of hearts", "1c 2c 3c"),
        ("as 2s 3s", "1e 2e 3e"),
        ("Ac Ah As", "1b 1c 1e"),
        ("2c as", "2b 1e"),
        ("2 of hearts, as", "2c 1e"),
    ],
)
def test_cards_as_people_type_them(typed, cards):
    assert write_cards(read_cards(typed)) == cards


def test_every_card_reads_back():
    assert read_cards(write_cards(PACK)) == PACK


def test_a_lone_c_is_clubs_only_while_french_faces_are_shown():
    typing = Letters(faces="french")
    assert write_cards(read_cards("7c", typing)) == "7b"
    assert write_cards(read_cards("7c 7o", typing)) == "7c 7o"
    assert write_cards(position("1c 2c 3c 4c 5c 6c 7c Jc Qc Kc", rules="american").hand[:1]) == "1c"


@pytest.mark.parametrize(
    ("typed", "problem", "quoted"),
    [
        ("8o", "no-such-card", ["8o"]),
        ("9h", "no-such-card", ["9h"]),
        ("13b", "no-such-card", ["13b"]),
        ("7 8 de oros", "no-such-card", ["8 oros"]),
        ("10h", "no-french-ten", ["10h"]),
        ("10c 7h", "no-french-ten", ["10c"]),
        ("10 of hearts", "no-french-ten", ["10 hearts"]),
        ("6o 7c 7h", "mixed-letters", ["6o", "7h"]),
        ("as 2o", "mixed-letters", ["2o", "as"]),
        ("6 7o", "rank-without-suit", ["6"]),
        ("as", "rank-without-suit", ["as"]),
        ("oros", "suit-without-rank", ["oros"]),
        ("6o joker", "not-a-card", ["joker"]),
        ("\x1b[2j", "not-a-card", ["\\x1b[2j"]),
    ],
)
def test_unreadable_cards(typed, problem, quoted):
    with refused(problem) as caught:
        read_cards(typed)
    assert list(caught.value.facts.values()) == quoted


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        (" PASS ", "pass"),
        ("force", "force 1"),
        ("force 2", "force 2"),
        ("give 3b", "give 3b"),
        ("Give rey de bastos", "give 12b"),
        ("meld 6o 5o 4o/1c 1e 1b discard 2e", "meld 4o 5o 6o / 1c 1e 1b discard 2e"),
        ("meld 4o 5o 6o / 1c 1e 1b / 3b 4b 5b 6b", "meld 4o 5o 6o / 1c 1e 1b / 3b 4b 5b 6b"),
        ("meld 4-5-6 de oros discard 2e force", "meld 4o 5o 6o discard 2e force 1"),
        ("meld 4c 5c 6c discard as force 2", "meld 4b 5b 6b discard 1e force 2"),
    ],
)
def test_moves(typed, written):
    assert str(read_move(typed)) == written


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        *(
            (text, "not-a-move")
            for text in ("", "pass 3o", "discard 2e", "meld", "meld 4o 5o 6o /", "force x")
        ),
        ("meld 4o 5o 6o force 1", "force-needs-discard"),
        ("meld 4o 5o 6o discard", "not-one-card"),
        ("meld 4o 5o 6o discard 2e 3e", "not-one-card"),
        ("give 2e 3e", "not-one-card"),
        ("meld 4o 5o 6o discard 2h", "mixed-letters"),
    ],
)
def test_unreadable_moves(typed, problem):
    with refused(problem):
        read_move(typed)


def test_one_french_letter_anywhere_makes_c_clubs_in_the_position_and_its_moves():
    mapping = {"hand": "1c 2c 3c 4c 5c 6c 7c Jc Qc", "opponents": [{"passed": "2h"}]}
    assert write_cards(read_position(mapping).hand[:1]) == "1b"
    assert str(read_move("give 2c", position_letters(mapping))) == "give 2b"
    assert str(read_move("give as", position_letters(mapping))) == "give 1e"
    assert str(read_move("give 2c", position_letters({"hand": HAND}))) == "give 2c"
    with refused("mixed-letters"):
        read_move("give 2o", position_letters(mapping))


def test_a_lone_as_in_a_position_is_the_ace_of_spades():
    seen = read_position({"hand": "2c 3c 4c 5c 6c 7c Jc Qc Kc", "middle": "as"})
    assert (str(seen.middle), str(seen.hand[0])) == ("1e", "2b")
    first = read_position({"hand": "as", "melds": "2c 3c 4c 5c 6c 7c Jc Qc"})
    assert (str(first.hand[0]), str(first.melds[0][0])) == ("1e", "2b")


def test_only_the_hand_is_required():
    seen = read_position({"hand": HAND})
    assert (seen.middle, seen.source, seen.by, seen.stock, seen.rules.deal) == (None, "turned", 0, 22, 9)
    assert [other.melds for other in seen.opponents] == [()]
    assert (
        read_position({"hand": HAND} | dict.fromkeys(["rules", "middle", "dead", "stock", "by"], "")) == seen
    )


def test_a_card_list_is_a_string_or_a_list_of_strings():
    assert position(HAND.split(), ["6o"]) == position(HAND, "6o")
    for melds in (["1o 2o 3o", "5c 5e 5b"], [["1o", "2o", "3o"], ["5c 5e", "5b"]], "1o 2o 3o / 5c 5e 5b"):
        assert texts(position("1c 2c 4c", melds=melds).melds) == {"1o 2o 3o", "5c 5e 5b"}


def test_the_defaults_of_by_and_stock():
    seen = position(HAND, "6o", rules={"players": 3}, source="discarded", dead="7o 7c")
    assert (seen.by, seen.stock, len(seen.opponents)) == (2, 10, 2)
    assert position(HAND, "6o", rules={"players": 3}, source="passed", by=1).by == 1


@pytest.mark.parametrize(
    "more",
    [
        {
            "received": "7b",
            "passed": "1o 1o",
            "discarded": "6o",
            "opponents": [{"passed": "2o", "discarded": "6o"}],
        },
        {"stock": 0},
        {"stock": 21},
        {"source": "discarded"},
        {"source": "passed", "middle": None},
        {"received": "1o", "rules": {"cambio": False}},
        {"opponents": [{"melds": ["1e 2e 3e 4e 5e 6e 7e 10e 11e"]}]},
        {"opponents": [{"melds": ["1e 2e 3e"], "holds": "1b 2b 3b 4b 5b 6b"}]},
        {"source": "cambio", "middle": None},
    ],
)
def test_how_play_got_there_is_not_checked(more):
    seen = read_position({"hand": HAND, "middle": "6o"} | more)
    assert read_position(write_position(seen)) == seen


@pytest.mark.parametrize(
    ("more", "problem"),
    [
        ({"hand": HAND.replace("2o", "1o")}, "two-places"),
        ({"middle": "1o"}, "two-places"),
        ({"dead": "6o"}, "two-places"),
        ({"dead": "7e", "opponents": [{"holds": "7e"}]}, "two-places"),
        ({"opponents": [{"melds": ["1o 1e 1b"]}]}, "two-places"),
        ({"hand": "1c 2c 4c 5c 7c 12b", "melds": ["11o 12o 1o"]}, "bad-meld"),
        ({"opponents": [{"melds": ["1e 2e"]}]}, "bad-meld"),
        ({"rules": {"longest_run": 8}, "opponents": [{"melds": "1e 2e 3e 4e 5e 6e 7e 10e 11e"}]}, "bad-meld"),
        ({"hand": ""}, "wrong-count"),
        ({"rules": "american"}, "wrong-count"),
        ({"opponents": [{"melds": ["1e 2e 3e 4e 5e", "6e 7e 10e 11e 12e"]}]}, "shows-too-many"),
        ({"stock": 22}, "stock-too-big"),
        ({"stock": 21, "dead": "7e"}, "stock-too-big"),
        ({"rules": {"players": 3}, "dead": write_cards(PACK[20:33])}, "too-many-dead"),
        ({"source": "cambio"}, "cambio-in-play"),
        ({"source": "cambio", "middle": None, "rules": {"cambio": False}}, "no-cambio"),
        ({"source": "forced"}, "forced-without-forcing"),
        ({"source": "forced", "rules": {"forcing": True}}, "forced-without-fit"),
        ({"source": "turned", "by": 1}, "by-nobody"),
        ({"source": "passed", "by": 2}, "not-in-range"),
        ({"opponents": [{}, {}]}, "too-many-opponents"),
        ({"hand": None}, "missing-key"),
        ({"midle": "7o"}, "unknown-key"),
        ({"middle": "6o 7o"}, "not-one-card"),
        ({"dead": "7h"}, "mixed-letters"),
        ({"dead": {"7e": 1}}, "not-cards"),
        ({"rules": False}, "unknown-word"),
        ({"source": 0}, "unknown-word"),
        ({"opponents": [False]}, "not-a-mapping"),
        ({"stock": 10**5000}, "not-in-range"),
    ],
    ids=lambda value: value if isinstance(value, str) else "-".join(value),
)
def test_impossible_and_unreadable_positions(more, problem):
    with refused(problem):
        read_position({"hand": HAND, "middle": "6o"} | more)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("6-7-sota de monedas", "6o 7o 10o"),
        ("5 de moneda, copas y garrotes", "5o 5c 5b"),
        ("page, knight and king of gold", "10o 11o 12o"),
        ("ace of goblets, sticks and swords", "1c 1b 1e"),
        ("diez once doce de bastones", "10b 11b 12b"),
        ("joto, cuina y rey de cocos", "10o 11o 12o"),
        ("dama de rombos", "11o"),
    ],
)
def test_everyday_names_of_suits_and_ranks_are_read_in_cards_moves_and_positions(typed, meant):
    assert read_cards(typed) == read_cards(meant)
    assert read_move(f"meld {typed} discard 2e") == read_move(f"meld {meant} discard 2e")
    hand = "2o 3o 4o 2c 3c 4c 2e 3e 4e"
    assert read_position({"hand": hand, "dead": typed}).dead == read_cards(meant)
