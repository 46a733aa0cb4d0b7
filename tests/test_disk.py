import sys
from pathlib import Path
from threading import Timer

import pytest

from engine.disk import write_atomically


def test_a_replacement_that_is_refused_for_a_moment_is_tried_again(tmp_path, monkeypatch):
    refusals, replace = [PermissionError(13, "Access is denied")] * 3, Path.replace

    def scanned(draft, target):
        if refusals:
            raise refusals.pop()
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", scanned)
    write_atomically(tmp_path / "file", b"new")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"new"]


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows protects an open file")
def test_a_file_is_replaced_once_its_reader_lets_go(tmp_path):
    (path := tmp_path / "file").write_bytes(b"old")
    Timer(0.1, path.open("rb").close).start()
    write_atomically(path, b"new")
    assert path.read_bytes() == b"new"
