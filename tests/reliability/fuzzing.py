"""One case for each of our readers, from a seed. A case passes by returning; a refusal in plain words is a pass."""

import signal
from contextlib import contextmanager, suppress
from functools import cache
from random import Random

from tests.classroom.machines import Machine
from tests.reliability.mangling import TALK, edited_json, edited_toml, grown, renumbered, spoilt, typed
from tests.reliability.stored import contents, copied
from tutoros_tui import Tutor, TutorError, check_step, work_out
from tutoros_tui.classroom.roster import roster_in
from tutoros_tui.curriculum.library import Library
from tutoros_tui.evaluation.problems import own_problem
from tutoros_tui.figures.kinds import describe, draw
from tutoros_tui.kernel.goals import goal_in
from tutoros_tui.maths.pages.marking import mark
from tutoros_tui.settings import BUILT_IN_LESSONS, Settings
from tutoros_tui.sittings.home.model import Home
from tutoros_tui.sittings.home.report import Report
from tutoros_tui.sittings.school import School
from tutoros_tui.storage.files import spare_of

HANG = 10
"""Seconds of processor time, which a busy machine does not stretch. A case takes a hundredth of this."""
_ROSTER = 'Class 8A\nFirst name,Surname,Year\nZoë,Test,8\n"Sam, Jr",Sample,8\nAda,Example,8\nTotal: 3\n'
_POLICIES = (None, "practice", "locked", "free")


class Hang(BaseException):
    """No handler for ordinary errors may swallow it."""


@contextmanager
def patience(seconds):
    def give_up(*_):
        raise Hang

    before = signal.signal(signal.SIGPROF, give_up)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, before)


def run(reader, seed, folder):
    with patience(HANG):
        READERS[reader](Random(f"{reader} {seed}"), folder)


def lines(chance, _):
    before = _problem(chance)
    after = before
    with suppress(TutorError):
        after = chance.choice([before, *(step.line for step in work_out(before))])
    after = _garbled(chance, after) if chance.random() < 0.8 else _problem(chance)
    check = check_step(before, after)
    assert not check.span or 0 <= check.span[0] <= check.span[1] <= len(after), (before, after)
    with suppress(TutorError):
        mark(f"{before}\n{after}\n{typed(chance, after)}")


def problems(chance, _):
    text = chance.choice(("", "", "", "Solve ", "Q3. simplify ", "factorise ", "help me with ")) + _problem(chance)
    try:
        tutor = Tutor.for_problem(text, policy=chance.choice(_POLICIES))
    except TutorError:
        return
    converse(chance, tutor, 8)


def messages(chance, _):
    """Every built-in lesson comes up, and so all four kinds of goal."""
    school, seed = School(Settings(), _library()), chance.randrange(1000)
    lesson = chance.choice(list(_library().cards))
    is_quiz = chance.random() < 0.15
    sitting = school.quiz([lesson], 3, seed) if is_quiz else school.lesson(lesson, seed, chance.choice(_POLICIES))
    converse(chance, Tutor(school, sitting), 25)


def lessons(chance, folder):
    """A lesson that opens must also play."""
    text = chance.choice(_library().files).read_text("utf-8")
    data = edited_toml(chance, text).encode(errors="replace")
    name = "own.toml"
    if chance.random() < 0.1:
        name, data = (
            "own.txt",
            "\n".join(_problem(chance) for _ in range(3)).encode(errors="replace"),
        )
    (folder / name).write_bytes(spoilt(chance, data) if chance.random() < 0.1 else data)
    school = School(Settings(), Library([folder]))
    assert school.library.cards or school.library.problems
    for lesson in school.library.cards:
        try:
            tutor = Tutor(school, school.lesson(lesson, chance.randrange(1000)))
        except TutorError:
            return
        for message in ("ok", "hint", "hint", "7", "example", "skip") * 3:
            _say(tutor, message)


def rosters(chance, _):
    text = typed(chance, typed(chance, _ROSTER.replace(",", chance.choice(",;\t|"))))
    data = text.encode(chance.choice(("utf-8", "utf-8-sig", "utf-16", "cp1252")), errors="replace")
    with suppress(TutorError):
        names = roster_in(spoilt(chance, data) if chance.random() < 0.3 else data).names
        assert names
        assert all(name.isprintable() for name in names)


def progress(chance, folder):
    """Nothing is lost while each file has its spare. With both copies spoilt, the rest must still work."""
    machine = copied(folder)
    before, has_spares = contents(machine), chance.random() < 0.6
    for path in chance.sample(sorted(machine.settings.data_dir.rglob("*.json")), chance.choice((1, 2, 8))):
        data = chance.choice((spoilt, edited_json))(chance, path.read_bytes())
        for copy in (path,) if has_spares else (path, spare_of(path)):
            copy.write_bytes(data)
    try:
        assert not has_spares or contents(machine) == before
        machine.sync(), machine.report()
        school = machine.school(chance.choice(list(before["pupils"])))
        list(Report(school).everything())
        converse(chance, Tutor(school, Home(school).next_up.offer.leads_to(school, 0)), 2)
    except TutorError as refusal:
        assert "newer" in str(refusal), refusal


def sticks(chance, folder):
    """A machine that has the work mends the stick."""
    machine, newcomer = copied(folder), Machine(folder / "new", folder / "stick")
    before = contents(machine)
    for path in chance.sample(sorted(machine.stick.rglob("*.sealed")), chance.choice((1, 2, 4))):
        path.write_bytes(spoilt(chance, path.read_bytes()))
    with suppress(TutorError):
        newcomer.sync()
    machine.sync(), newcomer.sync()
    assert contents(machine) == before
    assert newcomer.problems() == machine.problems()


def converse(chance, tutor, turns):
    for _ in range(turns):
        work = tutor.state.work
        steps = [step.line for step in goal_in(work).steps] if work else []
        message = (
            renumbered(chance, chance.choice(TALK))
            if chance.random() < 0.6
            else chance.choice([*steps, tutor.problem or ""])
        )
        _say(tutor, _garbled(chance, message) if chance.random() < 0.6 else message)


def _say(tutor, message):
    try:
        tutor.preview(message)
        assert tutor.say(message).text
        if figure := tutor.view.board.figure:
            describe(figure), draw(figure, width=36)
    except BaseException as error:
        error.add_note(f"{message[:200]!a} on {tutor.problem!a}")
        raise


def _problem(chance):
    if chance.random() < 0.5:
        return _garbled(chance, own_problem(chance))
    sides = (grown(chance, chance.randint(1, 5)) for _ in range(chance.randint(1, 2)))
    return chance.choice((" = ", " = ", " < ", " : ")).join(sides)


def _garbled(chance, text):
    return chance.choice((typed, renumbered))(chance, text)


@cache
def _library():
    return Library([BUILT_IN_LESSONS])


READERS = {reader.__name__: reader for reader in (lines, problems, messages, lessons, rosters, progress, sticks)}
