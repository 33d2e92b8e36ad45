import json
import re
import signal
import subprocess
import sys
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from tests.cli.terminal import PATIENCE, PROGRAM, posix_only, terminal
from tutor.cli import conquian
from tutor.engine.rules import Rules
from tutor.words.catalogue import own_section


def run(*args, typed="", **environment):
    return CliRunner().invoke(conquian, args, input=typed, env=environment, prog_name="conquian")


@pytest.mark.parametrize("ending", ["end of input", "interrupt"])
def test_plain_mode_on_a_dumb_terminal_writes_no_escape_and_ends_cleanly(ending):
    with terminal("--plain", "lesson", TERM="dumb") as screen:
        screen.expect("Meld> ")
        screen.type("meld 4 5 6 oros\n")
        screen.expect("meld more> ")
        screen.type("7 bastos\n")
        screen.expect("go on> ")
        if ending == "interrupt":
            screen.process.send_signal(signal.SIGINT)
        else:
            screen.type("\x04")
        assert screen.status() == 0
    assert b"That is your first meld" in screen.raw
    assert screen.raw.endswith(b"Your work is saved.\r\n")
    assert b"\x1b" not in screen.raw


def test_a_lesson_opens_over_the_home_screen_in_ascii_and_greys():
    with terminal("lesson", "sets", "--ascii", NO_COLOR="1", COLORTERM="truecolor") as screen:
        screen.expect("Step 1 of")
        screen.type("\x1b")
        screen.expect("Practice")
        screen.type("q")
        assert screen.status() == 0
    assert screen.raw.replace("Español".encode(), b"").isascii()
    colours = re.findall(rb"[34]8;2;(\d+);(\d+);(\d+)", screen.raw)
    assert colours
    assert all(red == green == blue for red, green, blue in colours)


def test_the_first_frame_of_the_home_screen_loads_nothing_heavy(open_session):
    open_session(welcomed=True).store.close()
    script = """
import sys
from tutor.cli import main
from tutor.tui.app import TutorApp

def report(app):
    heavy = ("pydantic", "numpy", "fsrs", "tutor.content.packs.library", "tutor.content.schema.lesson_file")
    app.exit(message=f"loaded: {[name for name in heavy if name in sys.modules]}.")

TutorApp._start_job = report
main()
"""
    with terminal(program=[sys.executable, "-c", script]) as screen:
        assert screen.status() == 0
    assert b"Practice" in screen.raw
    assert b"loaded: []." in screen.raw


def test_quitting_while_a_job_runs_skips_the_shutdown_that_would_abort_it(open_session):
    open_session(welcomed=True).store.close()
    script = """
import atexit, os, time
from tutor.activities.menus.home import Home
from tutor.cli import main

Home._load = lambda home: (os.write(1, b"loading"), time.sleep(100))
atexit.register(print, "shutting down")
main()
"""
    with terminal(program=[sys.executable, "-c", script]) as screen:
        screen.expect("loading")
        screen.type("q")
        assert screen.status() == 0
    assert b"shutting down" not in screen.raw


@posix_only
@pytest.mark.parametrize(("args", "status"), [(["--plain"], 0), ([], 2)])
def test_a_closed_input_is_an_input_that_has_ended(args, status):
    closing = ["sh", "-c", '"$@" <&-', "sh", *PROGRAM, *args]
    assert subprocess.run(closing, capture_output=True, timeout=PATIENCE).returncode == status


def test_a_dumb_terminal_is_pointed_to_plain_mode():
    with terminal(TERM="dumb") as screen:
        assert screen.status() == 2
    assert b"--plain" in screen.raw


@pytest.mark.parametrize("args", [(), ("lesson",), ("puzzle",), ("play",)])
def test_without_a_terminal_it_points_to_plain_mode_and_deals_nothing(args, open_session):
    result = run(*args)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "--plain" in result.stderr
    session = open_session()
    assert (session.store.games(session.profile.id), session.profile.bookmark) == ([], None)


@pytest.mark.parametrize(
    ("args", "first"),
    [
        (("lesson",), "A run, and the deck. Step 1"),
        (("lesson", "borrowing"), "Borrowing. Step 1"),
        (("lesson", "2"), "The 7 and the ace. Step 1"),
        (("puzzle",), "Puzzle."),
        (("play",), "Round 1 of 5"),
        (("progress",), "Progress."),
    ],
)
def test_each_command_goes_straight_to_its_screen_and_back_leads_home(args, first):
    result = run(*args, "--plain", typed="back\nquit\n")
    there, home = result.stdout.split("> back\n")
    assert result.exit_code == 0
    assert first in there
    assert ") Practice." in home


