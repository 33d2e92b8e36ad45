import pytest

from tutor.learner.answers import Logged
from tutor.learner.paths import checkpoints_folder
from tutor.learner.progress import checkpoint
from tutor.learner.progress.checkpoint import fold_log
from tutor.learner.progress.mastery import Progress
from tutor.learner.progress.record_of_work import RecordOfWork
from tutor.learner.storage.renames import carry_over
from tutor.learner.storage.store import StoreError
from tutor.learner.transfer.transfer import Transfer


@pytest.fixture
def store(session, monkeypatch):
    """With 25 answers, of which a checkpoint covers 20."""
    monkeypatch.setattr(checkpoint, "EVERY", 10)
    for n in range(25):
        result = "right" if n % 3 else "wrong"
        session.store.log(
            1, Logged("old", f"p{n}", f"p{n}", "rated", result, 1e9 + 5e4 * n, "runs", score=600)
        )
    fold_log(session.store, 1, Progress())
    return session.store


def facts(progress):
    return {**vars(progress), "schedule": progress.schedule.due}


def test_only_the_answers_after_the_checkpoint_are_folded_again(store, monkeypatch):
    whole, folded, add = facts(Progress(store.answers(1))), [], Progress.add
    monkeypatch.setattr(Progress, "add", lambda progress, answer: folded.append(add(progress, answer)))
    assert (facts(fold_log(store, 1, Progress())), len(folded)) == (whole, 5)


@pytest.mark.parametrize(
    "change",
    [
        lambda store: carry_over(store, {"old": "new"}),
        lambda store: store._run("DELETE FROM answers WHERE id = 4"),
        lambda store: store._run("UPDATE answers SET at = at + 1e6 WHERE id = 19"),
        lambda store: (checkpoints_folder(store.path, 1) / "Progress").write_bytes(b"cut short"),
    ],
)
def test_a_checkpoint_that_no_longer_holds_is_not_used(store, change):
    change(store)
    assert facts(fold_log(store, 1, Progress())) == facts(Progress(store.answers(1)))


def test_a_teachers_record_follows_a_pack_that_was_renamed_since(store):
    for former, pack in (({}, "old"), ({}, "old"), ({"old": "new"}, "new")):
        record = fold_log(store, 1, RecordOfWork(former))
        assert ({key[0] for key in record.items}, record.answers, record.misses) == ({pack}, 25, 9)


def test_it_goes_with_a_deleted_learner(store):
    assert checkpoints_folder(store.path, 1).exists()
    (transfer := Transfer(store.path)).delete(transfer.profile(1))
    transfer.close()
    assert not checkpoints_folder(store.path, 1).exists()


def test_a_teachers_record_is_read_from_its_checkpoint_too(store, monkeypatch):
    whole, folded, add = vars(fold_log(store, 1, RecordOfWork({}))), [], RecordOfWork.add
    monkeypatch.setattr(RecordOfWork, "add", lambda record, answer: folded.append(add(record, answer)))
    assert (vars(fold_log(store, 1, RecordOfWork({}))), len(folded)) == (whole, 5)


def test_it_goes_even_if_the_deletion_is_interrupted_at_its_end(store):
    transfer = Transfer(store.path)
    with transfer._connection() as db:
        db.set_trace_callback(lambda statement: statement == "VACUUM" and db.interrupt())
    with pytest.raises(StoreError):
        transfer.delete(transfer.profile(1))
    transfer.close()
    assert (store.names(), checkpoints_folder(store.path, 1).exists()) == ({}, False)
