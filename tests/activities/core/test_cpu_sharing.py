from threading import Event
from types import SimpleNamespace

import pytest

from tutor.activities.core import cpu_sharing
from tutor.activities.core.activity import Job


@pytest.mark.parametrize(("step_takes", "rests"), [(0.125, 0), (0.25, 1.5)])
def test_a_thinker_rests_only_for_having_been_kept_waiting(monkeypatch, step_takes, rests):
    spent = {"working": 0.0, "passing": 0.0, "resting": 0.0}

    def steps():
        for _ in range(4):
            spent["working"] += 0.125
            spent["passing"] += step_takes
            yield

    clock = SimpleNamespace(
        monotonic=lambda: spent["passing"] + spent["resting"],
        thread_time=lambda: spent["working"],
        sleep=lambda seconds: spent.update(resting=spent["resting"] + seconds + 1e-9),
    )
    monkeypatch.setattr(cpu_sharing, "time", clock)
    list(cpu_sharing.with_rests(steps(), 3))
    assert spent["resting"] == pytest.approx(rests, abs=0.2)


@pytest.mark.parametrize(
    ("is_shared", "patience", "result"), [(True, -1, "quick"), (True, 999, "whole"), (False, -1, "whole")]
)
def test_a_job_is_hurried_only_in_a_class_that_keeps_it_waiting(monkeypatch, is_shared, patience, result):
    monkeypatch.setattr(cpu_sharing, "PATIENCE", patience)
    job = Job(None, lambda: "whole", print, steps=lambda: iter([None]), hurried=lambda: "quick")
    assert cpu_sharing.run_job(job, Event(), is_shared) == (result, True)
