"""Records and sittings to JSON and back."""

from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from tutoros_tui.errors import TutorError
from tutoros_tui.learner.records import Record
from tutoros_tui.storage.files import told

if TYPE_CHECKING:
    from pydantic import TypeAdapter

T = TypeVar("T")


def to_json(value: object) -> dict[str, Any]:
    """The value as JSON data. Tuples become lists, so it equals what is read back from a file."""
    return dict(_adapter(type(value)).dump_python(value, mode="json"))  # type: ignore[arg-type]


def from_json(kind: type[T], data: object) -> T:
    """Raises ValueError if the data is not of that kind."""
    result: T = _adapter(kind).validate_python(data)  # type: ignore[arg-type]
    return result


def record_from(data: object) -> Record:
    """A record that came from elsewhere, checked."""
    try:
        return from_json(Record, data)
    except ValueError:
        raise TutorError(told("bad_record")) from None


@cache
def _adapter(kind: type) -> "TypeAdapter[Any]":
    # The first frame reads cached standings only, and does not wait for this.
    from pydantic import TypeAdapter

    # Records and sittings name these in quotes for the same reason, and pydantic looks such names up here.
    from tutoros_tui.kernel.state import Attempt, State  # noqa: F401

    return TypeAdapter(kind)
