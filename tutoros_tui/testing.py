"""The real app, made repeatable, for snapshot tests: ours and other people's."""

import os
from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from tutoros_tui.curriculum.library import Library
from tutoros_tui.locales import speaking
from tutoros_tui.settings import Settings
from tutoros_tui.sittings.school import School
from tutoros_tui.storage.sittings import Sitting
from tutoros_tui.tutor import Tutor
from tutoros_tui.ui.app import TutorApp

NOW = datetime(2027, 1, 11, 9, 0, tzinfo=UTC)


class _ScratchApp(TutorApp):
    scratch: TemporaryDirectory[str]


def make_app(
    lesson: str | None = None,
    *,
    problem: str | None = None,
    say: str | Iterable[str] = (),
    seed: int = 0,
    theme: str = "dark",
    ascii: bool = False,
    trace: bool = False,
    lessons_dir: str | Path | None = None,
    data_dir: str | Path | None = None,
    language: str | Path | None = None,
) -> TutorApp:
    """The app on a lesson, a problem or the home screen, once the learner has said `say`.

    It reads no setting of this machine, so it never calls a model.
    """
    scratch = TemporaryDirectory(prefix="tutoros-", ignore_cleanup_errors=True)
    folder = Path(lessons_dir) if lessons_dir else None
    with speaking(language):
        settings = Settings(Path(data_dir or scratch.name), folder, theme=theme, ascii=ascii, trace=trace)

    messages = [say] if isinstance(say, str) else list(say)

    def start(school: School, seed: int) -> Sitting:
        return school.lesson(lesson, seed) if lesson else school.problem(problem or "", seed)

    def opening(school: School, seed: int) -> Sitting:
        tutor = Tutor(school, start(school, seed))
        for message in messages:
            tutor.say(message)
        return tutor.sitting

    if lesson or problem:
        # A fault in a lesson must fail the test with its reason, not be photographed as an empty screen.
        with speaking(language):
            start(School(settings, Library.of(settings)), seed)
    with speaking(language), patch.dict(os.environ):
        os.environ.pop("NO_COLOR", None)
        app = _ScratchApp(settings, opening if lesson or problem else None, seed=seed, clock=lambda: NOW)
    app.scratch = scratch
    return app


def typed(*messages: str) -> list[str]:
    """The keys that type each message and send it, for `snap_compare(press=...)`."""
    return [key for message in messages for key in (*message, "enter")]
