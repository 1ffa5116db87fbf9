"""Records and sittings to JSON and back."""

import json
from typing import Any, TypeVar

from msgspec import convert, to_builtins

from tutoros_tui.errors import TutorError
from tutoros_tui.learner.records import Record
from tutoros_tui.storage.files import told

T = TypeVar("T")


def to_json(value: object) -> dict[str, Any]:
    """Equal to what is read back from a file, which has no tuples."""
    return dict(json.loads(json.dumps(to_builtins(value))))


def from_json(kind: type[T], data: object) -> T:
    """Raises ValueError if the data is not of that kind."""
    return convert(data, kind)


def record_from(data: object) -> Record:
    """A record that came from elsewhere, checked."""
    try:
        return from_json(Record, data)
    except ValueError:
        raise TutorError(told("bad_record")) from None
