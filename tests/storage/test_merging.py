import json
from dataclasses import replace
from random import Random

import pytest

from tests.sittings.made_up import START, Clock
from tutoros_tui.errors import TutorError
from tutoros_tui.kernel.labels import Outcome, Stage
from tutoros_tui.kernel.state import Attempt, Line
from tutoros_tui.learner.records import Kind, corrected
from tutoros_tui.learner.standing import Standing
from tutoros_tui.storage.codec import record_from, to_json
from tutoros_tui.storage.learners import Learners
from tutoros_tui.storage.progress import Progress


def machine(folder, now=START, name="Test Pupil"):
    return Progress(Learners(folder).save(name, name.replace(" ", "")), Clock(now))


def work(progress, problem, form="a", lesson="skill", wrong=False):
    lines = (*[Line("x = 0", right=False, disputed=True)] * wrong, Line("x = 1"))
    attempt = Attempt(lesson, form, problem, Stage.ALONE, Outcome.SOLVED, lines)
    progress.add([record := progress.new(Kind.ATTEMPT, lesson, attempt=attempt, sitting=problem)])
    return record.id


def on_disk(folder):
    return "".join(path.read_text() for path in folder.rglob("*") if path.is_file())


@pytest.mark.parametrize("seed", range(3))
def test_machines_agree_whatever_the_order_and_repetition_of_merges(tmp_path, seed):
    chance = Random(seed)
    machines = [machine(tmp_path / str(year), START.replace(year=year)) for year in (2027, 2001, 2099)]
    made, deleted = set(), set()
    for step in range(50):
        here, there = chance.sample(machines, 2)
        made.add(work(here, f"problem {step}.", str(step % 3), chance.choice("aaab"), chance.random() < 0.3))
        target = chance.choice(here.attempts())
        if (action := chance.random()) < 0.1:
            here.delete([target.id])
            deleted.add(target.id)
        elif action < 0.2:
            here.correct(target.id, 0, chance.random() < 0.5)
        elif action < 0.4:
            records = here.records()
            there.merge(chance.choices(records, k=len(records)))
    for here, there in [(0, 1), (1, 2), (2, 0), (2, 1)]:
        machines[there].merge(record_from(json.loads(json.dumps(to_json(r)))) for r in machines[here].records())
    for other in machines:
        assert other.records() == machines[0].records()
        assert other.standings() == machines[0].standings()
        assert {record.id for record in other.attempts()} == made - deleted
        assert other.merge(machines[0].records()) == []


def test_the_cached_standing_is_the_one_rebuilt_from_the_records(tmp_path):
    progress = machine(tmp_path)
    for step in range(60):
        progress.clock.wait(days=1)
        work(progress, str(step), str(step % 2), wrong=step % 7 == 3)
    assert len(progress.records()) == 60
    assert len(progress.lately("skill")[1]) < 30
    assert progress.standings() == {"skill": Standing().after(corrected(progress.records()))}


def test_later_work_sorts_later_though_the_clock_went_back(tmp_path):
    right, wrong = machine(tmp_path / "a"), machine(tmp_path / "b", START.replace(year=2001))
    first = work(right, "first", lesson="one")
    wrong.merge(right.records())
    second = work(wrong, "second", lesson="two")
    assert [record.id for record in wrong.records()] == [first, second]
    assert wrong.today() == right.today()


def test_deleted_work_is_gone_from_every_disk_and_stays_deleted(tmp_path):
    here, there = machine(tmp_path / "a"), machine(tmp_path / "b")
    secret = work(here, "my secret")
    for step in range(30):
        work(here, str(step))
    there.merge(old := here.records())
    here.delete([secret])
    here.merge(old)
    there.merge(here.records())
    assert "my secret" not in on_disk(tmp_path)
    assert len(there.attempts()) == there.standings()["skill"].attempts == 30


def test_overruling_a_disputed_line_changes_mastery_and_not_the_attempt(tmp_path):
    progress = machine(tmp_path)
    work(progress, "one", "a")
    disputed = work(progress, "two", "b", wrong=True)
    before = progress.records()
    progress.correct(disputed, 0)
    assert progress.standings()["skill"].mastery == "mastered"
    assert progress.records()[:2] == before
    progress.correct(disputed, 0, right=False)
    assert progress.standings()["skill"].mastery == "developing"
    with pytest.raises(TutorError):
        progress.correct(disputed, 9)


def test_moved_work_takes_its_corrections_along_and_can_be_moved_back(tmp_path):
    one, other = machine(tmp_path), machine(tmp_path, name="Other Pupil")
    moved = work(one, "misfiled", wrong=True)
    one.correct(moved, 0)
    old = one.records()
    one.move([moved], other)
    one.merge(old)
    assert "misfiled" not in on_disk(one.learner.folder)
    assert [record.attempt.alone for record in other.attempts()] == [True]
    other.move([other.attempts()[0].id], one)
    assert (len(one.attempts()), len(other.attempts())) == (1, 0)


def test_the_same_move_on_two_machines_is_one_move(tmp_path):
    seats = [(machine(tmp_path / seat), machine(tmp_path / seat, name="Other Pupil")) for seat in "ab"]
    moved = work(seats[0][0], "misfiled")
    seats[1][0].merge(seats[0][0].records())
    for one, other in seats:
        one.move([moved], other)
    assert seats[0][1].merge(seats[1][1].records()) == []


def test_a_record_cannot_name_a_file_outside_the_folder(tmp_path):
    progress = machine(tmp_path)
    with pytest.raises(TutorError):
        record_from({**to_json(progress.new(Kind.UNLOCK, "skill")), "lesson": "../outside"})


def test_two_versions_of_one_id_settle_the_same_way_on_both_machines(tmp_path):
    here, there = machine(tmp_path / "a"), machine(tmp_path / "b")
    record = here.new(Kind.UNLOCK, "skill")
    here.merge([record]), there.merge([replace(record, day=5)])
    here.merge(there.records()), there.merge([record])
    assert here.records() == there.records()
