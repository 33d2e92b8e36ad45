import errno
import os
import stat

import pytest

from tutor.disk import WriteError, free_path, whole_file, write_whole

posix = pytest.mark.skipif(os.name != "posix", reason="needs links, modes and pipes")


@pytest.fixture
def old(tmp_path):
    (file := tmp_path / "keep.txt").write_bytes(b"old")
    return file


@pytest.mark.parametrize(
    ("cause", "raised"),
    [(OSError(errno.ENOSPC, "No space left"), WriteError), (KeyboardInterrupt(), KeyboardInterrupt)],
)
def test_a_write_that_is_cut_short_leaves_the_old_file_and_no_draft(old, cause, raised):
    def write():
        with whole_file(old) as draft:
            draft.write_bytes(b"ha")
            raise cause

    with pytest.raises(raised):
        write()
    assert {file.name: file.read_bytes() for file in old.parent.iterdir()} == {"keep.txt": b"old"}


@posix
def test_a_replaced_file_keeps_its_mode_and_the_links_to_it(old):
    old.chmod(0o600)
    (link := old.with_name("link")).symlink_to(old)
    write_whole(link, b"new")
    assert (link.is_symlink(), old.read_bytes(), stat.S_IMODE(old.stat().st_mode)) == (True, b"new", 0o600)


@posix
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    write_whole(pipe, b"new")
    assert (os.read(reader, 10), pipe.is_fifo()) == (b"new", True)
    os.close(reader)


@pytest.mark.parametrize("name", ["missing/file.txt", "."])
def test_a_path_that_cannot_be_a_file_is_named(tmp_path, name):
    with pytest.raises(WriteError) as caught:
        write_whole(tmp_path / name, b"new")
    assert caught.value.facts["path"] == str(tmp_path / name)


def test_a_free_path_passes_over_other_files_but_not_over_the_same_data(old):
    names = [free_path(old, data).name for data in (b"new", b"old", None)]
    assert names == ["keep-2.txt", "keep.txt", "keep-2.txt"]


def test_a_free_path_passes_over_a_file_that_cannot_be_read(old, monkeypatch):
    def refuse(_):
        raise PermissionError

    monkeypatch.setattr(type(old), "read_bytes", refuse)
    assert free_path(old, b"old").name == "keep-2.txt"
