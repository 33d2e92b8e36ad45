"""An author's file in the real app. It is read again on each save, and touches no learner's progress."""

from __future__ import annotations

from contextlib import closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from tutor.activities.core.activity import Activity, Go, Job
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Action, Item, Page, Scene, View, offer
from tutor.activities.lessons.lesson import Studying
from tutor.authoring.checks.texts import placeholder_errors
from tutor.authoring.draft import Draft, Stop
from tutor.authoring.messages import tell_cause
from tutor.authoring.playable import open_task
from tutor.authoring.validate import course_skills, validate
from tutor.content.folders import Stamp, stamp
from tutor.content.library import Entry, Library
from tutor.content.remarks import Prose
from tutor.content.schema import Lesson
from tutor.content.yamlfile import FileError, FileFault, read_text
from tutor.engine.faults import ConquianError
from tutor.engine.fields import printable
from tutor.engine.rules import DECKS, PRESETS
from tutor.learner.paths import store_path
from tutor.learner.settings import Settings
from tutor.learner.store import Store, StoreError
from tutor.words import Text
from tutor.words.catalogue import LANGUAGES
from tutor.words.exercises import skill_name
from tutor.words.rulings import rules_name

POLL_SECONDS = 0.3
_MOST_FAULTS = 50
_IN_MEMORY = Path(":memory:")


@dataclass(frozen=True)
class Reading:
    """The file as it was at one save."""

    stamp: Stamp
    draft: Draft
    faults: list[FileFault]
    lines: dict[Path, list[str]]

    @property
    def errors(self) -> list[FileFault]:
        return [fault for fault in self.faults if not fault.warning]


class Watch:
    """What the preview's screens share: the latest reading, and the step that the author is at."""

    def __init__(self, path: Path, name: str | None) -> None:
        self.path, self.course = path, course_skills()
        self.reading = self._read()
        self.place = ("", "", 0)
        """The lesson and step to stay at, and their number in case they are renamed."""
        if name:
            found = self.reading.draft.named(name)
            self.place = found[0].seed if found else "", found[0].name if found else name, 0
        elif self.stops:
            self.go_to(0)

    @property
    def stops(self) -> list[Stop]:
        return self.reading.draft.stops

    @property
    def index(self) -> int:
        seed, name, number = self.place
        same = [n for n, stop in enumerate(self.stops) if stop.name == name]
        nearest = max(0, min(number, len(self.stops) - 1))
        return min(same, key=lambda n: (self.stops[n].seed != seed, abs(n - number)), default=nearest)

    def go_to(self, index: int) -> None:
        self.place = self.stops[index].seed, self.stops[index].name, index

    def _read(self) -> Reading:
        # Stamped first, so that a save during the reading is seen at the next look.
        now, draft = stamp(self.path), Draft.read(self.path)
        faults = validate(draft.library, self.course).faults
        lines = {}
        for path in {fault.path for fault in faults if fault.error.problem != "outside-pack"}:
            with suppress(FileError):
                lines[path] = read_text(path).split("\n")
        return Reading(now, draft, faults, lines)

    def look(self) -> Reading | None:
        """A new reading, if the file has been saved since the last."""
        return self._read() if stamp(self.path) != self.reading.stamp else None


def open_preview(path: Path, step: str | None = None, language: str | None = None) -> Activity:
    """Follows the settings of the learner who used the app last."""
    settings = Settings()
    if store_path().exists():
        with suppress(StoreError), closing(Store(store_path())) as store:
            settings = next((profile.settings for profile in store.profiles()), settings)
    return Previewing(_scratch_session(settings, language, Library()), Watch(path, step))


def _scratch_session(settings: Settings, language: str | None, library: Library) -> Session:
    store = Store(_IN_MEMORY)
    store.add_profile("", settings)
    return Session(store, language, library)


class _Watching(Activity):
    def __init__(self, session: Session, watch: Watch) -> None:
        super().__init__(session)
        self.watch = watch

    def job(self) -> Job | None:
        return Job((self.watch, self.watch.reading.stamp), self.watch.look, self._looked, POLL_SECONDS)

    def _looked(self, reading: Reading | None) -> None:
        if reading:
            self.watch.reading = reading
            self.reload()

    def reload(self) -> None:
        """The file has been saved."""

    def tally(self) -> Text:
        reading = self.watch.reading
        errors, warnings = len(reading.errors), len(reading.faults) - len(reading.errors)
        kind = "errors" if errors else "warnings" if warnings else "sound"
        return self.session.voice(f"authoring.preview.{kind}", count=errors or warnings)

    def fault_item(self, fault: FileFault, action: Action | None = None) -> Item:
        """The cause in the list, and the lines around it in the box beside."""
        voice, lines = self.session.voice, self.watch.reading.lines.get(fault.path, [])
        place = Text.of(printable(f"{fault.path.name}:{fault.line}:{fault.column}")).styled("strong")
        around = [
            Text.of(printable(f"{number} {lines[number - 1].strip()[:120]}")).styled(
                "strong" if number == fault.line else "faint"
            )
            for number in range(max(fault.line - 2, 1), min(fault.line + 2, len(lines)) + 1)
        ]
        label = voice("authoring.preview.line", number=fault.line) + " " + tell_cause(voice, fault)
        return Item(label, action, detail=(place, Text.join(around, "\n"), voice("authoring.preview.mend")))


