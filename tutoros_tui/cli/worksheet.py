"""`tutoros worksheet`: a sheet of problems and its answer key."""

import random
import sys
from pathlib import Path
from typing import Annotated

import typer

from tutoros_tui.terminal import is_ascii, say, warn


def register(app: typer.Typer) -> None:
    app.command()(worksheet)


def worksheet(
    lessons: Annotated[list[str], typer.Argument(metavar="LESSON...")],
    count: Annotated[int | None, typer.Option(metavar="N")] = None,
    versions: Annotated[int, typer.Option(metavar="N")] = 1,
    seed: Annotated[int | None, typer.Option(metavar="N")] = None,
    html: Annotated[bool, typer.Option("--html")] = False,
    to: Annotated[Path | None, typer.Option(metavar="FILE")] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite")] = False,
) -> None:
    from tutoros_tui.classroom import pages
    from tutoros_tui.classroom.commands import asking
    from tutoros_tui.classroom.wording import told
    from tutoros_tui.classroom.worksheet import as_html, as_text, make_sheets, repeated_in
    from tutoros_tui.curriculum.library import Library
    from tutoros_tui.settings import load_settings
    from tutoros_tui.words import printable

    library, seed = Library.of(load_settings()), random.randrange(1000, 9000) if seed is None else seed
    chosen = [*map(library.lesson, lessons)]
    sheets = make_sheets(chosen, count, seed, versions, asking.track)
    warn(*(fault for lesson in chosen for fault in lesson.left_out))
    if same := repeated_in(sheets):
        warn(told("sheet.repeated", count=len(same), numbers=", ".join(map(str, same))))
    if html := html or bool(to and to.suffix.lower() in (".html", ".htm")):
        text = as_html(sheets)
    else:
        ascii_only = is_ascii() and not to
        text = "\f\n".join(printable("\n".join(page), ascii_only) + "\n" for page in as_text(sheets, ascii_only))
    if to:
        say(pages.write(to, text, overwrite))
    else:
        typer.echo(text.encode() if html else text, nl=False)
        warn(*[told("sheet.nicer")] * (sys.stdout.isatty() and not html))
