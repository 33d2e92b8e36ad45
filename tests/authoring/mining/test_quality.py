from tests.content.steps import do
from tutor.authoring.mining.quality import is_sound, melds_too_much

# Melding four aces and the 5 leaves only the pair to discard from.
GREEDY = ("1o 12o 1e 5e 1b 12b", "1c", "2e 3e 4e")


def test_the_most_cards_are_not_asked_for_where_the_coach_would_warn_of_them():
    assert melds_too_much(do("most", *GREEDY))
    assert not is_sound(do("most", *GREEDY))
    assert is_sound(do("take", *GREEDY))


def test_the_most_cards_are_asked_for_where_that_is_a_good_move():
    assert is_sound(do("most", "4e 5e 6e 7e 7o 7c 3o 2c 6b", "3e"))
