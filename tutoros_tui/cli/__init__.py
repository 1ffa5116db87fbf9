"""The `tutoros` command: one module to a command, each importing what it needs only when it runs."""

import gc
import io
import sys
from importlib import import_module
from typing import TYPE_CHECKING

from tutoros_tui import locales
from tutoros_tui.errors import TutorError
from tutoros_tui.settings import chosen_language

if TYPE_CHECKING:
    import typer

_INTERRUPTED = 130
_MODULES = {"solve": "learn", "class": "classes", "install": "bundle"}
"""For the commands whose module has another name."""


def command_line(wanted: str = "") -> "typer.Typer":
    """Every module in this package adds its commands through `register`. Given a command, only its own is loaded."""
    import pkgutil

    import typer

    from tutoros_tui.cli._help import WithHelp

    names = [module.name for module in pkgutil.iter_modules(__path__) if not module.name.startswith("_")]
    app = typer.Typer(cls=WithHelp, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.info.context_settings = {"help_option_names": ["-h", "--help"]}
    wanted = _MODULES.get(wanted, wanted)
    for name in {"learn", wanted} if wanted in names else names:
        import_module(f"{__name__}.{name}").register(app)
    return app


def main() -> None:
    collect_less_often()
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        locales.speak_by_default(chosen_language())
        command_line(next(iter(sys.argv[1:]), "learn"))(prog_name="tutoros")
    except TutorError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    except Exception as error:
        from tutoros_tui.faults import report

        sys.exit(report(error))


def collect_less_often() -> None:
    """Start-up makes many objects and little garbage, so frequent collections would only waste time."""
    gc.set_threshold(20_000, 50)
