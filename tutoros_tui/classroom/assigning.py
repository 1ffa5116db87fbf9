"""Setting work: assignments, their days, saved groups and lifted locks."""

import base64
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from datetime import date

from tutoros_tui.classroom.days import day_named, moment_named
from tutoros_tui.classroom.membership import this_machine
from tutoros_tui.classroom.room import Decision, Room
from tutoros_tui.classroom.roster import tidy_name
from tutoros_tui.classroom.wording import told
from tutoros_tui.errors import TutorError
from tutoros_tui.learner.assignment import (
    MOST_LESSONS,
    MOST_QUESTIONS,
    MOST_RIGHT,
    POLICIES,
    ROUNDS,
    Assignment,
    from_code,
)
from tutoros_tui.settings import BUILT_IN_LESSONS
from tutoros_tui.sittings.school import School
from tutoros_tui.storage.register import Pupil
from tutoros_tui.words import words


def lift_locks(room: Room, lessons: Sequence[str], pupils: Sequence[Pupil] = ()) -> None:
    """With no pupils, for the whole class."""
    ids = [room.library.card(name).id for name in lessons]
    room.decide(("lift", {"pupil": pupil, "lessons": ids}) for pupil in [pupil.id for pupil in pupils] or [""])


def assign(room: Room, wanted: Assignment) -> Assignment:
    """Returns it with its code."""
    lessons = tuple(dict.fromkeys(room.library.lesson(name).id for name in wanted.lessons))
    _check(room, wanted := replace(wanted, lessons=lessons, set_on=room.clock().toordinal()))
    earlier = [entry.facts for entry in room.log.entries() if entry.kind == "assign"]
    first, used = sum(bool({*lessons} & {*facts["lessons"]}) for facts in earlier), {facts["code"] for facts in earlier}
    for time in range(first, first + ROUNDS):
        assignment = replace(wanted, round=time % ROUNDS).coded()
        read_back = from_code(assignment.code, room.library.cards)
        if assignment.code not in used and read_back and read_back.lessons == lessons:
            room.decide([*_own_lessons(room, lessons), ("assign", asdict(assignment))])
            return assignment
    raise TutorError(told("assign.too_often"))


def coded(room: Room, code: str) -> Assignment:
    found = from_code(code, {lesson for work in room.register.assignments.values() for lesson in work.lessons})
    if not found or found.code not in room.register.assignments:
        raise TutorError(told("assign.no_such_code", code=code[:40]))
    return room.register.assignments[found.code]


def withdraw(room: Room, code: str) -> None:
    room.decide([("withdraw", {"code": coded(room, code).code})])


def change(room: Room, work: Assignment) -> Assignment:
    """Only what differs is written down, so that changes made on two machines both stand."""
    _check_days(work)
    before = asdict(room.register.assignments[work.code])
    changes = {name: value for name, value in asdict(work).items() if value != before[name]}
    room.decide([("change", {"code": work.code, **changes})] if changes else [])
    return work


def release(room: Room, code: str) -> Assignment:
    """Where everyone has the same numbers, one pupil's answers are everyone's, so the quiz also closes."""
    work, now = coded(room, code), room.clock()
    if not work.held:
        raise TutorError(told("assign.not_held", code=work.code))
    if not (work.different or work.has_closed(now)):
        work = replace(work, closes=now.replace(tzinfo=None).isoformat(timespec="seconds"), opens=0)
    return change(room, replace(work, released=now.toordinal()))


def with_days(room: Room, work: Assignment, opens: str = "", due: str = "", closes: str = "") -> Assignment:
    """As the teacher typed them. One that is blank is left as it was."""
    now, nothing = room.clock(), words("classroom")["days"]["none"]
    if opens.strip():
        work = replace(work, opens=0 if opens.strip().lower() in nothing else opening_day(room, opens))
    if due.strip():
        work = replace(work, due=0 if due.strip().lower() in nothing else day_named(due, now.date()).toordinal())
    if closes.strip():
        moment = None if closes.strip().lower() in nothing else moment_named(closes, now.date())
        work = replace(work, closes=moment.isoformat() if moment else "")
    return work


def groups(room: Room) -> dict[str, list[Pupil]]:
    members = {name: {*map(room.register.current, ids)} for name, ids in sorted(room.register.groups.items())}
    found = {name: [pupil for pupil in room.pupils if pupil.id in ids] for name, ids in members.items()}
    return {name: pupils for name, pupils in found.items() if pupils}


