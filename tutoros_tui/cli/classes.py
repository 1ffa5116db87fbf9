"""`tutoros class`: the teacher's screen, and their commands, which are built only when one is asked for."""

import typer

from tutoros_tui.cli._opening import Request, has_a_screen, run_app


def register(app: typer.Typer) -> None:
    passed_on = {"allow_extra_args": True, "ignore_unknown_options": True, "allow_interspersed_args": False}
    app.command("class", add_help_option=False, context_settings=passed_on)(classes)


def classes(context: typer.Context) -> None:
    """For teachers: set up a class, set work, sync and see reports."""
    if context.args or not has_a_screen():
        from tutoros_tui.classroom.commands import command_line

        command_line()(context.args or ["--help"], prog_name=context.command_path)
    else:
        run_app(Request("class"))
