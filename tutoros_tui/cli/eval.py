"""`tutoros eval`: scripted and simulated learners against the real tutor, beside one that gives the answer."""

import json
import os
import sys
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tutoros_tui.errors import TutorError
from tutoros_tui.words import words

if TYPE_CHECKING:
    from tutoros_tui.evaluation.simulation import Run
    from tutoros_tui.evaluation.suite import Result, Scenarios
    from tutoros_tui.evaluation.tutors import Tutors

_TURNS = 2000
# Thousands of turns must never reach a paid model by surprise.
_TURNS_WITH_A_MODEL = 100
# Below this, starting more processes costs more than it saves.
_TURNS_PER_JOB = 2500


def register(app: typer.Typer) -> None:
    app.command("eval")(evaluate)


def evaluate(
    files: Annotated[list[Path] | None, typer.Argument()] = None,
    turns: Annotated[int | None, typer.Option(min=0, metavar="N")] = None,
    seed: Annotated[int, typer.Option(metavar="N")] = 0,
    lesson: Annotated[str, typer.Option(metavar="ID")] = "",
    jobs: Annotated[int | None, typer.Option(min=1, max=60, metavar="N")] = None,
    sitting: Annotated[int | None, typer.Option(min=0, metavar="N")] = None,
    details: Annotated[bool, typer.Option("--details")] = False,
    as_json: Annotated[bool, typer.Option("--json")] = False,
) -> None:
    from rich.console import Console

    from tutoros_tui.evaluation import model_report, report
    from tutoros_tui.evaluation.scenario import load_scenarios
    from tutoros_tui.evaluation.simulation import Run, sittings
    from tutoros_tui.evaluation.suite import failures_of
    from tutoros_tui.evaluation.tutors import Tutors
    from tutoros_tui.llm.address import address_in
    from tutoros_tui.settings import load_settings

    tutors = Tutors(settings := load_settings())
    turns = (0 if files else _TURNS_WITH_A_MODEL if settings.model else _TURNS) if turns is None else turns
    if settings.model:
        print(address_in(settings).notice, file=sys.stderr)
        # Calls are counted in this process.
        jobs = 1
    run = Run(turns, seed, lesson, jobs or max(1, min(os.cpu_count() or 1, turns // _TURNS_PER_JOB)))
    if sitting is None:
        loaded = load_scenarios(files) if files else load_scenarios()
        scenarios = [each for each in loaded if not lesson or each[1].lesson == lesson]
        if not scenarios and (files or not turns):
            raise TutorError(words("evaluation/report")["none_for_lesson" if lesson else "none"].format(lesson=lesson))
        result = _with_progress(tutors, scenarios, run)
        data, text, passed = report.as_data(result), report.as_text(result, details), result.passes
    else:
        played = sittings(tutors, run)(sitting)
        data, text, passed = report.transcript_as_data(played), report.told(played), not failures_of(played)
    if settings.model:
        data, text = (
            data | {"model": model_report.as_data(tutors.usage)},
            chain(text, model_report.as_text(tutors.usage)),
        )
    if as_json:
        print(json.dumps(data, indent=2))
    else:
        Console(soft_wrap=True).print(*text, sep="\n")
    raise typer.Exit(0 if passed else 1)


def _with_progress(tutors: "Tutors", scenarios: "Scenarios", run: "Run") -> "Result":
    from rich.console import Console
    from rich.progress import Progress

    from tutoros_tui.evaluation import suite

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(words("evaluation/report")["working"], total=suite.size_of(scenarios, run))
        return suite.evaluate(tutors, scenarios, run, lambda done: bar.advance(task, done))
