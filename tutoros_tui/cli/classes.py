"""`tutoros class`: the teacher's screen, and their commands, which are built only when one is asked for."""

import typer

from tutoros_tui.cli._help import WithClassHelp
from tutoros_tui.cli._launching import Request, has_a_screen, run_app
from tutoros_tui.errors import TutorError


def register(app: typer.Typer) -> None:
    passed_on = {"allow_extra_args": True, "ignore_unknown_options": True, "allow_interspersed_args": False}
    app.command("class", add_help_option=False, context_settings=passed_on)(classes)


def classes(context: typer.Context) -> None:
    if context.args or not has_a_screen():
        from tutoros_tui.classroom.commands import command_line

        command_line(WithClassHelp)(_command_first(context.args) or ["--help"], prog_name=context.command_path)
    else:
        run_app(Request("class"))


def _command_first(arguments: list[str]) -> list[str]:
    """`--class NAME` belongs to each command, but may be typed before it."""
    from tutoros_tui.classroom.wording import told

    if not arguments or arguments[0].partition("=")[0] != "--class":
        return arguments
    length = 1 if "=" in arguments[0] else 2
    if not (rest := arguments[length:]):
        raise TutorError(told("class_alone"))
    return [rest[0], *arguments[:length], *rest[1:]]
