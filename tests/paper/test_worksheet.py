"""`conquian worksheet`."""

import re
from dataclasses import replace

import pytest
from click.testing import CliRunner

from tests.authoring.files import TAKE, lesson, write
from tests.support import library
from tutor.cli import conquian
from tutor.content.exercises.kinds.registry import KINDS
from tutor.content.packs import loader
from tutor.content.packs.library import Library
from tutor.engine.cards import PACK
from tutor.engine.rules import PRESETS
from tutor.learner.settings import Settings
from tutor.learner.storage.served_packs import keep_served
from tutor.paper.page import page_html
from tutor.paper.problems import without_keys, worksheet_of
from tutor.words import Text, Voice
from tutor.words.card_names import CardNames


@pytest.fixture(autouse=True)
def small_course(monkeypatch):
    runs = library().by_difficulty["runs"]
    monkeypatch.setattr(loader, "built_in_library", lambda: Library(library().lessons[:7], list(runs)))


def run(*words):
    return CliRunner().invoke(conquian, ["worksheet", *map(str, words)])


@pytest.mark.parametrize(("language", "rules"), [("en", "mexican"), ("es", "american")])
def test_every_kind_and_goal_prints_with_an_answer_and_a_reason(language, rules):
    samples = {(entry.item.ask, entry.item.goal): entry for entry in reversed(library().puzzles)}
    assert {ask for ask, _ in samples} == set(KINDS)
    sheet = worksheet_of(Text.of("All"), list(samples.values()), Voice(language, PRESETS[rules]))
    assert (len(sheet.questions), sheet.left_out) == (len(samples), [])
    assert all(problem.answers and problem.why for problem in sheet.questions)
    assert not re.search(r'src=|url\(|href="[^#]|<script', page_html(sheet))


def test_a_pack_is_printed_by_its_rules_and_its_text_stays_text(tmp_path):
    write(tmp_path / "p" / "pack.yaml", "title: <<img src=x> & co\nrules: american")
    write(
        tmp_path / "p" / "a.yaml",
        lesson(TAKE + 'say: "<<script>\\n\\n<b: <<script>>"\nafter: Secret.', "ask: play\nthen: club"),
    )
    write(tmp_path / "p" / "b.yaml", "steps: [")
    result = run("pack", tmp_path / "p", "--output", tmp_path / "out.html")
    questions, key = (tmp_path / "out.html").read_text("utf-8").split('<article class="key">')
    assert "<h1>&lt;img src=x&gt; &amp; co</h1>" in questions
    assert "<script" not in questions
    assert questions.count('class="card"') == 11
    assert ("Secret." in questions, "Secret." in key, "Discard any card." in key) == (False, True, True)
    for told in (key, result.stderr):
        assert "mine/s2 is a round to play on the screen." in told
        assert "The file b.yaml has a fault" in told


def test_each_card_is_named_and_drawn_from_its_own_steps_deck(tmp_path):
    page = run("lesson", write(tmp_path / "a.yaml", lesson(TAKE, TAKE + "rules: {deck: french}"))).stdout
    ids = re.findall(r' id="(.+?)"', page)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'href="#(.+?)"', page)) <= set(ids)
    cards = re.findall(r'class="card" role="img" aria-label="(.+?)"><use href="#(\w+)-card-(\w+)"', page)
    assert {deck for _, deck, _ in cards} == {"spanish", "french"}
    by_code = {str(card): card for card in PACK}
    assert all(name == CardNames("en", deck).name(by_code[code]) for name, deck, code in cards)


def test_a_theme_has_a_count_and_comes_out_the_same_each_time():
    first, second = (run("theme", name, "--count", 3, "--lang", "es").stdout for name in ("runs", "Corridas"))
    assert (first.count('class="problem"'), first) == (3, second)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("theme rusn", "Did you mean `runs`?"),
        ("pack gone", "no folder, zip or installed pack"),
        ("lesson setz", "Did you mean `sets`?"),
        ("lesson sets --count 2", "is for a theme"),
        ("lesson sets --rules mexicn", "Did you mean `mexican`?"),
    ],
)
def test_bad_input_is_told(words, cause):
    result = run(*words.split())
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_a_broken_file_alone_is_refused_with_its_place(tmp_path):
    result = run("lesson", file := write(tmp_path / "a.yaml", "steps: ["))
    assert (result.exit_code, result.stderr.startswith(f"{file}:")) == (2, True)


def test_paper_names_no_key():
    assert str(without_keys(Voice().fill("Look. Press <key pass> now. Done."))) == "Look. Done."


def test_a_class_gets_its_courses_rules_and_never_the_last_learners(open_session, tmp_path):
    alone = run("theme", "runs").stdout
    session = open_session()
    session.use(session.store.add_profile("Beto", Settings(house_rules=PRESETS["american"], language="es")))
    assert run("theme", "runs").stdout == alone
    assert run("theme", "runs", "--learner", "Beto").stdout != alone
    write(tmp_path / "p" / "a.yaml", lesson(TAKE))
    write(tmp_path / "p" / "pack.yaml", "rules: mexican-8")
    keep_served([tmp_path / "p"])
    for words in (("theme", "runs"), ("lesson", "sets")):
        assert run(*words).stdout == run(*words, "--rules", "mexican-8").stdout != ""


def test_a_puzzle_of_another_pack_is_set_by_that_packs_rules_under_a_banner():
    entry = replace(library().lessons[0], pack="other")
    sheet = worksheet_of(Text.of("All"), [entry], Voice(), {"other": PRESETS["mexican-8"]})
    assert (len(sheet.questions[0].felt.me.hand), "8" in str(sheet.questions[0].banner)) == (8, True)
