"""What is kept of an unexpected error: where it happened, and nothing that anyone typed."""

import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from importlib.metadata import version
from traceback import walk_tb

from tutoros_tui.errors import TutorError
from tutoros_tui.settings import load_settings
from tutoros_tui.words import words

_MOST_CAUSES, _MOST_FRAMES = 5, 100


def report(error: BaseException) -> str:
    """Writes the log, and gives the one sentence to show."""
    try:
        log = load_settings().error_log
        log.parent.mkdir(parents=True, exist_ok=True)
        log.write_text("\n".join([*_machine(), *_places(error), ""]), encoding="utf-8")
    except (OSError, TutorError):
        return str(words("interface")["fault"]["unlogged"])
    return str(words("interface")["fault"]["logged"]).format(log=log)


def _machine() -> Iterator[str]:
    yield f"{datetime.now(UTC):%Y-%m-%d %H:%M} UTC, Python {sys.version.split()[0]} on {sys.platform}"
    yield ", ".join(f"{name} {version(name)}" for name in ("tutoros-tui", "textual", "sympy", "pydantic"))


def _places(error: BaseException | None) -> Iterator[str]:
    """A message may quote a line or an answer, and a path may name a person. Kinds and module names cannot."""
    for _ in range(_MOST_CAUSES):
        if error is None:
            return
        yield f"\n{type(error).__module__}.{type(error).__qualname__}"
        for frame, line in list(walk_tb(error.__traceback__))[-_MOST_FRAMES:]:
            yield f"  {frame.f_globals.get('__name__')}:{line} in {frame.f_code.co_qualname}"
        error = error.__cause__ or error.__context__
