import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from click.testing import CliRunner

from tutor.cli import conquian
from tutor.coach.advice import assess
from tutor.engine.match import Match
from tutor.engine.moves import Pass
from tutor.engine.notation import read_move, read_position, write_position
from tutor.engine.rules import read_rules

SPLIT = {"hand": "2b 3b 4b 5b 6b 5o 1e 11c 12o", "middle": "5c"}
NEARLY = {"hand": "12o 12b", "melds": ["1e 2e 3e 4e", "2c 3c 4c"]}
FRENCH = {"rules": "american", "hand": "2c 3c 4c 5d 5s As Qh", "melds": ["2h 3h 4h"], "middle": "5h"}
RULE_KEYS = ["takes", "goes_out", "forces", "outs"]
PROGRAM = "from tutor.cli import main; main()"


def run(*args, input=None):
    return CliRunner().invoke(conquian, ["analyze", *args], input=input, catch_exceptions=False)


def stream(lines, *args):
    raw = [line if isinstance(line, bytes) else json.dumps(line).encode() for line in lines]
    result = run("--json", *args, "-", input=b"\n".join(raw))
    assert (result.exit_code, result.stderr, result.stdout.isascii()) == (0, "", True)
    answers = [json.loads(line, parse_constant=pytest.fail) for line in result.stdout.splitlines()]
    assert len(answers) == len(lines)
    return answers


def ask(position, *args, **more):
    return stream([position | more], *args)[0]


def test_the_keys():
    answer = ask(SPLIT, move="pass")
    assert list(answer) == [*RULE_KEYS, "verdict", "best", "why", "moves", "rival", "decided_by"]
    assert list(answer["verdict"]) == ["legal", "wins", "rule", "why"]
    assert answer["takes"] == [["5o", "5c", "5b"], ["5o", "5c", "2b", "3b", "4b", "5b"]]
    assert answer["best"] == answer["moves"][0]["move"]
    assert len(answer["moves"]) == 1 + 7 + 4
    assert ask(SPLIT, "--rules-only") == {key: answer[key] for key in RULE_KEYS}


def test_with_no_middle_card_there_is_nothing_to_decide():
    answer = ask(NEARLY)
    assert "nothing to decide" in answer.pop("why")
    assert answer == {
        "takes": [],
        "goes_out": False,
        "forces": [],
        "outs": ["12c", "12e"],
        "best": None,
        "moves": [],
        "rival": None,
        "decided_by": None,
    }


def test_in_the_cambio_the_moves_are_gifts():
    answer = ask(SPLIT, middle=None, source="cambio", move="pass")
    assert {move["move"] for move in answer["moves"]} == {f"give {card}" for card in SPLIT["hand"].split()}
    assert answer["verdict"]["rule"] == "wrong-phase"
    assert "cambio" in answer["verdict"]["why"]


@pytest.mark.parametrize(
    ("middle", "move", "ruling"),
    [
        ("12c", "meld 12o 12c 12b", (True, True, None)),
        ("12c", "pass", (True, False, None)),
        ("5c", "meld 2c 3c 4c 5c discard 12o", (True, False, None)),
        ("5c", "meld 2c 3c 4c 5c", (False, False, "must-discard")),
        ("5c", "force", (False, False, "no-forcing")),
    ],
)
def test_a_verdict(middle, move, ruling):
    answer = ask(NEARLY, "--rules-only", middle=middle, move=move)
    assert tuple(answer["verdict"].values())[:3] == ruling
    assert answer["goes_out"] == (middle == "12c")


def test_discarding_the_last_card_is_legal_and_one_short():
    verdict = ask(NEARLY, hand="6c 12b", middle="5c", move="meld 2c 3c 4c 5c 6c discard 12b")["verdict"]
    assert (verdict["legal"], verdict["wins"], verdict["rule"]) == (True, False, "one-short")


def test_forces_are_numbers_and_none_when_i_am_forced():
    table = NEARLY | {"rules": {"players": 3, "forcing": True}, "middle": "5c"}
    table["opponents"] = [{"melds": ["6c 7c 10c"]}, {"melds": ["5o 5e 5b"]}]
    assert ask(table, "--rules-only")["forces"] == [1, 2]
    assert ask(table, "--rules-only", source="forced")["forces"] == []


def test_french_letters_are_read_in_the_move_and_never_written_as_json():
    answer = ask(FRENCH, move="meld 5d 5h 5s / 2c 3c 4c discard as")
    assert answer["verdict"]["legal"]
    assert answer["takes"][0] == ["2c", "3c", "4c", "5c"]
    assert "hearts" in answer["why"]


