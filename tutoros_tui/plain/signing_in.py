"""Who is learning, asked line by line."""

import sys
from getpass import getpass

from tutoros_tui.sittings.wording import said
from tutoros_tui.storage.people import People, Person, admit
from tutoros_tui.words import printable


def who_is_learning(people: People) -> str:
    return printable(said("home.plain_who", names=", ".join(people.all())))


def check_pin(person: Person) -> None:
    """Through a pipe, the PIN is the next line."""
    if person.has_pin:
        question = printable(said("class.pin", name=person.name)) + ": "
        try:
            admit(person, getpass(question) if sys.stdin.isatty() else sys.stdin.readline())
        except EOFError:
            admit(person, "")
