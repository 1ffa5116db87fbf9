"""The words that a teacher reads, and the way that slow work shows its progress."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol, TypeVar

from tutoros_tui.errors import TutorError
from tutoros_tui.words import Phrasebook

told = Phrasebook("classroom")

T = TypeVar("T")


class Track(Protocol):
    def __call__(self, items: Sequence[T], doing: str, /) -> Iterable[T]: ...


def untracked(items: Sequence[T], doing: str, /) -> Iterable[T]:
    return items


@contextmanager
def explained(key: str, path: Path) -> Iterator[None]:
    """Turns a disk's refusal into a sentence."""
    try:
        yield
    except OSError as error:
        raise TutorError(told(key, path=path, reason=error.strerror or error)) from None
