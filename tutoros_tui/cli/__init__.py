"""The `tutoros` command: one module to a command, each importing what it needs only when it runs."""

import io
import pkgutil
import sys
from importlib import import_module

import typer

from tutoros_tui.errors import TutorError


def command_line() -> typer.Typer:
    """Every module in this package adds its commands through `register`."""
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    for module in pkgutil.iter_modules(__path__):
        import_module(f"{__name__}.{module.name}").register(app)
    return app


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        command_line()(prog_name="tutoros")
    except TutorError as error:
        sys.exit(str(error))