def group_named(room: Room, typed: str) -> str:
    if found := [name for name in groups(room) if name.casefold() == typed.strip().casefold()]:
        return found[0]
    raise TutorError(told("assign.no_such_group", name=typed[:40]))


def save_group(room: Room, name: str, pupils: Sequence[str]) -> None:
    """With no pupils it is forgotten. Work that was set for it stays with those who were in it."""
    name = next((old for old in room.register.groups if old.casefold() == name.strip().casefold()), tidy_name(name))
    room.decide([("group", {"name": name, "pupils": list(pupils)})])


def for_pupils(room: Room, work: Assignment, pupils: Sequence[str], named_groups: Sequence[str] = ()) -> Assignment:
    names = [group_named(room, name) for name in named_groups]
    everyone = dict.fromkeys([*pupils, *(pupil.id for name in names for pupil in groups(room)[name])])
    return replace(work, pupils=tuple(everyone), group="" if pupils else ", ".join(names))


def opening_day(room: Room, typed: str) -> int:
    """What is already open has no day, so that no machine's wrong clock can hold it shut."""
    today = room.clock().date()
    return day.toordinal() if typed.strip() and (day := day_named(typed, today)) > today else 0


def how_to_start(room: Room, work: Assignment) -> str:
    own = any(lesson in room.register.lesson_files for lesson in work.lessons)
    waits = work.opens > room.clock().date().toordinal()
    day = [told("assign.opens_on", day=date.fromordinal(work.opens))] if waits else []
    day += [told("assign.how_to_release", code=work.code)] * work.is_held
    return " ".join([told("assign.board_own" if own else "assign.board"), *day])


def send_edits(room: Room) -> Iterator[str]:
    """Only the machine that set a lesson speaks for it, so a namesake at some seat never replaces it."""
    machine = this_machine(room.settings)
    for lesson in [name for name, file in room.register.lesson_files.items() if file.get("machine") == machine]:
        try:
            if lesson in room.library.cards and (edits := list(_own_lessons(room, [lesson]))):
                room.library.lesson(lesson)
                room.decide(edits)
                yield told("sync.lesson_sent", lesson=lesson)
        except TutorError as error:
            yield told("sync.lesson_kept", lesson=lesson, why=error)
    for problem in room.library.problems:
        # A file too broken to have a card is known only by its name.
        for lesson, file in room.register.lesson_files.items():
            if file.get("machine") == machine and lesson not in room.library.cards and lesson in problem:
                yield told("sync.lesson_kept", lesson=lesson, why=problem)


def _check(room: Room, work: Assignment) -> None:
    from tutoros_tui.sittings.assigned import quiz_questions

    if not 0 < len(work.lessons) <= MOST_LESSONS or not 0 <= work.questions <= MOST_QUESTIONS:
        raise TutorError(told("assign.size", lessons=MOST_LESSONS, questions=MOST_QUESTIONS))
    if work.policy not in POLICIES:
        raise TutorError(told("assign.policy", policy=work.policy, policies=", ".join(POLICIES)))
    if not 0 <= work.until <= MOST_RIGHT * (not work.questions):
        raise TutorError(told("assign.bad_until", most=MOST_RIGHT))
    _check_days(work)
    if 0 < work.due < work.set_on or work.has_closed(room.clock()):
        raise TutorError(told("assign.in_the_past"))
    wanted = [work] if work.questions else [Assignment((lesson,), work.until) for lesson in work.lessons if work.until]
    for each in wanted:
        # A lesson that draws its numbers may still be set until more are right than a quiz would find.
        is_limited = work.questions or room.library.lesson(each.lessons[0]).listed
        if is_limited and (count := len(quiz_questions(School(room.settings, room.library), each))) < each.questions:
            raise TutorError(told("assign.too_few", count=count))


def _check_days(work: Assignment) -> None:
    if work.closes and not work.questions:
        raise TutorError(told("assign.only_a_quiz_closes"))
    if 0 < work.due < work.opens or (work.closing and work.closing.toordinal() < work.opens):
        raise TutorError(told("assign.before_it_opens"))


def _own_lessons(room: Room, lessons: Sequence[str]) -> Iterator[Decision]:
    for card in map(room.library.card, lessons):
        sent = room.register.lesson_files.get(card.id)
        if not card.path.is_relative_to(BUILT_IN_LESSONS) and not (sent and card.path.parent == room.shelf):
            content = base64.b64encode(card.path.read_bytes()).decode()
            listed, machine = card.path.suffix.lower() == ".txt", this_machine(room.settings)
            if sent != (file := {"id": card.id, "listed": listed, "content": content, "machine": machine}):
                yield "lesson", file
