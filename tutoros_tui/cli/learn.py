"""`tutoros`, `tutoros learn` and `tutoros solve`: the tutor itself, in the app or in plain lines."""

import re
import sys
from contextlib import closing, nullcontext
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

import typer

from tutoros_tui.cli._launching import Request, has_a_screen, run_app, settings_for_this_terminal
from tutoros_tui.llm.photo_names import photo_named
from tutoros_tui.words import Phrasebook

if TYPE_CHECKING:
    from tutoros_tui.plain.syncing import Syncing
    from tutoros_tui.settings import Settings
    from tutoros_tui.storage.people import People

_said = Phrasebook("cli/messages")
LearnerOption = Annotated[str | None, typer.Option("--learner", metavar="NAME")]
SeedOption = Annotated[int | None, typer.Option("--seed", metavar="N")]
PlainOption = Annotated[bool, typer.Option("--plain")]


def register(app: typer.Typer) -> None:
    app.callback(invoke_without_command=True)(home)
    app.command()(learn)
    # A problem may start with a minus sign, and even with -h.
    app.command(context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})(solve)


def home(
    context: typer.Context,
    learner: LearnerOption = None,
    seed: SeedOption = None,
    plain: PlainOption = False,
    version: Annotated[bool, typer.Option("--version")] = False,
) -> None:
    if version:
        from importlib import metadata

        typer.echo(metadata.version("tutoros-tui"))
    elif context.invoked_subcommand is None:
        run(context, Request("", "", learner, seed), plain)


def learn(
    context: typer.Context,
    lesson: str,
    learner: LearnerOption = None,
    seed: SeedOption = None,
    plain: PlainOption = False,
) -> None:
    run(context, Request("learn", lesson, learner, seed), plain)


def solve(
    context: typer.Context,
    problem: list[str],
    learner: LearnerOption = None,
    seed: SeedOption = None,
    plain: PlainOption = False,
) -> None:
    if option := next((word for word in problem if re.fullmatch("--[a-z]{2,}.*", word)), None):
        raise typer.BadParameter(_said("no_such_option", option=option))
    if photo := photo_named(text := " ".join(problem)):
        from tutoros_tui.cli._photos import confirmed_question

        text = confirmed_question(photo)
    run(context, Request("solve", text, learner, seed), plain)


def run(context: typer.Context, request: Request, plain: bool) -> None:
    # These three options may also stand before the command's name.
    earlier = context.find_root().params
    seed = earlier["seed"] if request.seed is None else request.seed
    request = replace(request, learner=request.learner or earlier["learner"], seed=seed)
    (run_app if has_a_screen() and not (plain or earlier["plain"]) else _run_plainly)(request)


def _run_plainly(request: Request) -> None:
    from tutoros_tui.storage.people import People

    settings = settings_for_this_terminal()
    if not (people := People(settings.data_dir)).registers:
        return _sign_in_and_run(request, settings, people, None)
    from tutoros_tui.plain.syncing import Syncing

    with closing(Syncing(settings)) as syncing:
        return _sign_in_and_run(request, settings, people, syncing)


def _sign_in_and_run(request: Request, settings: "Settings", people: "People", syncing: "Syncing | None") -> None:
    from tutoros_tui.plain import Plain
    from tutoros_tui.plain.signing_in import check_pin, who_is_learning
    from tutoros_tui.sittings.school import School

    learner = request.learner
    with syncing.waiting() if syncing else nullcontext():
        # A pipe's first line is meant for the tutor, so only a person is asked.
        if not learner and sys.stdin.isatty() and people.must_choose():
            learner = typer.prompt(who_is_learning(people))
        if people.registers:
            check_pin(settings.data_dir, people.named(learner))
    school = School.for_learner(settings, learner)
    school.notebook.notices += people.notices
    Plain(school, request.some_seed(), syncing).run(request.open if request.command else None)
