"""Who is learning, asked line by line."""

import sys
from getpass import getpass
from pathlib import Path

from tutoros_tui.sittings.wording import said
from tutoros_tui.storage.people import People, Person
from tutoros_tui.words import printable


def who_is_learning(people: People) -> str:
    return printable(said("home.plain_who", names=", ".join(people.all())))


def check_pin(data_dir: Path, person: Person) -> None:
    """Through a pipe, the PIN is the next line."""
    if person.has_pin:
        from tutoros_tui.sittings.pins import sign_in

        question = printable(said("class.pin", name=person.name)) + ": "
        try:
            sign_in(data_dir, person, getpass(question) if sys.stdin.isatty() else sys.stdin.readline())
        except EOFError:
            sign_in(data_dir, person, "")
