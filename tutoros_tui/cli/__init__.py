"""The `tutoros` command: one module to a command, each importing what it needs only when it runs."""

import gc
import io
import sys
from importlib import import_module
from typing import TYPE_CHECKING

from tutoros_tui.cli._opening import has_a_screen, plainly_asked, run_app
from tutoros_tui.errors import TutorError

if TYPE_CHECKING:
    import typer

_INTERRUPTED = 130


def command_line(wanted: str = "") -> "typer.Typer":
    """Every module in this package adds its commands through `register`. One named after `wanted` is enough."""
    import pkgutil

    import typer

    names = [module.name for module in pkgutil.iter_modules(__path__) if not module.name.startswith("_")]
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.info.context_settings = {"help_option_names": ["-h", "--help"]}
    for name in {"learn", wanted} if wanted in names else names:
        import_module(f"{__name__}.{name}").register(app)
    return app


def main() -> None:
    collect_less_often()
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        _run(sys.argv[1:])
    except TutorError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    except Exception as error:
        from tutoros_tui.faults import report

        sys.exit(report(error))


def collect_less_often() -> None:
    """Importing and reading records make many objects and little rubbish, which would be walked over and over."""
    gc.set_threshold(20_000, 50)


def _run(arguments: list[str]) -> None:
    if has_a_screen() and (request := plainly_asked(arguments)):
        run_app(request)
    else:
        command_line(arguments[0] if arguments else "learn")(prog_name="tutoros")
