import pytest
from click.testing import CliRunner

from tests.activities.review.rounds import SEATING, played_badly
from tests.support import perform, said
from tutor.activities.core.actions import (
    EditText,
    OpenMenu,
)
from tutor.activities.game.played_game import PlayedGame
from tutor.activities.game.seating import Player, Seating
from tutor.activities.game.setup import OpenSavedGames
from tutor.activities.menus.home import Home
from tutor.activities.navigator import Navigator
from tutor.activities.review.game_file import game_text, import_game
from tutor.activities.review.saved import ImportGame, OpenFile
from tutor.activities.review.summary import ExportGame
from tutor.cli import conquian
from tutor.content.files.yaml_reader import FileError
from tutor.words import Voice


class TestGameFiles:
    def test_an_exported_game_opens_whole_and_is_not_scheduled(self, reviewing, open_session, home):
        perform(reviewing, [ExportGame(), ExportGame()])
        (path,) = (home / "games").iterdir()
        assert str(path) in said(reviewing.view())
        assert "# Rosa" in path.read_text("utf-8")
        assert import_game(path, Voice()) == PlayedGame(played_badly(), SEATING)
        session = open_session()
        session.use(session.store.add_profile("Luis", session.settings))
        navigator = Navigator(Home(session))
        perform(navigator, [OpenMenu("practice"), OpenSavedGames(), ImportGame()])
        perform(navigator, [EditText(str(path)), OpenFile()])
        assert navigator.activity.is_graded
        assert not session.store.answers(session.profile.id)

    @pytest.mark.parametrize("name", ['a": #1', "no", "null", "Ñ\\", "[b]"])
    def test_any_name_survives(self, tmp_path, name):
        seating = Seating((Player(name), Player("Luis")))
        (path := tmp_path / "game.yaml").write_text(
            game_text(PlayedGame(played_badly(), seating), Voice()), "utf-8"
        )
        assert import_game(path, Voice()).seating == seating

    def test_an_illegal_move_in_a_file_is_refused_at_its_line(self, tmp_path):
        lines = game_text(PlayedGame(played_badly(), SEATING), Voice()).split("\n")
        number = next(n for n, line in enumerate(lines) if "- pass" in line)
        lines[number] = "      - give 1o"
        (path := tmp_path / "game.yaml").write_text("\n".join(lines), "utf-8")
        with pytest.raises(FileError):
            import_game(path, Voice())
        result = CliRunner().invoke(conquian, ["review", str(path)])
        assert result.exit_code == 2
        assert f"game.yaml:{number + 1}:9: Illegal move (wrong-phase)" in result.output

    def test_the_command_opens_it(self, tmp_path):
        (path := tmp_path / "game.yaml").write_text(
            game_text(PlayedGame(played_badly(), SEATING), Voice()), "utf-8"
        )
        result = CliRunner().invoke(conquian, ["--plain", "review", str(path)], input="")
        assert result.exit_code == 0
        assert "Step through the round" in result.output

    def test_the_moves_made_with_help_are_kept(self, tmp_path):
        game = PlayedGame(played_badly(), SEATING, frozenset({(0, 0), (0, 11)}))
        (path := tmp_path / "game.yaml").write_text(game_text(game, Voice()), "utf-8")
        assert import_game(path, Voice()) == game