class Previewing(_Watching):
    """One step as a learner meets it, or the errors that a save has brought."""

    def __init__(self, session: Session, watch: Watch, despite_errors: bool = False) -> None:
        super().__init__(session, watch)
        self.studying: Studying | None = None
        self._open(despite_errors)

    def reload(self) -> None:
        self._open(despite_errors=False)

    def _open(self, despite_errors: bool) -> None:
        if self.studying:
            self.studying.session.store.close()
        self.studying, watch = None, self.watch
        if watch.stops and (despite_errors or not watch.reading.errors):
            watch.go_to(watch.index)
            with suppress(ConquianError):
                self.studying = self._study(watch.stops[watch.index])

    def _study(self, stop: Stop) -> Studying:
        """The step as a lesson of its own, on a session of its own, so that it always starts afresh."""
        session, step = self.session, stop.step
        if stop.lesson:
            lesson = stop.lesson.model_copy(update={"steps": [step]})
        else:
            theme = Prose({"": str(skill_name(session.voice, stop.entry.item.theme))})
            lesson = Lesson.model_construct(id="", title=stop.entry.item.title or theme, steps=[step])
        if error := next(placeholder_errors(lesson), None):
            raise error
        open_task(step, session.settings.rules, stop.pinned, stop.seed)
        entry = Entry("", lesson, stop.entry.document)
        return Studying(_scratch_session(session.settings, session.language, Library([entry])), entry)

    def job(self) -> Job | None:
        return (self.studying and self.studying.job()) or super().job()

    def view(self) -> View:
        voice, watch = self.session.voice, self.watch
        steps = replace(offer(voice, "back"), label=voice("authoring.preview.steps"))
        if self.studying is None:
            faults = sorted(watch.reading.faults, key=lambda fault: fault.warning)[:_MOST_FAULTS]
            items = tuple(map(self.fault_item, faults))
            return Page(voice, _title(watch), items, status=self.tally(), offers=(steps,))
        view = self.studying.view()
        place = f"{watch.stops[watch.index].name[:16]} {watch.index + 1}/{len(watch.stops)}"
        view = replace(view, status=Text.join([place, self.tally() if watch.reading.faults else ""], " · "))
        if isinstance(view, Scene) and not watch.stops[watch.index].lesson:
            is_asking = view.panel.heading == voice("ui.panel.coach")
            heading = voice("ui.panel.puzzle") if is_asking else view.panel.heading
            view = replace(view, panel=replace(view.panel, heading=heading))
        return view if _takes_back(view) else replace(view, offers=(*view.offers, steps))

    def do(self, action: Action) -> Go | None:
        watch, studying = self.watch, self.studying
        if action.name == "back" and not (studying and _takes_back(studying.view())):
            return Go(StepList(self.session, watch), replace=True)
        if studying is None or (go := studying.do(action)) is None:
            return None
        if go.to and not go.replace:
            return go
        if go.to is None or watch.index + 1 == len(watch.stops):
            return Go(StepList(self.session, watch), replace=True)
        watch.go_to(watch.index + 1)
        self._open(despite_errors=True)
        return None


def _takes_back(view: View) -> bool:
    return any(one.action.name == "back" for one in view.offers)


def _title(watch: Watch) -> Text:
    return Text.of(printable(watch.path.name))


class StepList(_Watching):
    """Every step and fault of the file, and the settings to see it under."""

    def view(self) -> Page:
        voice, watch = self.voice, self.watch
        faults = [self.fault_item(fault) for fault in watch.reading.faults[:_MOST_FAULTS]]
        steps = [self._step_item(number, stop) for number, stop in enumerate(watch.stops)]
        values = {
            "rules": rules_name(voice, voice.rules),
            "language": voice("authoring.preview.this-language"),
            "faces": voice(f"authoring.preview.{voice.rules.deck}"),
        }
        settings = [
            Item(
                voice(f"authoring.preview.{name}"),
                Action("step", (name, 1)),
                value,
                (voice("authoring.preview.setting"),),
                cycles=True,
            )
            for name, value in values.items()
        ]
        sections = {"seen-with": settings, "faults": faults, "steps": steps}
        items = tuple(
            item if number else replace(item, section=voice(f"authoring.preview.{name}"))
            for name, listed in sections.items()
            for number, item in enumerate(listed)
        )
        focus = len(settings) + (0 if faults else watch.index)
        return Page(voice, _title(watch), items, focus=focus, status=self.tally())

    def _step_item(self, number: int, stop: Stop) -> Item:
        voice, step = self.voice, stop.step
        said = NOTHING
        with suppress(ConquianError):
            said = voice.fill(step.say.pick(voice.language)) if step.say else NOTHING
        label = Text.of(f"{number + 1} {stop.name}")
        return Item(
            label, Action("open", number), Text.of(step.ask or ""), (said, voice("authoring.preview.open"))
        )

    def do(self, action: Action) -> Go | None:
        if action.name == "open" and isinstance(action.value, int) and action.value < len(self.watch.stops):
            self.watch.go_to(action.value)
            return Go(Previewing(self.session, self.watch, despite_errors=True), replace=True)
        if action.name == "step" and isinstance(action.value, tuple):
            self._turn(*action.value)
        return None

    def _turn(self, name: str, step: int) -> None:
        session = self.session
        setting, now, choices = {
            "rules": ("house_rules", session.settings.house_rules, tuple(PRESETS.values())),
            "language": ("language", session.voice.language, LANGUAGES),
            "faces": ("faces", session.settings.rules.deck, DECKS),
        }[name]
        index = choices.index(now) + step if now in choices else 0
        session.change(**{setting: choices[index % len(choices)]})
