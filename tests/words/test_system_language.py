import plistlib
import sys

import pytest

from tutor.words import system_language
from tutor.words.catalogue import locale_language


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "fr_FR", "LANGUAGE": "fr:es"}, "es"),
        ({"LANG": "es_MX", "LANGUAGE": "fr"}, "es"),
        ({"LANG": "es_MX", "LANGUAGE": "fr:en:es"}, "en"),
        ({"LANG": "C", "LANGUAGE": "es"}, "en"),
        ({"LANG": "Spanish (Mexico)"}, "es"),
        ({"LANG": "Estonian_Estonia.1257"}, "en"),
    ],
)
def test_the_first_language_that_has_a_catalogue(monkeypatch, variables, language):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert locale_language() == language


@pytest.mark.parametrize(
    ("setting", "language"),
    [
        (plistlib.dumps({"AppleLanguages": ["fr-CA", "es-419", "en"]}, fmt=plistlib.FMT_BINARY), "es"),
        (b"damaged", "en"),
    ],
    ids=["whole", "damaged"],
)
def test_the_setting_of_macos_counts_where_no_variable_is_set(monkeypatch, tmp_path, setting, language):
    (folder := tmp_path / "Library" / "Preferences").mkdir(parents=True)
    (folder / ".GlobalPreferences.plist").write_bytes(setting)
    monkeypatch.setattr(system_language, "_own_setting", system_language._own_setting.__wrapped__)
    monkeypatch.delenv("LANG")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        assert locale_language() == language