def test_play_follows_its_options_and_leaves_the_settings_alone(open_session):
    open_session(saved_rules={"La Abuela": Rules(deal=8, cambio=False)}).store.close()
    args = ("--plain", "play", "--rules", "la-abuela", "--players", "3", "--rounds", "2", "--level", "Casual")
    first, same, other = (run(*args, "--seed", seed).stdout for seed in "004")
    assert first == same != other
    session = open_session()
    saved = session.store.games(session.profile.id)[0]
    assert saved.match().rules == Rules(deal=8, cambio=False, players=3, rounds=2)
    assert {player["level"] for player in saved.seating["players"]} == {None, "casual"}
    assert (session.settings.house_rules, session.settings.level) == (Rules(), "club")


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (("lesson", "borowing"), "Did you mean `borrowing`?"),
        (("lesson", "99"), "No lesson has the id or number `99`."),
        (("play", "--rules", "amrican"), "Did you mean `american`?"),
        (("play", "--level", "mastr", "--lang", "es"), "¿Quisiste decir `master`?"),
        (
            ("play", "--players", "9", "--lang", "es"),
            "'--players' no acepta ese valor: 9 queda fuera de 2<=x<=4.",
        ),
        (("play", "--seed", "x", "--lang", "es"), "'x' no es un número entero."),
        (
            ("--lang=es", "rules", "--outpt", "x"),
            "No existe la opción '--outpt'. ¿Quisiste decir '--output'?",
        ),
        (("--lang", "es", "jugar"), "No existe el comando 'jugar'."),
        (("worksheat",), "No such command 'worksheat'. Did you mean 'worksheet'?"),
        (("--lang", "es", "jugar"), "Uso: conquian [OPCIONES] [COMANDO]"),
        (("--lang", "es", "rules", "a (b)", "c"), "Sobran argumentos: a (b) c"),
        (("--lang", "es", "rules", "--output"), "A '--output' le falta su valor"),
        (("--lang", "es", "check"), "Falta el argumento 'CARDS...'."),
        (("--lang", "es", "completion"), "Escoge entre:"),
        (("--lang", "es", "play", "a"), "Usa 'conquian play --help' para ver la ayuda."),
    ],
)
def test_a_wrong_name_gets_its_cause(args, words):
    result = run(*args)
    assert result.exit_code == 2
    assert words in result.stderr


def test_click_still_has_each_message_that_is_translated():
    source = "".join(file.read_text("utf-8") for file in Path(click.__file__).parent.glob("*.py"))
    messages = own_section("en", "cli.click").values()
    assert len(messages) > 10
    assert [message for message in messages if json.dumps(message) not in source] == []


@pytest.mark.parametrize("name", ["", *conquian.commands])
def test_help_is_wholly_spanish_and_each_option_is_in_the_manual(name):
    words = run(*name.split(), "--help", "--lang", "es").stdout
    assert words.startswith("Uso: ")
    assert not re.search(r"Usage|Options|OPTIONS|COMMAND|Commands|Show this|\.help\.", words)
    manual = (Path(__file__).parents[2] / "docs" / "commands.md").read_text("utf-8")
    assert f"conquian {name}" in manual
    assert "--ascii" in words
    params = conquian.commands.get(name, conquian).params
    assert [flag for param in params for flag in param.opts if flag[0] == "-" and flag not in manual] == []


@pytest.mark.parametrize(
    ("shell", "line", "offered"),
    [
        ("bash", "lesson borr", "plain,borrowing\n"),
        ("bash", "play --level m", "plain,master\n"),
        ("bash", "play --rules l", "plain,la-abuela\n"),
        ("zsh", "puz", "plain\npuzzle\nOpen a puzzle near your level.\n"),
        ("fish", "play --rou", "--rounds"),
        ("fish", "play --rou", "The rounds in the match."),
    ],
)
def test_shells_complete_names_with_their_help(open_session, shell, line, offered):
    open_session(saved_rules={"La Abuela": Rules(deal=8)})
    place = line.split()[-1] if shell == "fish" else str(len(line.split()))
    result = run(_CONQUIAN_COMPLETE=f"{shell}_complete", COMP_WORDS=f"conquian {line}", COMP_CWORD=place)
    assert offered in result.stdout
    assert f"_CONQUIAN_COMPLETE={shell}_complete" in run("completion", shell).stdout
