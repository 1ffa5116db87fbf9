"""These can only fail on Windows, where a file that is open cannot be replaced or deleted."""

from concurrent.futures import ThreadPoolExecutor
from threading import Timer

from tutoros_tui.storage import files


def held_for_a_moment(path):
    Timer(0.2, path.open("rb").close).start()


def test_a_file_is_saved_while_a_virus_scanner_reads_it(tmp_path):
    files.save(path := tmp_path / "José.json", {"lines": 1})
    held_for_a_moment(path)
    files.save(path, {"lines": 2})
    assert files.read(path, dict) == {"lines": 2}
    assert not files.leftovers(tmp_path)


def test_a_file_is_deleted_while_a_virus_scanner_reads_it(tmp_path):
    files.save(path := tmp_path / "work" / "José.json", {"lines": 1})
    held_for_a_moment(path)
    files.remove(path)
    assert not list(path.parent.iterdir())


def test_a_reader_always_finds_a_whole_file(tmp_path):
    files.save(path := tmp_path / "José.json", {"lines": 0})
    with ThreadPoolExecutor() as threads:
        saves = threads.submit(lambda: [files.save(path, {"lines": lines}) for lines in range(30)])
        seen = [files.read(path, dict)["lines"] for _ in range(300)]
        saves.result()
    assert seen == sorted(seen)
    assert files.read(path, dict) == {"lines": 29}
