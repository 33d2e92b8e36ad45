"""A shared table's match, as one device plays it."""

from __future__ import annotations

from dataclasses import replace

from tutor.activities.core.actions import Action, ShowTable
from tutor.activities.core.activity import BACK, Go, Job
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Scene, offer
from tutor.activities.game.grader import Grader
from tutor.activities.game.match import Game
from tutor.activities.game.scene import GameAction
from tutor.activities.game.state import GameState
from tutor.activities.tables.copies import keep_copy
from tutor.activities.tables.registry import Tables
from tutor.activities.tables.shared_table import SharedTable, Sitter
from tutor.words import Text, Voice
from tutor.words.phrases import gloss, phrase

REMARK_LASTS = 4
"""In moves."""
COMPUTERS_PACE = 1.0
"""In seconds: far longer than it thinks, so that a pass takes as long whether or not it could meld."""


def tell_remark(voice: Voice, table: SharedTable) -> Text:
    if table.remark is None or not 0 <= len(table.match.round.moves) - table.remark[2] <= REMARK_LASTS:
        return NOTHING
    seat, key, _ = table.remark
    who = table.chairs[seat].player.name
    if key.startswith("news."):
        return voice(f"tables.{key}", name=who)
    return voice("tables.said", name=who, phrase=phrase(voice, key), gloss=gloss(voice, key))


class SharedGame(Game):
    def __init__(self, session: Session, tables: Tables, table: SharedTable, sitter: Sitter) -> None:
        with table.lock:
            super().__init__(GameState(session, 0, table, table.seating_for(sitter.occupant), origin="table"))
        self.tables, self.table, self.sitter = tables, table, sitter
        self.grader: Grader | None = None

    @property
    def is_seated(self) -> bool:
        return self.tables.is_open(self.table) and self.table.is_seated(self.sitter)

    def resume(self) -> None:
        self.catch_up()

    def catch_up(self) -> None:
        with self.table.lock:
            if self.is_seated:
                self.state.catch_up(self.table.seating_for(self.sitter.occupant))

    def job(self) -> Job | None:
        if not self.is_seated:
            return Job((self, "gone"), lambda: None, lambda _: BACK)
        if self.state.round.outcome is None:
            self.grader = None
        elif self.grader is None:
            return Job((self, "copy"), lambda: None, self._keep_copy)
        if (job := self.state.job()) and job.pause:
            return replace(job, pause=COMPUTERS_PACE, keeps_pace=True)
        return job or (self.grader.job() if self.grader else None)

    def _keep_copy(self, _: None) -> None:
        keep_copy(self.session.store, self.table, self.sitter.occupant, self.session.clock())
        self.grader = Grader(self.session)

    def view(self) -> Scene[GameAction]:
        scene, voice, state, chairs = super().view(), self.voice, self.state, self.table.chairs
        present, panel = self.tables.hall.present(), scene.panel
        others = [seat for seat, player in enumerate(state.seating.players) if player.is_remote]
        away = [seat for seat in others if chairs[seat].occupant not in present or not chairs[seat].is_taken]
        if state.round.outcome is None and (turn := state.round.turn) in others:
            waiting = voice("tables.waiting", who=state.seating.person(turn), away=turn in away)
            panel = replace(panel, paragraphs=(*panel.paragraphs, waiting.styled("strong")))
            away = [seat for seat in away if seat != turn]
        names = voice.names.listing([chairs[seat].player.name for seat in away]) if away else ""
        teaching = voice("tables.teaching.banner") if self.table.is_teaching else NOTHING
        return replace(
            scene,
            panel=replace(
                panel, heading=voice("tables.heading") if scene.phase == "waiting" else panel.heading
            ),
            banner=tell_remark(voice, self.table) or teaching,
            note=voice("tables.away", names=names, count=len(away)) if away else scene.note,
            offers=(offer(voice, ShowTable()), *scene.offers),
        )

    def send(self, action: Action) -> Go | None:
        go = super().send(action) if self.is_seated else None
        self.catch_up()
        return go
