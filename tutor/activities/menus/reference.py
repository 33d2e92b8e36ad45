"""The rules and the glossary, for the rule set in force, with a search."""

from __future__ import annotations

import re
from collections.abc import Sequence

from tutor.activities.core.actions import EditText
from tutor.activities.core.activity import Activity
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Item, Page, TextField
from tutor.engine.fields import fold
from tutor.engine.rules import PRESETS, SETTINGS, Rules
from tutor.words import Text, Voice
from tutor.words.catalogue import area
from tutor.words.house_rules import rules_name, tell_settings, worth_stating

SECTIONS = ("game", "questions", "rules", "glossary")
Article = tuple[str, Text, tuple[Text, ...]]


def articles(voice: Voice, family_lines: Sequence[str] = ()) -> list[Article]:
    """Each article's section, title and paragraphs."""
    found = []
    facts = {
        "table": tell_settings(voice, voice.rules, worth_stating(voice.rules, SETTINGS)),
        "family": Text.join(family_lines, "\n"),
        "has_lines": bool(family_lines),
        "others": _other_presets(voice),
        "staked": voice.rules.stake > 0,
    }
    for key in area(voice.language, "reference"):
        section, _, part = key.removeprefix("reference.").partition(".")
        if section in SECTIONS and part.endswith(".title"):
            text = voice(key.removesuffix("title") + "text", **facts)
            found.append((section, voice(key), (text,)))
    return sorted(found, key=lambda article: fold(str(article[1])) if article[0] == "glossary" else "")


def _other_presets(voice: Voice) -> Text:
    lines = []
    for name, preset in PRESETS.items():
        if differences := [setting for setting in preset.differences(voice.rules) if setting != "deck"]:
            lines.append(
                voice(f"rules.preset.{name}").styled("strong")
                + ": "
                + tell_settings(voice, preset, differences)
            )
    return Text.join(lines, "\n\n")


class Reference(Activity[EditText]):
    def __init__(self, session: Session, rules: Rules) -> None:
        super().__init__(session)
        self.rules = rules
        self.name = session.settings.name_of(rules)
        self.search = ""
        self.articles = articles(self.voice, session.settings.family_lines.get(self.name, ()))

    @property
    def voice(self) -> Voice:
        return self.session.voice.under(self.rules)

    def _found(self) -> list[Article]:
        """The articles that hold most of the words searched for, titles counting double."""
        typed = re.findall(r"\w+", fold(self.search))
        words = [
            word for word in typed if word not in self.voice.plain("reference.small-words").split()
        ] or typed
        if not words:
            return self.articles
        scored: list[tuple[int, int, Article]] = []
        for article in self.articles:
            title, text = fold(str(article[1])), fold(str(Text.join(article[2])))
            hits = [2 * _starts_word(word, title) or _starts_word(word, text) for word in words]
            if 2 * sum(map(bool, hits)) > len(words):
                scored.append((-sum(hits) - (title.split() == words), len(scored), article))
        return [article for *_, article in sorted(scored)]

    def view(self) -> Page[EditText]:
        voice, items, last = self.voice, [], ""
        for section, title, paragraphs in self._found():
            heading = (
                voice(f"reference.section.{section}")
                if section != last and not self.search.strip()
                else NOTHING
            )
            items.append(Item[EditText](title, detail=paragraphs, section=heading))
            last = section
        return Page(
            voice,
            voice("ui.home.rules"),
            tuple(items),
            "reading",
            status=rules_name(voice, self.rules, self.name),
            empty=voice("reference.nothing"),
            field=TextField(voice("reference.search"), EditText, self.search),
        )

    def do(self, action: EditText) -> None:
        self.search = action.text


def _starts_word(word: str, text: str) -> bool:
    return re.search(rf"\b{re.escape(word)}", text) is not None
