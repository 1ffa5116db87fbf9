"""Records and sittings to JSON and back. Pydantic is loaded only when one is first needed."""

from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from tutoros_tui.errors import TutorError
from tutoros_tui.learner.records import Record
from tutoros_tui.storage.files import told

if TYPE_CHECKING:
    from pydantic import TypeAdapter

T = TypeVar("T")


def to_json(value: object) -> dict[str, Any]:
    kind: type = type(value)
    return dict(_adapter(kind).dump_python(value, mode="json"))


def from_json(kind: type[T], data: object) -> T:
    """Raises ValueError if the data is not of that kind."""
    plain: type = kind
    value: T = _adapter(plain).validate_python(data)
    return value


def record_from(data: object) -> Record:
    """A record that came from elsewhere, checked."""
    try:
        return from_json(Record, data)
    except ValueError:
        raise TutorError(told("bad_record")) from None


@cache
def _adapter(kind: type) -> "TypeAdapter[Any]":
    from pydantic import TypeAdapter

    return TypeAdapter(kind)
