"""What a game shows."""

from __future__ import annotations

from dataclasses import replace

from tutor.activities.core.actions import (
    AskWhy,
    Confirm,
    ShowDetails,
    ShowLog,
    ShowReview,
    ShowTable,
    SwitchAutoPass,
    Undo,
    WhyNotMine,
)
from tutor.activities.core.felt_view import felt_of_round
from tutor.activities.core.views import NOTHING, Felt, Offer, Panel, Scene, offer
from tutor.activities.game.score import (
    next_round_words,
    result_of,
    round_result,
    score_of,
    stock_out_words,
    takeaway_words,
    tallies_of,
)
from tutor.activities.game.state import GameState, PlayAction
from tutor.activities.game.turn_view import TurnView
from tutor.activities.game.why_not import questioned
from tutor.engine.moves import Give
from tutor.words import Text
from tutor.words.keys import KEYS

MOST_PASSES = 4

GameAction = PlayAction | ShowTable | WhyNotMine | ShowLog | ShowDetails | ShowReview


class GameScene:
    def __init__(self, game: GameState) -> None:
        self.game, self.voice, self.teller = game, game.voice, game.teller
        self.turn = TurnView(game.turn, game.voice) if game.turn and game.phase == "asking" else None

    def scene(self) -> Scene[GameAction]:
        game, voice = self.game, self.voice
        match, seating = game.match, game.seating
        title = voice(
            "ui.game.extra-round" if len(match.rounds) > match.rules.rounds else "ui.game.round",
            number=len(match.rounds),
        )
        title = Text.join([title, voice("ui.game.stake", points=match.stake) if match.stake else ""], " · ")
        note = voice("ui.game.fair") if seating.open_hands else NOTHING
        if match.rules.most_melded and not game.round.outcome:
            note = voice("ui.game.most-melded")
        if passed := [turn.before.middle for turn in game.history.passed_for_me()]:
            note = voice("ui.game.passed-for-you", cards=passed[-MOST_PASSES:])
        return Scene(
            voice,
            self._felt(),
            self._panel(),
            game.phase,
            self.turn.takes if self.turn else "keys",
            self._offers(),
            title,
            score_of(match, seating, voice),
            note=note,
            tallies=tallies_of(match, seating, voice),
        )

    def idea(self) -> str | None:
        """The skill behind the last thing that the coach's box explains."""
        game = self.game
        if game.takeaway and game.takeaway.graded:
            return game.takeaway.graded.why.idea
        if self.turn and (idea := self.turn.idea):
            return idea
        ideas = map(self.teller.idea, reversed(game.history.shown_turns()))
        return None if game.is_covered else next(filter(None, ideas), None)

    def _felt(self) -> Felt:
        game, seating = self.game, self.game.seating
        felt = felt_of_round(game.round, game.me, self.voice, seating.open_hands, seating.rivals(game.me))
        assert felt.me is not None
        me = replace(felt.me, name=Text.of(seating.players[game.me].name) or felt.me.name)
        has_tracker = game.session.settings.tracker and not seating.is_test
        felt = replace(felt, me=me, dead=felt.dead if has_tracker else ())
        if game.is_covered:
            me, *others = (
                replace(side, hand=(), shows_gift=False, hidden=side.hidden + len(side.hand))
                for side in (me, *felt.others)
            )
            return replace(
                felt, me=me, others=tuple(others), gave=None, received=None, caption=felt.caption[:2]
            )
        if game.is_paused and isinstance(game.round.moves[-1], Give) and felt.received:
            return replace(felt, marked=frozenset([felt.received]))
        return self.turn.felt_with_move(felt) if self.turn else felt

    def _offers(self) -> tuple[Offer[GameAction], ...]:
        game, voice = self.game, self.voice
        offers: list[Offer[GameAction]] = [*self.turn.offers()] if self.turn else []
        if game.may_ask_why:
            offers.insert(0, offer(voice, AskWhy(), "hide-why" if game.wants_why else "why"))
        if questioned(game):
            offers.append(offer(voice, WhyNotMine()))
        if game.may_undo:
            offers.append(offer(voice, Undo()))
        if game.has_details:
            offers.append(offer(voice, ShowDetails()))
        if game.auto_pass.is_allowed and game.round.outcome is None:
            offers.append(offer(voice, SwitchAutoPass(), "stop-auto-pass" if game.auto_pass.is_on else None))
        return (*offers, offer(voice, ShowLog()))

    def _panel(self) -> Panel[GameAction]:
        game, voice = self.game, self.voice
        if game.round.outcome:
            return self._ending(game.round.outcome.winner)
        if game.is_covered:
            return self._cover()
        shown, heard = game.history.shown_turns(), game.history.heard()
        story = tuple(self.teller.briefly(turn) for turn in shown)
        log = self.teller.log(heard[: heard.index(shown[0])] if shown else heard)
        news: Panel[GameAction] = Panel(voice("ui.panel.coach"), story=story, log=log, is_routine=True)
        if self.turn is None:
            return replace(news, buttons=(offer(voice, Confirm()),)) if game.is_paused else news
        asked: Panel[GameAction] = self.turn.panel(story, log, self.teller.log(heard))
        return replace(news, buttons=asked.buttons) if game.wants_why and not asked.options else asked

    def _cover(self) -> Panel[GameAction]:
        game, voice = self.game, self.voice
        log = self.teller.log(game.history.heard())
        if game.turn is None:
            return Panel(voice("ui.panel.coach"), log=log, is_routine=True)
        who = game.seating.person(game.me)
        words = voice("ui.game.cover", who=who)
        return Panel(
            voice("ui.felt.offered", who=who),
            (words,),
            log=log,
            # Not Enter, which the last player may have pressed twice.
            buttons=(replace(offer(voice, Confirm(), "uncover"), key=KEYS["pick"]),),
        )

    def _ending(self, winner: int | None) -> Panel[GameAction]:
        game, voice = self.game, self.voice
        match, seating = game.match, game.seating
        if not game.round.went_out:
            paragraphs = [stock_out_words(game.round, seating, voice)]
        else:
            paragraphs = [
                voice("ui.game.went-out")
                if winner == self.teller.viewer
                else self.teller.explained(game.turns[-1])
            ]
        paragraphs += filter(None, [next_round_words(match, seating, voice)])
        if game.takeaway:
            paragraphs += filter(None, [takeaway_words(self.teller, game.takeaway, game.turns, game.me)])
        elif game.job():
            paragraphs.append(voice("review.grading"))
        if match.is_over and len(match.rounds) > 1:
            paragraphs.append(result_of(match.winner, "match", seating, voice).styled("strong"))
        return Panel(
            round_result(game.round, seating, voice),
            tuple(paragraphs),
            "right" if winner in seating.humans else "coach",
            buttons=(
                offer(voice, Confirm(), "finish" if match.is_over else "next-round"),
                offer(voice, ShowReview()),
            ),
            log=self.teller.log(game.turns)[: -1 if game.round.went_out else None],
        )
