"""The preview's two screens: one step as a learner meets it, and the list of steps and faults."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Never, assert_never

from tutor.activities.core.actions import Action, Back, Cycle
from tutor.activities.core.activity import Activity, Go, Job, Taken
from tutor.activities.core.selectors import Selector, cycle
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Item, Page, View, offer, offers_back
from tutor.activities.lessons.lesson import LessonAction, LessonRun
from tutor.activities.preview.watched_file import Version, WatchedFile
from tutor.authoring.checks.texts import placeholder_errors
from tutor.authoring.draft import PlacedStep
from tutor.authoring.messages import tell_cause
from tutor.authoring.playable import open_task
from tutor.content.exercises.remarks import Prose
from tutor.content.files.yaml_reader import FileFault
from tutor.content.languages import LANGUAGES
from tutor.content.packs.library import Entry, Library
from tutor.content.packs.manifest import rules_around
from tutor.content.schema.lesson_file import Lesson
from tutor.engine.errors import ConquianError
from tutor.engine.fields import printable
from tutor.engine.rules import DECKS, PRESETS
from tutor.learner.paths import store_path
from tutor.learner.settings import Settings
from tutor.learner.storage.store import Store, StoreError
from tutor.words import Text
from tutor.words.catalogue import language_name
from tutor.words.exercises import skill_name, tell_remark
from tutor.words.house_rules import rules_name
from tutor.words.wrap import first_letters

POLL_SECONDS = 0.3
_MOST_FAULTS = 50
_IN_MEMORY = Path(":memory:")


def open_preview(path: Path, step: str | None = None, language: str | None = None) -> Activity:
    """Follows the settings of the learner who used the app last, and the rules of the file's pack."""
    settings = Settings()
    if store_path().exists():
        with suppress(StoreError), closing(Store(store_path())) as store:
            settings = next((profile.settings for profile in store.profiles()), settings)
    settings = replace(settings, house_rules=rules_around(path) or settings.house_rules)
    return StepPreview(_scratch_session(settings, language, Library()), WatchedFile(path, step))


def _scratch_session(settings: Settings, language: str | None, library: Library) -> Session:
    store = Store(_IN_MEMORY)
    store.add_profile("", settings)
    return Session(store, language, library)


class PreviewPage(Activity[Taken]):
    def __init__(self, session: Session, watch: WatchedFile) -> None:
        super().__init__(session)
        self.watch = watch

    def job(self) -> Job | None:
        return Job((self.watch, self.watch.version.stamp), self.watch.look, self._looked, POLL_SECONDS)

    def _looked(self, version: Version | None) -> None:
        if version:
            self.watch.version = version
            self.reload()

    def reload(self) -> None:
        """The file has been saved."""

    def tally(self) -> Text:
        version = self.watch.version
        errors, warnings = len(version.errors), len(version.faults) - len(version.errors)
        kind = "errors" if errors else "warnings" if warnings else "sound"
        return self.session.voice(f"authoring.preview.{kind}", count=errors or warnings)

    def fault_item(self, fault: FileFault) -> Item[Never]:
        """The cause in the list, and the lines around it in the box beside."""
        voice, lines = self.session.voice, self.watch.version.lines.get(fault.path, [])
        place = Text.of(printable(f"{fault.path.name}:{fault.line}:{fault.column}")).styled("strong")
        around = [
            Text.of(printable(f"{number} {lines[number - 1].strip()[:120]}")).styled(
                "strong" if number == fault.line else "faint"
            )
            for number in range(max(fault.line - 2, 1), min(fault.line + 2, len(lines)) + 1)
        ]
        label = voice("authoring.preview.line", number=fault.line) + " " + tell_cause(voice, fault)
        return Item(label, detail=(place, Text.join(around, "\n"), voice("authoring.preview.mend")))


