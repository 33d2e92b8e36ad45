import json

import pytest
from click.testing import CliRunner

from tutor.cli import conquian


def run(*args):
    return CliRunner().invoke(conquian, args, catch_exceptions=False)


@pytest.mark.parametrize(
    ("args", "kind", "rule"),
    [
        (["6-7-sota"], "run", None),
        (["6o", "7o", "10o"], "run", None),
        (["6, 7 and jack of hearts"], "run", None),
        (["as 2 3"], "run", None),
        (["as as as"], "set", None),
        (["7h 7c 7s 7d"], "set", None),
        (["1 2 3 4 5 6 7 10 11"], "run", None),
        (["1 2 3 4 5 6 7 10 11", "--rules", "american"], None, "too-long"),
        (["7o 7c 7o"], None, "card-twice"),
        (["7 7 7 7 7"], None, "card-twice"),
        (["7o 7c"], None, "too-few"),
        (["6o 7c 10o"], None, "mixed"),
        (["6 7 7"], None, "mixed"),
        (["caballo-rey-as"], None, "ace-low"),
        (["4o 6o 7o"], None, "gap"),
    ],
)
def test_the_answer_and_its_exit_status(args, kind, rule):
    plain, as_json = run("check", *args), run("check", *args, "--json")
    assert plain.exit_code == as_json.exit_code == (1 if rule else 0)
    assert plain.stdout.startswith("No" if rule else "Yes")
    why = plain.stdout.strip()
    assert json.loads(as_json.stdout) == {"legal": not rule, "kind": kind, "rule": rule, "why": why}


@pytest.mark.parametrize(
    ("cards", "english", "spanish"),
    [
        ("6-7-sota", "Yes, if they are all of one suit.", "Sí, si todas son del mismo palo."),
        ("rey rey rey", "Yes, if they are of different suits.", "Sí, si son de palos distintos."),
        ("4 6 7", "No, even if they are all of one suit.", "No, ni aunque todas sean del mismo palo."),
        ("7 7", "No, whatever their suits.", "No, sean del palo que sean."),
    ],
)
def test_with_no_suit_it_says_what_it_assumed(cards, english, spanish):
    assert run("check", cards).stdout.startswith(english)
    assert run("--lang", "es", "check", cards).stdout.startswith(spanish)
    assert run("check", cards, "--lang", "es").stdout.startswith(spanish)


@pytest.mark.parametrize("cards", ["7", "7 7", "7 7 6", "7 7 7 7 7"])
def test_with_no_suit_it_blames_no_suit(cards):
    assert not {"oros", "●"} & set(run("check", cards).stdout.replace("●", " ● ").split())


@pytest.mark.parametrize(
    ("cards", "rules", "shown"),
    [
        ("6, 7 and jack of hearts", "mexican", "6♥ 7♥ J♥"),
        ("6h 7h Jh", "mexican", "6♥ 7♥ J♥"),
        ("6-7-jack", "mexican", "6♦ 7♦ J♦"),
        ("6o 7o 10o", "american", "6● 7● 10●"),
        ("6c 7c Jc", "american", "6Ψ 7Ψ 10Ψ"),
        ("6 7 10", "american", "6● 7● 10●"),
        ("2 3 4", "american", "2♦ 3♦ 4♦"),
    ],
)
def test_it_answers_in_the_faces_that_were_typed(cards, rules, shown):
    assert shown in run("check", cards, "--rules", rules).stdout


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["6-7-8"], "no 8 or 9"),
        (["7h 10h Jh"], "no 8, 9 or 10"),
        (["6o 7h"], "`6o` has a Spanish suit letter and `7h`"),
        ([" , "], "must be cards"),
        (["6o 7o 10o", "--rules", "mexicn"], "Did you mean `mexican`?"),
        (["6o \x1b]0;x\x07"], "`\\x1b]0;x\\x07` is not a card"),
        (["6o \udcff"], "`\\udcff` is not a card"),
    ],
)
def test_what_cannot_be_read_exits_2_with_the_cause(args, cause):
    plain, as_json = run("check", *args), run("check", *args, "--json")
    assert (plain.exit_code, as_json.exit_code, plain.stdout) == (2, 2, "")
    assert cause in plain.stderr
    assert json.loads(as_json.stdout) == {"error": plain.stderr.strip()}
