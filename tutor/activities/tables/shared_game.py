"""A shared table's match, as one device plays it."""

from __future__ import annotations

from dataclasses import replace

from tutor.activities.core.actions import Action, ShowTable
from tutor.activities.core.activity import BACK, Go, Job
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Scene, offer
from tutor.activities.game.match import Game
from tutor.activities.game.scene import GameAction
from tutor.activities.game.state import GameState
from tutor.activities.tables.registry import Tables
from tutor.activities.tables.shared_table import SharedTable, Sitter
from tutor.words import Text, Voice
from tutor.words.phrases import gloss, phrase

COMPUTERS_PACE = 1.0
"""In seconds: far longer than it thinks, so that a pass takes as long whether or not it could meld."""


def tell_remark(voice: Voice, table: SharedTable) -> Text:
    if not (remark := table.remark):
        return NOTHING
    seat, key, name = remark
    if key.startswith("news."):
        return voice(f"tables.{key}", name=name, successor=table.chairs[seat].player.name)
    return voice("tables.said", name=name, phrase=phrase(voice, key), gloss=gloss(voice, key))


class SharedGame(Game):
    def __init__(self, session: Session, tables: Tables, table: SharedTable, sitter: Sitter) -> None:
        with table.lock:
            super().__init__(GameState(session, 0, table, table.seating_for(sitter.occupant), origin="table"))
        self.tables, self.table, self.sitter = tables, table, sitter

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
        job = self.state.job()
        return replace(job, pause=COMPUTERS_PACE, keeps_pace=True) if job and job.pause else job

    def view(self) -> Scene[GameAction]:
        scene, voice, state, chairs = super().view(), self.voice, self.state, self.table.chairs
        present, panel = self.tables.service.present(), scene.panel
        others = [seat for seat, player in enumerate(state.seating.players) if player.is_remote]
        away = [seat for seat in others if chairs[seat].occupant not in present or not chairs[seat].is_taken]
        if state.round.outcome is None and (turn := state.round.turn) in others:
            waiting = voice("tables.waiting", who=state.seating.person(turn), away=turn in away)
            panel = replace(panel, paragraphs=(*panel.paragraphs, waiting.styled("strong")))
            away = [seat for seat in away if seat != turn]
        names = voice.names.listing([chairs[seat].player.name for seat in away]) if away else ""
        heading = voice("tables.heading") if not (state.turn or state.round.outcome) else panel.heading
        dealt = voice("tables.dealt") if len(state.match.rounds) < len(self.table.match.rounds) else NOTHING
        teaching = voice("tables.teaching.banner") if self.table.is_teaching else NOTHING
        return replace(
            scene,
            panel=replace(panel, heading=heading),
            banner=tell_remark(voice, self.table) or dealt or teaching,
            note=voice("tables.away", names=names, count=len(away)) if away else scene.note,
            offers=(offer(voice, ShowTable()), *scene.offers),
        )

    def send(self, action: Action) -> Go | None:
        go = super().send(action) if self.is_seated else None
        self.catch_up()
        return go