class StepPreview(PreviewPage[LessonAction]):
    """One step as a learner meets it, or the errors that a save has brought."""

    def __init__(self, session: Session, watch: WatchedFile, despite_errors: bool = False) -> None:
        super().__init__(session, watch)
        self.lesson_run: LessonRun | None = None
        self._open(despite_errors)

    @property
    def inner(self) -> LessonRun | None:
        return self.lesson_run

    def reload(self) -> None:
        self._open(despite_errors=False)

    def _open(self, despite_errors: bool) -> None:
        if self.lesson_run:
            self.lesson_run.session.store.close()
        self.lesson_run, watch = None, self.watch
        if watch.steps and (despite_errors or not watch.version.errors):
            watch.go_to(watch.index)
            with suppress(ConquianError):
                self.lesson_run = self._study(watch.steps[watch.index])

    def _study(self, placed: PlacedStep) -> LessonRun:
        """The step as a lesson of its own, on a session of its own, so that it always starts afresh."""
        session, step = self.session, placed.step
        if placed.lesson:
            lesson = placed.lesson.model_copy(update={"steps": [step], "rehearsal": False})
        else:
            theme = Prose({"": str(skill_name(session.voice, placed.entry.item.theme))})
            lesson = Lesson.model_construct(id="", title=placed.entry.item.title or theme, steps=[step])
        if error := next(placeholder_errors(lesson), None):
            raise error
        open_task(step, session.settings.rules, placed.lesson_rules, placed.seed)
        entry = Entry("", lesson, placed.entry.document)
        return LessonRun(
            _scratch_session(session.settings, session.language, Library([entry])),
            entry,
            "coach" if placed.lesson else "puzzle",
        )

    def job(self) -> Job | None:
        return (self.lesson_run and self.lesson_run.job()) or super().job()

    def view(self) -> View[LessonAction]:
        voice, watch = self.session.voice, self.watch
        steps = replace(offer(voice, Back()), label=voice("authoring.preview.steps"))
        if self.lesson_run is None:
            faults = sorted(watch.version.faults, key=lambda fault: fault.warning)[:_MOST_FAULTS]
            items = tuple(map(self.fault_item, faults))
            return Page(voice, _title(watch), items, status=self.tally(), offers=(steps,))
        view = self.lesson_run.view()
        place = f"{first_letters(watch.steps[watch.index].name, 16)} {watch.index + 1}/{len(watch.steps)}"
        view = replace(view, status=Text.join([place, self.tally() if watch.version.faults else ""], " · "))
        return view if offers_back(view) else replace(view, offers=(*view.offers, steps))

    def do(self, action: LessonAction) -> Go | None:
        watch, lesson_run = self.watch, self.lesson_run
        if action == Back() and not (lesson_run and offers_back(lesson_run.view())):
            return Go(StepList(self.session, watch), replace=True)
        if lesson_run is None or (go := lesson_run.do(action)) is None:
            return None
        if go.to and not go.replace:
            return go
        if go.to is None or watch.index + 1 == len(watch.steps):
            return Go(StepList(self.session, watch), replace=True)
        watch.go_to(watch.index + 1)
        self._open(despite_errors=True)
        return None


def _title(watch: WatchedFile) -> Text:
    return Text.of(printable(watch.path.name))


@dataclass(frozen=True)
class OpenStep(Action):
    index: int


class StepList(PreviewPage[OpenStep | Cycle]):
    """Every step and fault of the file, and the settings to see it under."""

    def view(self) -> Page[OpenStep | Cycle]:
        voice, watch = self.voice, self.watch
        faults = [self.fault_item(fault) for fault in watch.version.faults[:_MOST_FAULTS]]
        steps = [self._step_item(number, placed) for number, placed in enumerate(watch.steps)]
        settings = [selector.item() for selector in self._selectors()]
        sections: dict[str, Sequence[Item[OpenStep | Cycle]]] = {
            "seen-with": settings,
            "faults": faults,
            "steps": steps,
        }
        items = tuple(
            item if number else replace(item, section=voice(f"authoring.preview.{name}"))
            for name, listed in sections.items()
            for number, item in enumerate(listed)
        )
        focus = len(settings) + (0 if faults else watch.index)
        return Page(voice, _title(watch), items, focus=focus, status=self.tally())

    def _step_item(self, number: int, placed: PlacedStep) -> Item[OpenStep | Cycle]:
        voice, step = self.voice, placed.step
        said = NOTHING
        with suppress(ConquianError):
            said = tell_remark(voice, step.say) if step.say else NOTHING
        label = Text.of(f"{number + 1} {placed.name}")
        return Item(label, OpenStep(number), Text.of(step.ask or ""), (said, voice("authoring.preview.open")))

    def do(self, action: OpenStep | Cycle) -> Go | None:
        match action:
            case OpenStep(index):
                # The file may have lost steps since the list was drawn.
                if index < len(self.watch.steps):
                    self.watch.go_to(index)
                    return Go(StepPreview(self.session, self.watch, despite_errors=True), replace=True)
            case Cycle():
                cycle(self._selectors(), action)
            case _:
                assert_never(action)
        return None

    def _selectors(self) -> list[Selector]:
        session, voice = self.session, self.voice

        def selector(name: str, setting: str, values: Sequence[object], now: object, shown: Text) -> Selector:
            label, detail = voice(f"authoring.preview.{name}"), (voice("authoring.preview.setting"),)
            return Selector(
                name, label, detail, values, now, shown, lambda new: session.change(**{setting: new})
            )

        rules, language, deck = session.settings.house_rules, voice.language, voice.rules.deck
        return [
            selector("rules", "house_rules", [*PRESETS.values()], rules, rules_name(voice, voice.rules)),
            selector("language", "language", LANGUAGES, language, Text.of(language_name(language))),
            selector("faces", "faces", DECKS, deck, voice(f"authoring.preview.{deck}")),
        ]
