"""`tutoros class`: the teacher's screen, and their commands, which are built only when one is asked for."""

import os
import sys
from dataclasses import replace

import typer


def register(app: typer.Typer) -> None:
    passed_on = {"allow_extra_args": True, "ignore_unknown_options": True, "allow_interspersed_args": False}
    app.command("class", add_help_option=False, context_settings=passed_on)(classes)


def classes(context: typer.Context) -> None:
    """For teachers: set up a class, set work, sync and see reports."""
    from tutoros_tui.classroom.commands import asking, command_line

    terminal = os.environ.get("TERM")
    if context.args or terminal == "dumb" or not (sys.stdin.isatty() and sys.stdout.isatty()):
        command_line()(context.args or ["--help"], prog_name=context.command_path)
    from tutoros_tui.settings import load_settings
    from tutoros_tui.ui.teacher.app import TeacherApp

    app = TeacherApp(replace(load_settings(), ascii=asking.is_ascii() or terminal == "linux"))
    if error := app.run():
        raise error
    sys.exit(app.return_code)
