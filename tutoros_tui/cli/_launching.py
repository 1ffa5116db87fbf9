"""Starts the app that a command asked for."""

import gc
import os
import random
import sys
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tutoros_tui.settings import Settings
    from tutoros_tui.sittings.school import School
    from tutoros_tui.storage.sittings import Sitting


@dataclass(frozen=True)
class Request:
    command: str = ""
    """`learn`, `solve`, `class`, or nothing for the home screen."""
    subject: str = ""
    learner: str | None = None
    seed: int | None = None

    def open(self, school: "School", seed: int) -> "Sitting":
        return (school.lesson if self.command == "learn" else school.problem)(self.subject, seed)

    def some_seed(self) -> int:
        return random.randrange(10**6) if self.seed is None else self.seed


def has_a_screen() -> bool:
    return os.environ.get("TERM") != "dumb" and all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def settings_for_this_terminal() -> "Settings":
    from tutoros_tui.settings import load_settings
    from tutoros_tui.terminal import is_ascii

    return replace(load_settings(), ascii=is_ascii())


def run_app(request: Request) -> None:
    from rich.console import Console

    settings = settings_for_this_terminal()
    # Rounded to 16 colours, the dark theme is all greys.
    if settings.theme == "dark" and Console().color_system in ("standard", "windows"):
        settings = replace(settings, theme="ansi")
    if request.command == "class":
        from tutoros_tui.ui.teacher.app import TeacherApp

        TeacherApp(settings).launch()
    else:
        # Importing makes many objects and little rubbish, so the collector rests until the warm-up is over.
        gc.disable()
        from tutoros_tui.ui.app import TutorApp

        opening = request.open if request.command else None
        TutorApp(settings, opening, request.learner, request.some_seed(), subject=request.subject).launch()
