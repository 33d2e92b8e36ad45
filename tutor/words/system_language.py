"""Asks the system which languages its user reads."""

from __future__ import annotations

import locale
import os
import re
import sys
from collections.abc import Iterator
from functools import cache


def wanted_languages() -> Iterator[str]:
    """Codes such as `es_mx` and `es`, the most wanted first."""
    for name in _locale_names():
        code, region, *_ = *re.split(r"[\W_]+", name.lower()), ""
        if len(code) > 3:
            # Windows spells the language out, as in Spanish_Mexico.
            code = locale.normalize(code).partition("_")[0]
        yield from (f"{code}_{region}", code)


def _locale_names() -> list[str]:
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if name.partition(".")[0] in ("C", "POSIX"):
        # As in gettext, this one overrules LANGUAGE.
        return []
    return [*os.environ.get("LANGUAGE", "").split(":"), *([name] if name else _own_setting(sys.platform))]


@cache
def _own_setting(platform: str) -> list[str]:
    """Windows sets no variable, nor does the terminal of macOS in a region that it has no locale for."""
    try:
        if platform == "darwin":
            return _macos_languages()
        return _windows_languages() or [locale.getlocale()[0] or ""]
    except Exception:
        # Whatever is wrong with the setting, the tutor starts.
        return []


def _macos_languages() -> list[str]:
    import plistlib

    with open(os.path.expanduser("~/Library/Preferences/.GlobalPreferences.plist"), "rb") as file:
        return list(map(str, plistlib.load(file)["AppleLanguages"]))


def _windows_languages() -> list[str]:
    """That of the menus. The locale only says how dates and numbers are written."""
    names: list[str] = []
    if sys.platform == "win32":
        from ctypes import windll

        names += filter(None, [locale.windows_locale.get(windll.kernel32.GetUserDefaultUILanguage())])
    return names
