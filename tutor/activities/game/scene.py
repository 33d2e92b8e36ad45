"""What a game shows."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from tutor.activities.core.felt_view import felt_of_round
from tutor.activities.core.views import NOTHING, Felt, Offer, Panel, Scene, offer
from tutor.activities.game.seating import Seating
from tutor.engine.match import Match
from tutor.engine.moves import Give
from tutor.words import Text, Voice
from tutor.words.keys import KEYS

if TYPE_CHECKING:
    from tutor.activities.game.match import Game

MOST_NEWS = 4


def score_of(match: Match, seating: Seating, voice: Voice) -> Text:
    parts = []
    for steps in range(len(seating.players)):
        seat = match.round.after(seating.humans[0], steps)
        points = f" ({match.points[seat]:+})" if match.rules.stake else ""
        name = Text.of(seating.players[seat].name) or voice("ui.felt.you")
        parts.append(name + f" {match.wins[seat]}{points}")
    return Text.join(parts, " · ")


def result_of(winner: int | None, kind: str, seating: Seating, voice: Voice) -> Text:
    """Who won a `result` (a round) or a `match`."""
    if winner is None:
        return voice(f"ui.game.{kind}.nobody")
    return voice(
        f"ui.game.{kind}.{'they' if seating.players[winner].name else 'you'}", who=seating.person(winner)
    )


class GameScene:
    def __init__(self, game: Game) -> None:
        self.game, self.voice, self.teller = game, game.voice, game.teller
        self.turn = None if game.is_paused or game.is_covered else game.turn

    def scene(self) -> Scene:
        game, voice = self.game, self.voice
        match, seating = game.match, game.seating
        title = voice(
            "ui.game.extra-round" if len(match.rounds) > match.rules.rounds else "ui.game.round",
            number=len(match.rounds),
        )
        title = Text.join([title, voice("ui.game.stake", points=match.stake) if match.stake else ""], " · ")
        note = voice("ui.game.fair", three=match.rules.players == 3) if seating.open_hands else NOTHING
        return Scene(
            voice,
            self._board(),
            self._panel(),
            self._offers(),
            title,
            score_of(match, seating, voice),
            note=note,
        )

    def _board(self) -> Felt:
        game, seating = self.game, self.game.seating
        board = felt_of_round(game.round, game.me, self.voice, seating.open_hands, seating.rivals(game.me))
        assert board.me is not None
        me = replace(board.me, name=Text.of(seating.players[game.me].name) or board.me.name)
        board = replace(board, me=me, dead=board.dead if game.session.settings.tracker else ())
        if game.is_covered:
            me, *others = (
                replace(side, hand=(), hidden=side.hidden + len(side.hand)) for side in (me, *board.others)
            )
            return replace(
                board, me=me, others=tuple(others), gave=None, received=None, caption=board.caption[:2]
            )
        if game.is_paused and isinstance(game.round.moves[-1], Give) and board.received:
            return replace(board, marked=frozenset([board.received]))
        return self.turn.dress(board, self.voice) if self.turn else board

    def _offers(self) -> tuple[Offer, ...]:
        game, voice = self.game, self.voice
        offers = self.turn.offers(voice) if self.turn else []
        if game.may_ask_why:
            offers.insert(0, offer(voice, "why", "hide-why" if game.wants_why else "why"))
        if game.decisions(game.seating.humans):
            offers.append(offer(voice, "undo"))
        if game.has_details:
            offers.append(offer(voice, "details"))
        return (*offers, offer(voice, "log"))

    def _panel(self) -> Panel:
        game, voice = self.game, self.voice
        if game.round.outcome:
            return self._ending(game.round.outcome.winner)
        if game.is_covered:
            return self._cover()
        news, heard = game.news()[-MOST_NEWS:], game.heard()
        log = self.teller.log(heard[: heard.index(news[0])] if news else heard)
        panel = Panel(voice("ui.panel.coach"), story=tuple(map(self.teller.explained, news)), log=log)
        if game.is_paused:
            return replace(panel, buttons=(offer(voice, "next"),))
        if self.turn is None:
            return panel
        asked = self.turn.panel(panel, voice)
        return replace(panel, buttons=asked.buttons) if game.wants_why and not asked.options else asked

    def _cover(self) -> Panel:
        game, voice = self.game, self.voice
        panel = Panel(voice("ui.panel.coach"), log=self.teller.log(game.heard()))
        if game.turn is None:
            return panel
        who = game.seating.person(game.me)
        words = voice("ui.game.cover", who=who)
        return replace(
            panel,
            heading=voice("ui.felt.offered", who=who),
            paragraphs=(words,),
            # Not Enter, which the last player may have pressed twice.
            buttons=(replace(offer(voice, "next", "uncover"), key=KEYS["pick"]),),
        )

    def _ending(self, winner: int | None) -> Panel:
        game, voice = self.game, self.voice
        match, seating = game.match, game.seating
        if winner is None:
            paragraphs = [voice("ui.game.stock-out")]
        else:
            paragraphs = [
                voice("ui.game.went-out")
                if winner == self.teller.viewer
                else self.teller.explained(game.turns[-1])
            ]
        if match.is_over and len(match.rounds) > 1:
            paragraphs.append(result_of(match.winner, "match", seating, voice).styled("strong"))
        return Panel(
            result_of(winner, "result", seating, voice),
            tuple(paragraphs),
            "right" if winner in seating.humans else "coach",
            buttons=(
                offer(voice, "next", "finish" if match.is_over else "next-round"),
                offer(voice, "review"),
            ),
            log=self.teller.log(game.turns if winner is None else game.turns[:-1]),
        )