def test_the_language_changes_only_the_sentences():
    english, spanish = ask(SPLIT), ask(SPLIT, "--lang", "es")
    assert [key for key in english if english[key] != spanish[key]] == ["why"]


def test_a_program_can_play_a_round_against_the_coach():
    game = Match.start(read_rules({"preset": "mexican-8", "players": 3}), Random(3)).round
    while not game.outcome:
        answer = ask(write_position(game.position()))
        moves = {read_move(move["move"]) for move in answer["moves"]}
        assert len(moves) == len(answer["moves"]) == len(game.legal_moves())
        assert all(map(game.position().is_legal, moves))
        game = game.play(read_move(answer["best"]))


@pytest.mark.parametrize(
    "more",
    [
        {"stock": 0},
        {"hand": "", "melds": ["1o 2o 3o 4o 5o 6o 7o 10o 11o 12o"], "rules": {"deal": 10}},
        {"opponents": [{"holds": "1o 2o 3o 4o 6o 7o 10o 11o 1c", "passed": "2b 2b 1o", "discarded": "5c"}]},
        {"dead": "1o 2o 3o 4o 6o 7o 10o 11o 1c 2c 3c 4c 6c 7c 10c 12c 2e 3e 4e 5e 6e", "received": "1o"},
    ],
)
def test_the_coach_answers_positions_that_play_would_never_reach(more):
    assert read_position(SPLIT | more).is_legal(read_move(ask(SPLIT | more)["best"]))


BAD_LINES = [
    (b"", "empty"),
    (b" \r", "empty"),
    (b'{"hand": ', "not JSON"),
    (b"[1, 2]", "mapping"),
    (b"null", "mapping"),
    (b"NaN", "mapping"),
    (b"\x81\xff", "UTF-8"),
    (b'{"hand": "\xc3("}', "not a card"),
    (b"\x00\x1b[2J", "not JSON"),
    # From 3.14 Python's parser may go this deep, and then finds the brackets unclosed.
    (b"[" * 50_000, "nested" if sys.version_info < (3, 14) else ("nested", "not JSON")),
    (b" " * 250_000 + b"{}", "longer than"),
    (b'{"\\u001b": 1, "\\u001b": 2}', "`\\x1b` is given twice"),
    (json.dumps(SPLIT).encode()[:-1] + b', "stock": ' + b"9" * 5000 + b"}", "stock: `999"),
    (json.dumps(SPLIT).encode()[:-1] + b', "move": ' + b"[" * 400 + b"]" * 400 + b"}", "not a move"),
    ({}, "`hand` is missing"),
    (SPLIT | {"stock": float("inf")}, "whole number"),
    (SPLIT | {"stock": True}, "`true`"),
    (SPLIT | {"hand": 7.5}, "hand: This must be cards"),
    (SPLIT | {"hand": "\ud800"}, "`\\ud800`"),
    (SPLIT | {"\x1b[2J": 1}, "Unknown key `\\x1b[2J`"),
    (SPLIT | {"rules": "\x9b\u202e"}, "`\\x9b\\u202e`"),
    (SPLIT | {"move": "pass\n\x07"}, "move: `pass \\x07`"),
    (SPLIT | {"move": "give 2h"}, "French"),
    (SPLIT | {"middle": "5o"}, "two places"),
    (SPLIT | {"opponents": [{"melds": "1o 2o"}]}, "opponents[0].melds: "),
]


def test_a_bad_line_gets_an_error_alone_and_never_stops_the_stream():
    answers = stream([line for bad, _ in BAD_LINES for line in (bad, SPLIT)], "--rules-only")
    assert all(list(answer) == RULE_KEYS for answer in answers[1::2])
    for (_, cause), answer in zip(BAD_LINES, answers[::2], strict=True):
        assert list(answer) == ["error"]
        assert any(words in answer["error"] for words in ([cause] if isinstance(cause, str) else cause))
        assert answer["error"].isprintable()


def test_a_byte_order_mark_and_windows_line_endings():
    line = json.dumps(SPLIT).encode()
    assert stream([b"\xef\xbb\xbf" + line + b"\r", line]) == [ask(SPLIT)] * 2


def test_each_line_is_answered_before_the_next_is_sent_and_alike_in_every_process():
    command = [sys.executable, "-c", PROGRAM, "analyze", "--json", "--level", "club", "--seed", "7", "-"]
    env = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, env=env, **pipes) as coach, ThreadPoolExecutor(1) as reader:
        try:
            for line in (SPLIT, {"hand": 1}, FRENCH, SPLIT):
                coach.stdin.write(json.dumps(line).encode() + b"\n")
                coach.stdin.flush()
                answer = reader.submit(coach.stdout.readline).result(timeout=60)
                assert json.loads(answer) == ask(line, "--level", "club", "--seed", "7")
        finally:
            coach.stdin.close()
    assert coach.returncode == 0


