"""`tutoros eval`: scripted and simulated learners against the real tutor, beside one that gives the answer."""

import json
import os
import sys
from dataclasses import replace
from functools import partial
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
# Thousands of turns must never reach a paid model, or someone else's tutor, by surprise.
_TURNS_AT_A_COST = 100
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
    url: Annotated[str, typer.Option(metavar="ADDRESS")] = "",
    judge: Annotated[int, typer.Option(min=0, metavar="N")] = 0,
    details: Annotated[bool, typer.Option("--details")] = False,
    as_json: Annotated[bool, typer.Option("--json")] = False,
) -> None:
    from rich.console import Console

    from tutoros_tui.evaluation import judging, model_report, report, suite
    from tutoros_tui.evaluation.simulation import Run
    from tutoros_tui.evaluation.tutors import Tutors
    from tutoros_tui.llm.address import address_in
    from tutoros_tui.llm.caller import Caller
    from tutoros_tui.settings import load_settings

    settings = load_settings()
    if url and (files or lesson):
        raise TutorError(words("evaluation/outside")["no_scenarios"])
    caller = Caller(settings) if judge else None
    # A model that judges does not also tutor.
    tutors = Tutors(replace(settings, model="") if judge or url else settings)
    if uses_a_model := bool(caller or tutors.settings.model):
        print(address_in(settings).notice, file=sys.stderr)
    is_costly = bool(url or tutors.settings.model)
    turns = (0 if files else _TURNS_AT_A_COST if is_costly else _TURNS) if turns is None else turns
    # Calls are counted in this process, and made one at a time.
    run = Run(
        turns, seed, lesson, 1 if is_costly else jobs or max(1, min(os.cpu_count() or 1, turns // _TURNS_PER_JOB))
    )
    if sitting is None:
        result = _result(tutors, [] if url else _scenarios(files, run), run, url)
        data, text, passed = report.as_data(result), report.as_text(result, details), result.passes
    else:
        played = suite.players(tutors, run, url)[0](sitting)
        data, text, passed = report.transcript_as_data(played), report.told(played), not suite.failures_of(played)
    if caller:
        theirs, control = (judging.judged(player, judge, caller) for player in suite.players(tutors, run, url))
        data["judged"] = judging.as_data(theirs, control)
        text = chain(text, judging.as_text(theirs, control, report.columns(url)))
    if uses_a_model:
        usage = caller.total if caller else tutors.usage
        data["model"], text = model_report.as_data(usage), chain(text, model_report.as_text(usage))
    if as_json:
        print(json.dumps(data, indent=2))
    else:
        Console(soft_wrap=True).print(*text, sep="\n")
    raise typer.Exit(0 if passed else 1)


def _scenarios(files: list[Path] | None, run: "Run") -> "Scenarios":
    from tutoros_tui.evaluation.scenario import load_scenarios

    loaded = load_scenarios(files) if files else load_scenarios()
    scenarios = [each for each in loaded if not run.lesson or each[1].lesson == run.lesson]
    if not scenarios and (files or not run.turns):
        said = words("evaluation/report")["none_for_lesson" if run.lesson else "none"]
        raise TutorError(said.format(lesson=run.lesson))
    return scenarios


def _result(tutors: "Tutors", scenarios: "Scenarios", run: "Run", url: str) -> "Result":
    from rich.console import Console
    from rich.progress import Progress

    from tutoros_tui.evaluation import suite

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        advance = partial(
            bar.advance, bar.add_task(words("evaluation/report")["working"], total=suite.size_of(scenarios, run))
        )
        if url:
            return suite.evaluate_outside(tutors, url, run, advance)
        return suite.evaluate(tutors, scenarios, run, advance)
