"""What the teacher's commands take from the class that was served."""

from click.testing import CliRunner

from tests.authoring.files import TAKE, lesson, write
from tutor.cli import conquian
from tutor.content.exercises.task import set_task
from tutor.content.exercises.wrong_answer import write_given
from tutor.content.schema.lesson_file import Step
from tutor.engine import Rules, read_move
from tutor.learner.settings import Settings
from tutor.learner.storage.served_packs import keep_served


def run(*words):
    return CliRunner().invoke(conquian, words, catch_exceptions=False)


def test_the_view_follows_the_pack_that_was_served_and_says_when_it_has_gone(session, tmp_path):
    pack = write(tmp_path / "mine" / "a.yaml", lesson(TAKE)).parent
    without = run("classroom", "--csv").stdout
    keep_served([pack])
    assert (
        run("classroom", "--csv").stdout
        == run("classroom", "--csv", "--content", str(pack)).stdout
        != without
    )
    pack.rename(tmp_path / "moved")
    assert "mine" in run("classroom", "--csv").stderr


def test_a_worksheet_is_not_in_the_language_of_whichever_learner_came_last(session):
    session.use(session.store.add_profile("Beto", Settings(language="es")))
    assert "Corridas" not in run("worksheet", "theme", "runs", "--count", "1").stdout


def test_a_meld_that_is_refused_at_once_is_logged_without_a_discard():
    position = {"hand": "3e 4e 1o 2c 7c 10b 11c 12o 12b", "middle": "5e"}
    task = set_task(
        Step.model_validate({"id": "a", "ask": "do", "goal": "take", "position": position}), Rules()
    )
    assert write_given(task, read_move("meld 3e 4e 2c discard 1o")) == "move:meld 2c 3e 4e"
    assert write_given(task, read_move("meld 3e 4e 5e discard 1o")).endswith("discard 1o")
