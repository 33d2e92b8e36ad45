import pytest

from tests.content.steps import do, exercise, most_outs, outs
from tutor.authoring.mining.recipes import RECIPES
from tutor.authoring.mining.themes import THEMES
from tutor.words.catalogue import has_entry


def test_every_theme_is_a_skill_with_a_rule_and_recipes():
    assert set(THEMES) == set(RECIPES)
    assert all(has_entry("en", f"skills.{theme}") for theme in THEMES)


@pytest.mark.parametrize(
    ("theme", "true_of", "false_of"),
    [
        ("sets", lambda: do("take", "3o 3e ...", "3b"), lambda: do("take", "3o 3e 4b 5b ...", "3b")),
        (
            "runs",
            lambda: exercise("is-meld", cards="3c 4c 5b"),
            lambda: exercise("is-meld", cards="3c 3o 4c"),
        ),
        ("seven-sota", lambda: do("take", "7b 11b ...", "10b"), lambda: do("take", "12b 11b ...", "10b")),
        (
            "ace-low",
            lambda: exercise("is-meld", cards="11e 12e 1e"),
            lambda: exercise("is-meld", cards="1e 2e 4e"),
        ),
        ("adding", lambda: do("take", "5e ...", "6e", "2e 3e 4e"), lambda: do("take", "6o 6c ...", "6e")),
        (
            "four-of-a-kind",
            lambda: do("take", "5c ...", "6c", "7o 7c 7e 7b"),
            lambda: do("take", "4c 5c ...", "6c", "7o 7c 7e 7b"),
        ),
        (
            "borrowing",
            lambda: do("borrow", "3o ...", "3e", "3b 4b 5b 6b"),
            lambda: do("borrow", "3o 3c ...", "3e", "3b 4b 5b 6b"),
        ),
        (
            "rearranging",
            lambda: do("take", "...", "7c", "5o 5c 5e 5b", "6o 6c 6e 6b"),
            lambda: do("go-out", "2c 6e", "6o", "10o 10e 10b", "3c 4c 5c 6c"),
        ),
        (
            "best-split",
            lambda: do("most", "2b 3b 4b 5b 6b 5o 1e 11c 12o", "5c"),
            lambda: do("most", "2b 3b 4b 5b ...", "6b"),
        ),
        ("dead-cards", lambda: outs("4e"), lambda: outs("4c")),
        (
            "declining",
            lambda: most_outs("6c 7c", "5e", "2e 3e 4e / 12o 12c 12e 12b"),
            lambda: most_outs("6c 7c 1b", "5e", "2e 3e 4e / 12o 12c 12e"),
        ),
        (
            "holding-back",
            lambda: most_outs("1o 1c 3b 4b 12e", "1e", "6e 7e 10e 11e"),
            lambda: most_outs("1o 1c 3b 4b 12c", "1e", "6e 7e 10e 11e"),
        ),
    ],
)
def test_a_theme_tells_its_positions_from_their_neighbours(theme, true_of, false_of):
    assert THEMES[theme](true_of())
    assert not THEMES[theme](false_of())
