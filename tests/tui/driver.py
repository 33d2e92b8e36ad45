"""Turns a learner's actions into the keys or clicks that make them on the real screen."""

import asyncio

from textual import events

from tutor.activities.core.actions import Confirm, ForceCard, Pick
from tutor.words.keys import KEYS


async def idle(pilot):
    """Waits until the computer has moved and the screen is drawn."""
    await pilot.pause()
    while pilot.app.working:
        await pilot.pause(0.005)


async def key(pilot, name):
    """The pilot's own `press` waits far longer than a test of thousands of keys can."""
    app = pilot.app
    app.post_message(events.Key(name, name if len(name) == 1 else None))
    # The event goes from the app to the screen, and bubbles back.
    for pump in (app, app.screen, app):
        done = asyncio.Event()
        pump.call_later(done.set)
        await done.wait()
    if app.working:
        await idle(pilot)


async def press(pilot, action):
    """Takes an action by keyboard alone."""
    app = pilot.app
    if isinstance(action, Pick | Confirm | ForceCard) and action.card:
        row = next(row for row in app.view.felt.rows if action.card in row)
        for _ in app.view.felt.rows:
            if app.scene_view.cursor not in row:
                await key(pilot, "up")
        forward = (row.index(action.card) - row.index(app.scene_view.cursor)) % len(row) <= len(row) / 2
        for _ in row:
            if app.scene_view.cursor != action.card:
                await key(pilot, "right" if forward else "left")
        await key(pilot, KEYS[action.name])
    else:
        await key(pilot, next(offer.key for offer in app.view.all_offers if offer.action == action))


async def click(pilot, action):
    """Takes an action by mouse alone."""
    app = pilot.app
    if isinstance(action, Confirm) and action.card:
        await click(pilot, Pick(action.card))
        action = Confirm()
    for widget in (app.scene_view, app.page, app.bars[1]):
        spots = [region for region, spot in widget.canvas.spots if spot == action] if widget.display else []
        if spots:
            await pilot.click(widget, offset=tuple(map(int, spots[-1].center)))
            return await idle(pilot)
    raise AssertionError(f"nothing on the screen does {action}")


def screen_text(app):
    return "\n".join(strip.text for strip in app.screen._compositor.render_strips())
