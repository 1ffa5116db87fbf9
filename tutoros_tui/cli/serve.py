"""`tutoros serve`: the tutor behind TutorBench's HTTP contract."""

from contextlib import suppress
from typing import Annotated

import typer


def register(app: typer.Typer) -> None:
    app.command()(serve)


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N")] = 8000,
) -> None:
    from tutoros_tui.evaluation.server.endpoint import Server
    from tutoros_tui.evaluation.server.wording import said
    from tutoros_tui.llm.address import address_in
    from tutoros_tui.settings import load_settings

    settings = load_settings()
    if settings.model:
        typer.echo(address_in(settings).notice, err=True)
    with Server(settings, port) as server, suppress(KeyboardInterrupt):
        typer.echo(said("listening", url=server.url))
        server.serve_forever()
