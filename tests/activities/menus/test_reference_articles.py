import re

import pytest

from tutor.activities.menus.reference import articles
from tutor.content.languages import LANGUAGES
from tutor.engine.rules import PRESETS, Rules
from tutor.words import Voice
from tutor.words.catalogue import area

HOUSE = [
    Rules(deal=8, players=3, longest_run=9, rounds=7, stake=25, double_after_draw=True, cambio=False),
    Rules(deal=10, players=3, longest_run=9, rounds=3, stake=1, forcing=True),
]
# Figures that hold at every table: the pack, the ranks, the least run, dates and the steps' own numbers.
CONSTANTS = re.compile(
    r"\b(40|52|1857|1860s?)\b|^\d+\.|6-7-|8, 9 (or|ni) 10|8 (or|ni) 9|8s, 9s and 10s"
    r"|\b(the|el) 7\b|\b3 (to|a)\b|(ace to|as al) 10",
    re.MULTILINE,
)


def help_for(rules, language):
    """Each article's text without its cards, by its key."""
    voice = Voice(language, rules)
    keys = {
        (key.split(".")[1], voice.plain(key)): key.split(".", 1)[1].removesuffix(".title")
        for key in area(language, "reference")
        if key.endswith(".title")
    }
    return {
        keys[section, str(title)]: "".join(span.text for span in text.spans if span.role != "chip")
        for section, title, text, _ in articles(voice)
    }


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("rules", [*PRESETS.values(), *HOUSE], ids=[*PRESETS, "house-8", "house-10"])
def test_help_states_this_tables_numbers_and_no_others(rules, language):
    deal, goal = rules.deal, rules.deal + 1
    expected = {
        "game.steps": [deal, goal],
        "game.table": [deal, goal, rules.players, rules.longest_run, rules.rounds, rules.stake],
        "questions.count": [goal, deal],
        "questions.length": [rules.rounds],
        "rules.melds": [rules.longest_run],
        "rules.deal": [rules.players, deal, 40 - rules.players * deal],
        "rules.out": [goal],
        "rules.empty": [deal],
        "rules.match": [rules.rounds, rules.stake] if rules.stake else [rules.rounds],
        "glossary.go-out": [goal],
    }
    texts = help_for(rules, language)
    del texts["game.others"]
    stated = {key: list(map(int, re.findall(r"\d+", CONSTANTS.sub("", text)))) for key, text in texts.items()}
    assert {key: numbers for key, numbers in stated.items() if numbers} == expected
    assert not re.search(r"\b(eight|ten|eleven|ocho|diez|once) (cards|cartas)", " ".join(texts.values()))


@pytest.mark.parametrize(
    ("language", "forcing", "cambio"), [("en", "forc", "Give one"), ("es", "oblig", "Dale una")]
)
def test_the_steps_teach_forcing_and_the_cambio_only_where_they_are_played(language, forcing, cambio):
    for rules in [*PRESETS.values(), *HOUSE]:
        texts = help_for(rules, language)
        assert {forcing in texts[key] for key in ("game.steps", "questions.lay-off", "rules.out")} == {
            rules.forcing
        }
        assert (cambio in texts["game.steps"]) == rules.cambio


def test_other_tables_numbers_stand_under_their_own_names():
    american, eight = help_for(PRESETS["mexican"], "en")["game.others"].split("\n\n")
    assert american.startswith("American: 10 cards, 11 to win")
    assert eight.startswith("Mexican, 8 cards: 8 cards, 9 to win")
