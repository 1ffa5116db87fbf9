"""TutorOS: a tutor that teaches instead of answering."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tutoros_tui.errors import TutorError
    from tutoros_tui.kernel.turn import Turn
    from tutoros_tui.maths.check import check_step, work_out
    from tutoros_tui.maths.step import Step
    from tutoros_tui.maths.verdict import Check, Verdict
    from tutoros_tui.tutor import Tutor

__all__ = ["Check", "Step", "Turn", "Tutor", "TutorError", "Verdict", "check_step", "work_out"]

_HOMES = {
    "Check": "maths.verdict",
    "Step": "maths.step",
    "Turn": "kernel.turn",
    "Tutor": "tutor",
    "TutorError": "errors",
    "Verdict": "maths.verdict",
    "check_step": "maths.check",
    "work_out": "maths.check",
}


def __dir__() -> list[str]:
    return __all__


def __getattr__(name: str) -> object:
    # Loaded on first use, so that the command line starts without SymPy.
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
