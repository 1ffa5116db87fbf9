import json

import pytest

from tests.classroom.machines import Machine
from tests.reliability.stored import ASH, STORED, contents, copied
from tests.sittings.made_up import do
from tutoros_tui import Tutor
from tutoros_tui.storage import files, health

every_format = pytest.mark.parametrize(
    "folder", [STORED / f"format-{n + 1}" for n in range(files.FORMAT)], ids=lambda p: p.name
)


def expected(folder):
    return json.loads((folder / "contents.json").read_bytes())


@every_format
def test_a_stored_data_dir_opens_whole_and_each_sitting_carries_on(tmp_path, folder):
    machine = copied(tmp_path, folder)
    assert contents(machine) == expected(folder)
    assert machine.school(ASH).map()["two-step-equations"].mastery == "mastered"
    for name, work in expected(folder)["pupils"].items():
        school = machine.school(name)
        coached = 0
        for sitting in school.progress.sittings.names():
            tutor = Tutor(school, school.opener.carry_on(sitting))
            tutor.say("ok")
            if tutor.state.page:
                tutor.say("I know this")
            if tutor.knows_answer:
                do(tutor)
            else:
                coached += 1
                assert tutor.say("2 × 7 = 14").verdict == "progress"
            assert tutor.notices() == []
        assert len(school.progress.attempts()) == len(work["finished"]) + len(work["unfinished"]) - coached
    found = health.of(machine.settings.data_dir)
    assert not found.damaged + found.set_aside + found.closed


@every_format
def test_a_stored_stick_fills_a_new_machine(tmp_path, folder):
    machine = Machine(tmp_path / "new", copied(tmp_path, folder).stick)
    assert not machine.sync().troubles
    pupils = contents(machine)["pupils"]
    for name, work in expected(folder)["pupils"].items():
        assert (pupils[name]["finished"], pupils[name]["pin"]) == (work["finished"], work["pin"])
