"""A teacher's machine that decides, works and syncs for ever, and what must be left of the class when it is killed."""

from tests.classroom.machines import Machine
from tests.reliability.stored import contents, copied
from tutoros_tui.classroom import manage


def changes(folder, chance):
    """After each change, yields the name of the pupil who has just been added, or None."""
    machine = Machine(folder / "data", folder / "stick")
    room, link = machine.room, machine.link()
    while True:
        manage.add_pupils(room, [name := f"Pupil {chance.getrandbits(40):x}"])
        yield name
        machine.open(name, "two-step-equations").say("x = 5")
        link.sync()
        yield None


def missing(folder, added):
    """Those that a new machine does not get from the stick, once the killed one has synced again."""
    machine, newcomer = Machine(folder / "data", folder / "stick"), Machine(folder / "new", folder / "stick")
    machine.sync(), newcomer.sync()
    assert newcomer.problems() == machine.problems()
    return set(filter(None, added)) - contents(newcomer)["pupils"].keys()


def begin(folder):
    copied(folder).sync()
