"""What a teacher decides: who is in a class, and whose work is whose."""

import shutil
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import count

from tutoros_tui.classroom import access, wishes
from tutoros_tui.classroom.days import day_named
from tutoros_tui.classroom.history import gather
from tutoros_tui.classroom.room import Decision, Room, classes_here, classes_named
from tutoros_tui.classroom.roster import tidy_name
from tutoros_tui.classroom.wording import told
from tutoros_tui.errors import TutorError
from tutoros_tui.learner.records import Kind, Record
from tutoros_tui.settings import Settings
from tutoros_tui.storage.files import new_id
from tutoros_tui.storage.people import People, plain_words
from tutoros_tui.storage.progress import Clock
from tutoros_tui.storage.register import Pupil, Register

_SAFE_LENGTH = 12


def new_class(
    settings: Settings, name: str, names: Sequence[str], passphrase: str, clock: Clock | None = None, pins: bool = True
) -> Room:
    name = unused_name(settings, name)
    room = Room(settings, access.new_key(passphrase), clock)
    room.decide([("class", {"name": name, "replaces": ""}), *_enrolled(names, ())])
    access.reset_pins(room, room.pupils if pins else [])
    access.recovery_code(room)
    with room.saving():
        wishes.take_in(room)
    room.enrol()
    return room


def unused_name(settings: Settings, name: str) -> str:
    name = tidy_name(name)
    if any(register.name.casefold() == name.casefold() for register in classes_here(settings)):
        raise TutorError(told("class_exists", name=name))
    return name


def cautions_on(passphrase: str) -> list[str]:
    return [told("short_passphrase")] * (len(passphrase) < _SAFE_LENGTH)


def latest_named(settings: Settings, name: str) -> Register:
    registers = classes_named(settings, name)
    return next(register for register in registers if all(other.replaces != register.id for other in registers))


def add_pupils(room: Room, names: Sequence[str]) -> list[str]:
    """Returns their names as the class will show them. They get PINs if anyone in the class has one."""
    room.decide(added := list(_enrolled(names, [pupil.name for pupil in room.pupils])))
    if any(pupil.pin for pupil in room.pupils):
        access.reset_pins(room, [room.register.pupils[facts["pupil"]] for _, facts in added])
    return [facts["name"] for _, facts in added]


def lookalikes(room: Room, added: Sequence[str]) -> list[str]:
    """A caution for each new name that differs from another only in word order or accents."""
    alike = defaultdict(list)
    for pupil in room.pupils:
        alike[tuple(sorted(plain_words(pupil.name)))].append(pupil.name)
    pairs = ((name, other) for name in added for other in alike[tuple(sorted(plain_words(name)))] if other != name)
    return [told("lookalike", name=name, other=other) for name, other in pairs]


def delete_class(room: Room) -> None:
    """From this machine, and only while it holds no work: a class made by mistake."""
    if any(history.pieces for history in gather(room)):
        raise TutorError(told("has_work", name=room.register.name))
    with room.saving():
        for learner in (room.progress(pupil.id).learner for pupil in room.pupils):
            if learner.is_on_disk:
                room.learners.forget(learner)
        shutil.rmtree(room.log.folder)


def newcomers(room: Room, names: Sequence[str]) -> list[str]:
    """Those on a newer copy of the roster who are not in the class yet."""
    here = {pupil.name.casefold() for pupil in room.pupils}
    return [facts["name"] for _, facts in _enrolled(names, ()) if facts["name"].casefold() not in here]


def rename(room: Room, pupil: Pupil, name: str) -> None:
    name = tidy_name(name)
    if any(other.name.casefold() == name.casefold() for other in room.pupils if other.id != pupil.id):
        raise TutorError(told("name_taken", name=name))
    room.decide([("pupil", {"pupil": pupil.id, "name": name})])


def mergeable(room: Room) -> list[tuple[str, str]]:
    """The names and ids of the pupils, and of those who learned on this machine before it joined the class."""
    outsiders = ((label, who.id) for label, who in People(room.settings.data_dir).all().items() if not who.pupil)
    return [*((pupil.name, pupil.id) for pupil in room.pupils), *outsiders]


def merge(room: Room, duplicate: str, into: Pupil) -> None:
    if duplicate == into.id:
        raise TutorError(told("same_pupil"))
    room.decide([("merge", {"pupil": duplicate, "into": into.id})])
    room.settle()


def remove(room: Room, pupil: Pupil) -> None:
    names = [pupil.id, *(other for other in room.register.merged if room.register.current(other) == pupil.id)]
    room.decide(("remove", {"pupil": identity}) for identity in names)
    room.settle()


def work_to_move(room: Room, pupil: Pupil, lesson: str | None, day: str | None) -> list[Record]:
    """A lesson's problems or a day's, or else those of the last sitting."""
    records = room.progress(pupil.id).attempts()
    if not (lesson or day):
        return [record for record in records if sat_together(record, records[-1])]
    wanted = lesson and room.library.card(lesson).id
    on = day and day_named(day, room.clock().date(), past=True)
    return [record for record in records if wanted in (None, record.lesson) and on in (None, record.at.date())]


def sat_together(one: Record, other: Record) -> bool:
    return (one.sitting, one.day) == (other.sitting, other.day)


def move(room: Room, pupil: Pupil, problems: Sequence[Record], to: Pupil) -> int:
    """An assignment that they completed goes with them. Returns how many were moved."""
    if pupil.id == to.id:
        raise TutorError(told("same_pupil"))
    if not problems:
        raise TutorError(told("nothing_to_move", name=pupil.name))
    progress = room.progress(pupil.id, writing=True)
    handed_in = (record for record in progress.records() if record.kind is Kind.HANDED_IN)
    moving = [*problems, *(record for record in handed_in if any(sat_together(record, other) for other in problems))]
    with room.saving():
        progress.move([record.id for record in moving], room.progress(to.id, writing=True))
        room.follow_moves({who.id: room.progress(who.id).records() for who in (pupil, to)})
    return len(problems)


def rule(room: Room, pupil: str, record: Record, line: int, right: bool) -> None:
    progress = room.progress(pupil)
    if any(finished.id == record.id for finished in progress.records()):
        with room.saving():
            progress.correct(record.id, line, right)
    else:
        where = {"pupil": pupil, "sitting": record.sitting, "place": record.place, "line": line}
        room.decide([("ruling", where | {"right": right})])


def _enrolled(names: Sequence[str], taken: Collection[str]) -> Iterator[Decision]:
    """The second pupil with a name has (2) after it."""
    used, numbers = {name.casefold() for name in taken}, defaultdict[str, Iterator[int]](lambda: count(1))
    for name in map(tidy_name, names):
        numbered = (f"{name} ({number})" if number > 1 else name for number in numbers[name.casefold()])
        name = next(label for label in numbered if label.casefold() not in used)
        used.add(name.casefold())
        yield "pupil", {"pupil": new_id(), "name": name}
