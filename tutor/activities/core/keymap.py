"""The action that each key stands for on a view, wherever the cursor is."""

from __future__ import annotations

from tutor.activities.core.actions import Action, ForceCard, PassCard
from tutor.activities.core.views import Scene, View
from tutor.words.keys import KEYS


def actions_by_key(view: View) -> dict[str, Action]:
    # Forcing can be tried under any rules, and passing where a card must be taken, so that they say why not.
    actions: dict[str, Action] = {KEYS["force"]: ForceCard()}
    if isinstance(view, Scene) and view.takes == "move":
        actions[KEYS["pass"]] = PassCard()
    return actions | {one.key: one.action for one in reversed(view.all_offers)}