def test_rules_only_loads_no_heavy_library():
    spy = "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr)); "
    command = [sys.executable, "-c", spy + PROGRAM, "analyze", "--json", "--rules-only", "-"]
    done = subprocess.run(command, input=json.dumps(SPLIT | {"move": "pass"}), capture_output=True, text=True)
    assert json.loads(done.stdout)["verdict"]["legal"]
    assert set(done.stderr.split()) & {"click", "numpy", "pydantic", "textual"} == {"click"}


@pytest.fixture
def file(tmp_path):
    def write(content):
        path = tmp_path / "position.yaml"
        path.write_text(content if isinstance(content, str) else json.dumps(content, indent="\t"), "utf-8")
        return str(path)

    return write


def test_a_file_gets_the_same_json_as_a_line(file):
    for content in (SPLIT, "hand: 2b 3b 4b 5b 6b 5o 1e 11c 12o\nmiddle: 5c\nrules:\n"):
        assert json.loads(run("--json", file(content)).stdout) == ask(SPLIT)


def test_a_person_reads_moves_in_the_positions_own_letters(file):
    report = run(file(FRENCH | {"source": "forced"})).stdout
    assert "The 5 of hearts was forced on you." in report
    assert "in 4 ways:\n  5♦ 5♥ 5♠ / 2♣ 3♣ 4♣\n" in report
    assert ask(FRENCH, source="forced", move=report.split("`")[1])["verdict"]["legal"]


def test_only_the_winning_table_is_listed_as_a_way_to_go_out(file):
    report = run(file(NEARLY | {"hand": "6c 7c", "middle": "5c"}), "--lang", "es", "--rules-only").stdout
    assert "Te puedes ir con la carta del centro, el 5 de copas:\n  2Ψ 3Ψ 4Ψ 5Ψ 6Ψ 7Ψ\nCon tu" in report


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("hand: 1o 2o\n", ":1:7: Hand and melds make 2 cards"),
        ("hand: 1o\nmidle: 2o\n", ":2:1: Unknown key `midle`. Did you mean `middle`?"),
        ("hand: 1o\ndead: \x1b\n", ":2:7: Control character U+001B"),
        ("", ":1:1: The file is empty"),
    ],
)
def test_a_bad_file_exits_2_with_its_place(file, content, message):
    plain, as_json = run(file(content)), run("--json", file(content))
    assert (plain.exit_code, as_json.exit_code, plain.stdout) == (2, 2, "")
    assert plain.stderr.startswith(file(content) + message)
    assert json.loads(as_json.stdout) == {"error": plain.stderr.strip()}


def test_a_missing_file_is_named_without_its_control_characters(tmp_path):
    # Of the control characters, Windows allows this one in a name.
    assert "no\\x9bsuch:1:1: There is no such file." in run(str(tmp_path / "no\x9bsuch")).stderr


def test_a_piped_file_that_is_too_big_is_refused_and_not_cut_short():
    assert "larger than 1 MB" in run("-", input=json.dumps(SPLIT) + "\n" * 1_000_000 + "dead: 5c").stderr


def test_deep_adds_the_idea_and_the_grade_of_a_legal_move(few_playouts):
    position = {"hand": "4o 5o 12b 12c", "melds": "1c 2c 3c 4c 5c", "middle": "6o", "stock": 8}
    lines = [
        position,
        {**position, "move": "pass"},
        {**position, "move": "force"},
        {**position, "middle": None},
    ]
    asked = "\n".join(json.dumps({key: value for key, value in line.items() if value}) for line in lines)
    deep, quick = (
        list(
            map(
                json.loads,
                CliRunner()
                .invoke(conquian, ["analyze", "--json", *flags, "-"], input=asked)
                .output.splitlines(),
            )
        )
        for flags in (["--deep"], [])
    )
    assert [set(one) - set(other) for one, other in zip(deep, quick, strict=True)] == [
        {"idea"},
        {"idea", "grade"},
        {"idea"},
        {"idea"},
    ]
    graded = assess(read_position(position), Pass())
    assert deep[0]["best"] == deep[0]["moves"][0]["move"] == str(graded.best.move)
    assert list(deep[1]["grade"]) == ["mark", "points", "loss", "idea", "why"]
    assert (deep[1]["grade"]["mark"], deep[1]["grade"]["loss"]) == (graded.mark, round(graded.loss, 1))
    assert (deep[3]["best"], deep[3]["idea"]) == (None, None)
