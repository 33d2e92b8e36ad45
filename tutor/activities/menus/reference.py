"""The rules and the glossary, for the rule set in force, with a search."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from tutor.activities.core.actions import EditText
from tutor.activities.core.activity import Activity
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Item, Page, TextField
from tutor.engine.fields import fold
from tutor.engine.rules import PRESETS, SETTINGS, Rules
from tutor.words import Text, Voice
from tutor.words.catalogue import area
from tutor.words.house_rules import rules_name, tell_settings, worth_stating


class Article(NamedTuple):
    section: str
    title: Text
    text: Text
    keywords: str

    def relevance(self, word: str) -> int:
        """3 if a word of the title starts so, 2 for a keyword and 1 for the text. A final s is ignored."""
        stem = re.sub(r"(?<=\w{4})s$", "", word)
        places = self.title, self.keywords, self.text
        found = (re.search(rf"\b{re.escape(stem)}", fold(str(place))) for place in places)
        return next((weight for weight, hit in zip((3, 2, 1), found, strict=True) if hit), 0)


def articles(voice: Voice, family_lines: Sequence[str] = ()) -> list[Article]:
    facts = {
        "table": tell_settings(voice, voice.rules, worth_stating(voice.rules, SETTINGS)),
        "family": Text.join(family_lines, "\n"),
        "has_lines": bool(family_lines),
        "others": _other_presets(voice),
        "staked": voice.rules.stake > 0,
    }
    entries, found = area(voice.language, "reference"), []
    for key in (key.removesuffix(".title") for key in entries if key.endswith(".title")):
        title, text = voice(f"{key}.title"), voice(f"{key}.text", **facts)
        found.append(Article(key.split(".")[1], title, text, entries.get(f"{key}.keywords", "")))
    return sorted(found, key=lambda one: fold(str(one.title)) if one.section == "glossary" else "")


def _other_presets(voice: Voice) -> Text:
    lines = []
    for name, preset in PRESETS.items():
        if differences := [setting for setting in preset.differences(voice.rules) if setting != "deck"]:
            label = voice(f"rules.preset.{name}").styled("strong")
            lines.append(label + ": " + tell_settings(voice, preset, differences))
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
        """The articles that hold over half of the words searched for, the most relevant first."""
        typed = re.findall(r"\w+", fold(self.search))
        ignored = self.voice.plain("reference.small-words").split()
        words = [word for word in typed if word not in ignored] or typed
        if not words:
            return self.articles
        scores = {}
        for article in self.articles:
            hits = [article.relevance(word) for word in words]
            if 2 * sum(map(bool, hits)) > len(words):
                scores[article] = sum(hits) + (fold(str(article.title)).split() == words)
        return sorted(scores, key=lambda article: -scores[article])

    def view(self) -> Page[EditText]:
        voice, items, last = self.voice, [], ""
        for article in self._found():
            starts_section = article.section != last and not self.search.strip()
            heading = voice(f"reference.section.{article.section}") if starts_section else NOTHING
            items.append(Item[EditText](article.title, detail=(article.text,), section=heading))
            last = article.section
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
