import locale

import pytest

from tutor.words.catalogue import locale_language


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "fr_FR", "LANGUAGE": "fr:es"}, "es"),
        ({"LANG": "es_MX", "LANGUAGE": "fr"}, "es"),
        ({"LANG": "es_MX", "LANGUAGE": "fr:en:es"}, "en"),
        ({"LANG": "es_MX.UTF-8"}, "es"),
        ({"LANG": "es_MX", "LC_ALL": "C"}, "en"),
        ({"LANG": "zz_ZZ"}, "en"),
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
    ("name", "language"), [("Spanish_Mexico.1252", "es"), ("es-MX", "es"), ("UTF-8", "en")]
)
def test_the_locale_of_windows_counts_where_no_variable_is_set(monkeypatch, name, language):
    monkeypatch.delenv("LANG")
    monkeypatch.setattr(locale, "setlocale", lambda _: name)
    assert locale_language() == language
