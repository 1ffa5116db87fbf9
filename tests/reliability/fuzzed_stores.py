"""Fuzz cases for the files that TutorOS wrote itself, on a machine and in a class's folder."""

import json
from contextlib import suppress

from tests.classroom.machines import Machine
from tests.reliability.fuzzed_talk import converse
from tests.reliability.mangling import edited_json, spoilt
from tests.reliability.stored import BIRCH, contents, copied
from tutoros_tui import Tutor, TutorError
from tutoros_tui.classroom.live import Beacon, Lookout
from tutoros_tui.classroom.parcels import CLASS, packed, parcel_in, unpacked
from tutoros_tui.classroom.seat import seat_at
from tutoros_tui.sittings.home.model import Home
from tutoros_tui.sittings.home.report import Report
from tutoros_tui.storage.files import spare_of
from tutoros_tui.ui.teacher.live import live_rows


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


def seats(chance, folder):
    """No seat's file, whatever it holds, takes the live page down."""
    (machine := copied(folder)).sync()
    seat = seat_at(machine.room.pupil(BIRCH).id, machine.open(BIRCH, "two-step-equations").state)
    Beacon(machine.link().folder).show(seat)
    (path,) = machine.stick.rglob("*-seat.sealed")
    path.write_bytes(spoilt(chance, path.read_bytes()) if chance.random() < 0.2 else _resealed(chance, machine, path))
    list(live_rows(machine.report(), Lookout(machine.link().folder).seats(), False, 73))


def decisions(chance, folder):
    """A decision that is not as the teacher signed it changes nothing, and stops no sync."""
    (machine := copied(folder)).sync()
    (seat := Machine(folder / "seat", machine.stick)).sync()
    machine.assign("triangle-angles"), machine.sync()
    before, classes = contents(machine), sorted(machine.stick.rglob("*-class.sealed"))
    (path := chance.choice(classes)).write_bytes(_resealed(chance, machine, path, CLASS))
    seat.link().sync(), machine.link().sync(), seat.link().sync()
    assert contents(machine) == before
    assert set(seat.room.register.assignments) <= set(before["assignments"])


def _resealed(chance, machine, path, section=None):
    """Sealed soundly, as a machine with a fault or another version might write it."""
    key = machine.room.sync_key
    whole = key.unseal(path.read_bytes())
    parcel = parcel_in(whole)
    name = section or chance.choice(list(parcel))
    edited = json.loads(edited_json(chance, json.dumps(unpacked(parcel[name]))))
    return key.seal(whole | {"sections": parcel | {name: packed(edited)}})


READERS = (progress, sticks, seats, decisions)
