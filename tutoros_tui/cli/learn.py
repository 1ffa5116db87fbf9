"""`tutoros`, `tutoros learn` and `tutoros solve`: the tutor itself, in the app or in plain lines."""

import os
import random
import sys
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from tutoros_tui.school import Opening

LearnerOption = Annotated[str | None, typer.Option("--learner", metavar="NAME", help="Who is learning.")]
SeedOption = Annotated[int | None, typer.Option("--seed", metavar="N", help="The same seed gives the same problems.")]
PlainOption = Annotated[bool, typer.Option("--plain", help="Line by line, for screen readers and pipes.")]


def register(app: typer.Typer) -> None:
    app.callback(invoke_without_command=True)(home)
    app.command()(learn)
    # A problem may start with a minus sign.
    app.command(context_settings={"ignore_unknown_options": True})(solve)


def home(
    context: typer.Context, learner: LearnerOption = None, seed: SeedOption = None, plain: PlainOption = False
) -> None:
    """A maths tutor that teaches instead of answering. With no command, it opens the home screen."""
    if context.invoked_subcommand is None:
        run(context, None, learner, seed, plain)


def learn(
    context: typer.Context,
    lesson: str,
    learner: LearnerOption = None,
    seed: SeedOption = None,
    plain: PlainOption = False,
) -> None:
    """Go straight into a lesson, or into an assignment by its code."""
    run(context, lambda school, seed: school.lesson(lesson, seed), learner, seed, plain)


def solve(
    context: typer.Context,
    problem: list[str],
    learner: LearnerOption = None,
    seed: SeedOption = None,
    plain: PlainOption = False,
) -> None:
    """Be tutored through your own problem."""
    run(context, lambda school, seed: school.problem(" ".join(problem), seed), learner, seed, plain)


def run(
    context: typer.Context,
    opening: "Opening | None",
    learner: str | None,
    seed: int | None,
    plain: bool,
) -> None:
    from tutoros_tui.settings import load_settings

    # These three options may also stand before the command's name.
    earlier = context.find_root().params
    learner, plain = learner or earlier["learner"], plain or earlier["plain"]
    seed = next(given for given in (seed, earlier["seed"], random.randrange(10**6)) if given is not None)

    settings, terminal = load_settings(), os.environ.get("TERM")
    if terminal == "linux" or not sys.stdout.encoding.lower().startswith("utf"):
        settings = replace(settings, ascii=True)

    if plain or terminal == "dumb" or not (sys.stdin.isatty() and sys.stdout.isatty()):
        from tutoros_tui.plain import Plain
        from tutoros_tui.plain.signing_in import check_pin, who_is_learning
        from tutoros_tui.school import School
        from tutoros_tui.school.people import People

        # A pipe's first line is meant for the tutor, so only a person is asked.
        people = People(settings.data_dir)
        if not learner and sys.stdin.isatty() and people.must_choose():
            learner = typer.prompt(who_is_learning(people))
        if people.registers:
            check_pin(people.named(learner))
        Plain(School.for_learner(settings, learner), seed).run(opening)
        return

    from tutoros_tui.ui.app import TutorApp

    app = TutorApp(settings, opening, learner, seed)
    if error := app.run():
        raise error
    sys.exit(app.return_code)
