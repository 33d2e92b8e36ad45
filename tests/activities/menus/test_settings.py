import pytest

from tests.support import opened, perform, said
from tutor.activities.core.actions import (
    Cycle,
)
from tutor.engine.rules import PRESETS


@pytest.mark.parametrize(("variable", "title"), [("es_MX.UTF-8", "Lecciones"), ("fr_FR.UTF-8", "Lessons")])
def test_the_language_follows_the_locale(open_session, monkeypatch, variable, title):
    monkeypatch.setenv("LANG", variable)
    assert str(opened(open_session(None), "lessons").view().title) == title


def test_settings_take_effect_at_once_and_are_kept(open_session):
    navigator = opened(open_session(), "settings")
    perform(navigator, [Cycle(name, 1) for name in ("language", "forcing", "rules")])
    perform(navigator, [Cycle("rules", -1), Cycle("faces", -1)])
    assert "Reglas de la casa" in said(navigator.view())
    session = open_session(None)
    assert session.voice.language == "es"
    assert session.settings.rules == PRESETS["mexican"].changed(forcing=True, deck="french")
