import json

import pytest

from tests.classroom.machines import PASSPHRASE
from tests.cli.running import tutoros
from tests.reliability.stored import BIRCH, contents, copied
from tutoros_tui.storage import files

LEARN = ("learn", "two-step-equations", "--learner", BIRCH)
READERS = {
    "learner.json": LEARN,
    "bookmark.json": LEARN,
    "current/two-step-equations.json": LEARN,
    "lessons/two-step-equations.json": LEARN,
    "class.json": ("class", "report"),
    "desks.json": ("class", "report"),
}
each_file = pytest.mark.parametrize("name", READERS)


@pytest.fixture
def machine(tmp_path, monkeypatch):
    monkeypatch.setenv("TUTOROS_PASSPHRASE", PASSPHRASE)
    return copied(tmp_path)


def path_of(machine, name):
    room = machine.room
    folders = (room.progress(room.pupil(BIRCH).id).learner.folder, room.log.folder)
    return next(folder / name for folder in folders if (folder / name).exists())


def set_aside(machine):
    return [path.read_bytes() for path in machine.settings.data_dir.rglob(f"*{files.DAMAGED}*")]


@each_file
@pytest.mark.parametrize(
    "spoil", [lambda data: data[: len(data) // 2], lambda data: data[:-1] + b',"mine":1}'], ids=["cut", "edited"]
)
def test_a_cut_or_edited_file_is_named_and_nothing_is_lost(machine, name, spoil):
    before, path = contents(machine), path_of(machine, name)
    path.write_bytes(damage := spoil(path.read_bytes()))
    ran = tutoros(*READERS[name])
    assert not ran.error
    assert f"{path}{files.DAMAGED}" in ran.out + ran.err
    assert set_aside(machine) == [damage]
    assert contents(machine) == before


def test_a_recovered_sitting_is_not_taken_for_a_second_copys(machine):
    (path := path_of(machine, "current/two-step-equations.json")).write_text("")
    assert "also open" not in tutoros(*LEARN, typed=["hint"]).out
    assert list(path.parent.glob("two-step*.json")) == [path]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_only_laid_out_afresh_is_not_damaged(machine, encoding):
    before = contents(machine)
    for path in machine.settings.data_dir.rglob("*.json"):
        text = json.dumps(json.loads(path.read_bytes()), indent=4, sort_keys=True, ensure_ascii=False)
        path.write_text(text, encoding, newline="\r\n")
    assert contents(machine) == before
    assert not set_aside(machine)


@pytest.mark.parametrize("field", ["relation", "text"])
def test_a_sitting_whose_maths_no_longer_reads_is_set_aside_and_the_lesson_starts_afresh(machine, field):
    path, before = path_of(machine, "current/two-step-equations.json"), contents(machine)["pupils"][BIRCH]
    work = (data := files.read(path, dict))["state"]["work"]
    (work["lines"][0] if field == "text" else work["problem"]["parts"][0]["goal"]).update(
        {field: "3x + = ?", "right": True}
    )
    files.save(path, data)
    ran = tutoros(*LEARN, typed=["hint"])
    assert not ran.error
    assert f"{path}{files.DAMAGED}" in ran.out
    assert all(b"3x + = ?" in kept for kept in set_aside(machine))
    assert contents(machine)["pupils"][BIRCH]["finished"] == before["finished"]


@each_file
def test_a_file_from_a_newer_version_is_named_and_left_as_it_is(machine, name):
    (path := path_of(machine, name)).write_text(newer := json.dumps({"format": files.FORMAT + 1, "future": []}))
    assert f"{path} was saved by a newer" in tutoros(*READERS[name], typed=["hint"]).error
    for command in (("--learner", BIRCH), ("progress", "--learner", BIRCH), ("class", "sync", machine.stick)):
        tutoros(*command, typed=["", "hint"])
    assert path.read_text() == newer


def test_deleting_reaches_spares_and_what_was_set_aside(machine):
    sitting, lesson = (path_of(machine, f"{folder}/two-step-equations.json") for folder in ("current", "lessons"))
    sitting.unlink()
    lesson.write_bytes(lesson.read_bytes()[:-1])
    assert not tutoros("progress", "--learner", BIRCH, "--delete", "--yes").error
    assert not [path for path in lesson.parent.parent.rglob("*") if path.is_file() and b" = " in path.read_bytes()]
