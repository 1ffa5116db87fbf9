"""Setting work: assignments, their opening days, and lifted locks."""

import base64
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from datetime import date

from tutoros_tui.classroom.days import day_named
from tutoros_tui.classroom.room import Decision, Room
from tutoros_tui.classroom.unfinished_work import Desks
from tutoros_tui.classroom.wording import told
from tutoros_tui.errors import TutorError
from tutoros_tui.learner.assignment import MOST_LESSONS, MOST_QUESTIONS, POLICIES, ROUNDS, Assignment, from_code
from tutoros_tui.settings import BUILT_IN_LESSONS
from tutoros_tui.storage.register import Pupil


def lift_locks(room: Room, lessons: Sequence[str], pupils: Sequence[Pupil] = ()) -> None:
    """With no pupils, for the whole class."""
    ids = [room.library.card(name).id for name in lessons]
    room.decide(("lift", {"pupil": pupil, "lessons": ids}) for pupil in [pupil.id for pupil in pupils] or [""])


def assign(room: Room, wanted: Assignment) -> Assignment:
    """Returns it with its code."""
    lessons = tuple(dict.fromkeys(room.library.lesson(name).id for name in wanted.lessons))
    if not 0 < len(lessons) <= MOST_LESSONS or not 0 <= wanted.questions <= MOST_QUESTIONS:
        raise TutorError(told("assign.size", lessons=MOST_LESSONS, questions=MOST_QUESTIONS))
    if wanted.policy not in POLICIES:
        raise TutorError(told("assign.policy", policy=wanted.policy, policies=", ".join(POLICIES)))
    earlier = [entry.facts for entry in room.log.entries() if entry.kind == "assign"]
    first, used = sum(bool({*lessons} & {*facts["lessons"]}) for facts in earlier), {facts["code"] for facts in earlier}
    for time in range(first, first + ROUNDS):
        assignment = replace(wanted, lessons=lessons, round=time % ROUNDS).coded()
        read_back = from_code(assignment.code, room.library.cards)
        if assignment.code not in used and read_back and read_back.lessons == lessons:
            room.decide([*_own_lessons(room, lessons), ("assign", asdict(assignment))])
            return assignment
    raise TutorError(told("assign.too_often"))


def withdraw(room: Room, code: str) -> None:
    found = from_code(code, {lesson for work in room.register.assignments.values() for lesson in work.lessons})
    if not found or found.code not in room.register.assignments:
        raise TutorError(told("assign.no_such_code", code=code[:40]))
    room.decide([("withdraw", {"code": found.code})])


def opening_day(room: Room, typed: str) -> int:
    """What is already open has no day, so that no machine's wrong clock can hold it shut."""
    today = room.clock().date()
    return day.toordinal() if typed.strip() and (day := day_named(typed, today)) > today else 0


def how_to_start(room: Room, work: Assignment) -> str:
    own = any(lesson in room.register.lesson_files for lesson in work.lessons)
    waits = work.opens > room.clock().date().toordinal()
    day = [told("assign.opens_on", day=date.fromordinal(work.opens))] if waits else []
    return " ".join([told("assign.board_own" if own else "assign.board"), *day])


def send_edits(room: Room) -> Iterator[str]:
    """Only the machine that set a lesson speaks for it, so a namesake at some seat never replaces it."""
    machine = Desks(room).machine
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


def _own_lessons(room: Room, lessons: Sequence[str]) -> Iterator[Decision]:
    for card in map(room.library.card, lessons):
        sent = room.register.lesson_files.get(card.id)
        if not card.path.is_relative_to(BUILT_IN_LESSONS) and not (sent and card.path.parent == room.shelf):
            content = base64.b64encode(card.path.read_bytes()).decode()
            listed, machine = card.path.suffix.lower() == ".txt", Desks(room).machine
            if sent != (file := {"id": card.id, "listed": listed, "content": content, "machine": machine}):
                yield "lesson", file
