"""A photo that is given to a command, as text that a person has confirmed."""

import sys
from pathlib import Path

import typer

from tutoros_tui.errors import TutorError
from tutoros_tui.llm import photo
from tutoros_tui.llm.caller import Caller
from tutoros_tui.llm.wording import said
from tutoros_tui.settings import load_settings
from tutoros_tui.terminal import warn


def confirmed_question(path: Path) -> str:
    question = photo.question_on(path, _caller())
    _show(question)
    return _typed(said("photo.confirm_plainly")) or question


def confirmed_working(path: Path) -> str:
    lines = photo.working_on(path, _caller())
    while True:
        _show(*(f"{number:>3}  {line}" for number, line in enumerate(lines, 1)))
        if not (typed := _typed(said("photo.confirm_lines"))):
            return "\n".join(lines)
        if typed in map(str, range(1, len(lines) + 1)):
            lines[int(typed) - 1] = _typed(said("photo.mend_line", number=typed))


def _caller() -> Caller:
    caller = Caller(load_settings())
    warn(said("photo.sending", host=caller.address.host))
    return caller


def _show(*lines: str) -> None:
    """Not on standard output, which may be JSON for a program."""
    warn(*lines)
    if not sys.stdin.isatty():
        raise TutorError(said("photo.unconfirmed"))


def _typed(prompt: str) -> str:
    return str(typer.prompt(prompt, default="", show_default=False, prompt_suffix="\n> ", err=True)).strip()
