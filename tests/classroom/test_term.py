"""Thirty pupils on thirty machines, with what really happened written down beside them."""

from collections import Counter, defaultdict
from datetime import timedelta
from random import Random

from tests.classroom.machines import Machine, slip, sync
from tests.sittings.made_up import START, Clock, do
from tutoros_tui.classroom.export import as_csv
from tutoros_tui.learner.records import Kind, Record
from tutoros_tui.learner.standing import Standing

NAMES = [f"Pupil {number:02}" for number in range(30)]
FORTNIGHTS = ["counting", "adding", "counting", "balancing", "adding"]


def take_lesson(machine, name, lesson, chance):
    tutor = machine.open(name, lesson, chance.randrange(10**6))
    while tutor.state.work:
        if chance.random() < 0.25:
            slip(tutor, chance.randrange(4))
        do(tutor, "helped" if chance.random() < 0.1 else "alone")
    records = machine.school(name).progress.attempts()
    doubts = [record.doubt for record in records if record.sitting == tutor.sitting.id]
    return zip(doubts, tutor.state.finished, strict=True)


def tear_a_file(stick, chance):
    torn = chance.choice(sorted(stick.rglob("*.sealed")))
    torn.write_bytes(torn.read_bytes()[:-20])


def test_after_a_messy_term_the_report_is_that_of_the_true_history(tmp_path, lessons, stick):
    chance, clock, truth = Random(1), Clock(), defaultdict(list)
    teacher, seats = Machine(tmp_path / "teacher", stick, clock), [Machine(tmp_path / n, stick, clock) for n in NAMES]
    lost, ahead = seats[:2]
    lost.clock, ahead.clock = (lambda: START.replace(year=2009)), (lambda: clock() + timedelta(days=3000))
    teacher.new_class(NAMES)
    sync(teacher, *seats)
    seat_of, troubles = dict(zip(NAMES, seats, strict=True)), []
    for lesson in FORTNIGHTS:
        # The pupil on the clock that is years ahead keeps that seat. The others change places.
        movers = chance.sample(NAMES[2:], 10) + NAMES[:1]
        for name, seat in zip(movers, [seat_of[name] for name in movers[1:] + movers[:1]], strict=True):
            if seat is lost and seat_of[name] is not lost:
                sync(*{machine: None for machine, *_ in truth[name]}, lost)
            seat_of[name] = seat
        for name in chance.sample(NAMES[:-1], 22):
            clock.wait(minutes=1)
            done = take_lesson(seat_of[name], name, lesson, chance)
            truth[name] += [(seat_of[name], clock().toordinal(), doubt, attempt) for doubt, attempt in done]
        for machine in chance.choices(seats, k=3):
            troubles += machine.sync().troubles
        tear_a_file(stick, chance)
        clock.wait(days=14)
    for machine in (*chance.sample(seats, 30), teacher, seats[7], teacher):
        troubles += machine.sync().troubles

    report = teacher.report()
    assert troubles
    assert as_csv(seats[7].report()) == as_csv(report)
    assert [pupil.name for pupil in report.not_started] == [name for name in NAMES if not truth[name]]
    made_by = defaultdict(set)
    for pupil in report.pupils:
        true = [attempt for *_, attempt in truth[pupil.name]]
        assert [piece.attempt for piece in pupil.pieces] == true
        for lesson in set(FORTNIGHTS):
            assert report.mastery(pupil, lesson) == true_standing(truth[pupil.name], lesson).mastery
        for line in (line for attempt in true for line in attempt.lines if line.mistake):
            made_by[line.mistake].add(pupil.name)
    assert len(Counter(report.mastery(pupil, "counting") for pupil in report.pupils)) >= 4
    assert [topic.mistake for topic in report.reteach] == worth_reteaching(truth, made_by)
    assert all({line.pupil.name for line in topic.lines} == made_by[topic.mistake] for topic in report.reteach)


def true_standing(history, lesson):
    records = (
        Record(str(order), Kind.ATTEMPT, lesson, order, day, START, attempt, doubt=doubt)
        for order, (_, day, doubt, attempt) in enumerate(history)
        if attempt.lesson == lesson
    )
    return Standing().after(records)


def worth_reteaching(truth, made_by):
    def still_open(mistake, name):
        attempts = [attempt for *_, attempt in truth[name]]
        last = max(n for n, attempt in enumerate(attempts) if mistake in [line.mistake for line in attempt.lines])
        return sum(later.alone and later.lesson == attempts[last].lesson for later in attempts[last + 1 :]) < 2

    weights = {m: (sum(still_open(m, name) for name in names), len(names)) for m, names in made_by.items()}
    return sorted(weights, key=weights.get, reverse=True)[:3]
