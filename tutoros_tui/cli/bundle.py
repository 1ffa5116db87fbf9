"""`tutoros bundle` makes a folder that runs with nothing installed. `tutoros install` puts that on a machine."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from tutoros_tui.errors import TutorError
from tutoros_tui.terminal import say
from tutoros_tui.words import Phrasebook

_said = Phrasebook("bundling")


def register(app: typer.Typer) -> None:
    app.command()(bundle)
    app.command()(install)


def bundle(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER")],
    system: Annotated[Literal["windows", "linux"], typer.Option("--for", case_sensitive=False)],
    speech: Annotated[bool, typer.Option("--speech")] = False,
    llm: Annotated[bool, typer.Option("--llm")] = False,
    others: Annotated[list[str] | None, typer.Option("--with", metavar="PACKAGE")] = None,
) -> None:
    from tutoros_tui.bundling.making import Additions, make
    from tutoros_tui.bundling.systems import SYSTEMS
    from tutoros_tui.settings import expanded

    folder = expanded(folder).absolute()
    runtime = make(folder, SYSTEMS[system], Additions(_speech_model() if speech else None, llm, others or ()), say)
    megabytes = sum(file.stat().st_size for file in runtime.rglob("*") if file.is_file()) // 10**6
    say(_said("made", folder=folder, megabytes=megabytes), _said(f"next.{system}"))


def install() -> None:
    from tutoros_tui.bundling.installing import install as install_bundle

    for line in install_bundle():
        say(line)


def _speech_model() -> Path:
    from tutoros_tui.settings import load_settings

    if not ((model := load_settings().recogniser_model) and model.is_dir()):
        raise TutorError(_said("no_model"))
    return model
