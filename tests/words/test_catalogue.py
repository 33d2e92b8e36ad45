import ast
from pathlib import Path

import pytest
import yaml

import tutor
from tutor.content.languages import CATALOGUES, LANGUAGES
from tutor.engine.card_parser import read_cards
from tutor.engine.errors import ConquianError
from tutor.engine.faults import Fault, Rule
from tutor.engine.rules import Rules
from tutor.words import Voice
from tutor.words.catalogue import (
    area,
    entry,
    has_entry,
    is_complete,
    language_name,
    own_entries,
)
from tutor.words.errors import sentence_key, tell_error
from tutor.words.template import parse

AREAS = sorted({path.stem for path in CATALOGUES.glob("*/*.yaml")})

GRAMMAR = ("cards.contractions.", "cards.before.")


def test_english_comes_first_and_both_it_and_spanish_are_complete():
    assert LANGUAGES[0] == "en"
    assert [(language_name(code), is_complete(code)) for code in ("en", "es")] == [
        ("English", True),
        ("Español", True),
    ]


@pytest.mark.parametrize("name", AREAS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_no_stray_key_lacks_none_if_complete_and_every_template_parses(language, name):
    entries, english = own_entries(language, name), own_entries("en", name).keys()
    assert [key for key in entries if key not in english and not key.startswith(GRAMMAR)] == []
    if is_complete(language):
        assert english - entries.keys() == set()
    assert [key for key, text in entries.items() if not parse(text)] == []


@pytest.mark.parametrize("name", AREAS)
def test_no_key_is_given_twice(name):
    def check(node):
        if isinstance(node, yaml.MappingNode):
            keys = [key.value for key, _ in node.value]
            assert [key for key in keys if keys.count(key) > 1] == []
            for _, child in node.value:
                check(child)

    for file in CATALOGUES.glob(f"*/{name}.yaml"):
        check(yaml.compose(file.read_text("utf-8"), getattr(yaml, "CBaseLoader", yaml.BaseLoader)))


def strings(node):
    if isinstance(node, ast.IfExp):
        return strings(node.body) + strings(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def problems():
    """Each problem that the source raises, with the names of its facts where they are written out."""
    own = {"ConquianError", "UnreadableError", "ImpossibleError", "TeachingError", "StoreError"}
    for path in Path(tutor.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Assign) and getattr(node.targets[0], "id", "") == "problem":
                yield from ((problem, []) for problem in strings(node.value))
            elif isinstance(node, ast.Call):
                name = getattr(node.func, "id", getattr(node.func, "attr", ""))
                facts = ["word", "known", "near"] if name == "unknown" else [k.arg for k in node.keywords]
                if name in {*own, "unknown", "_refusal", "_note", "fault_of"}:
                    found = next(filter(None, map(strings, node.args)), [])
                    yield from ((problem, None if None in facts else facts) for problem in found)


def test_every_problem_has_a_sentence_that_its_facts_fill():
    # `unknown("", ...)` only looks up the nearest word, and is never raised.
    found = [(problem, facts) for problem, facts in problems() if problem]
    assert {"not-a-card", "no-cambio", "alias", "unknown-key", "store.newer"} <= {
        problem for problem, _ in found
    }
    cards = read_cards("10o 11o")
    samples = {"cards": cards, "card": cards[0], "fault": Fault(Rule.TOO_FEW, cards), "rules": Rules()}
    for problem, facts in found:
        for language in LANGUAGES:
            key = sentence_key(problem)
            assert key in area(language, key.partition(".")[0])
            # The validator gives a duplicate id its facts once it knows the place.
            if facts is not None and (facts or problem != "duplicate-id"):
                error = ConquianError(problem, **{name: samples.get(name, "x") for name in facts})
                assert tell_error(Voice(language), error)


def test_a_users_text_in_an_error_stays_text():
    error = ConquianError("unknown-key", word="<the 7o> [b]\x1b")
    assert str(tell_error(Voice(), error)) == "Unknown key `<the 7o> [b]\\x1b`."


def test_a_language_with_no_files_is_english_in_all_but_name():
    assert list(area("zz", "reference").items()) == list(area("en", "reference").items())
    assert (entry("zz", "ask.yes"), has_entry("zz", "ask.yes"), has_entry("zz", "ask.maybe")) == (
        "Yes",
        True,
        False,
    )
    assert (language_name("zz"), is_complete("zz")) == ("zz", False)


def test_a_sentence_that_a_language_has_opens_no_english_file():
    own_entries.cache_clear()
    assert entry("es", "ask.yes") == "Sí"
    assert own_entries.cache_info().currsize == 1
