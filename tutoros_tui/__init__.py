"""TutorOS: a tutor that teaches instead of answering."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tutoros_tui.errors import TutorError
    from tutoros_tui.maths.check import check_step
    from tutoros_tui.maths.plan import work_out
    from tutoros_tui.tutor import Tutor

__all__ = ["Tutor", "TutorError", "check_step", "work_out"]

_HOMES = {"Tutor": "tutor", "TutorError": "errors", "check_step": "maths.check", "work_out": "maths.plan"}


def __getattr__(name: str) -> object:
    # Loaded on first use, so that the command line starts without SymPy.
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
