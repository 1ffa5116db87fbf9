"""The commands under `tutoros class`."""

import typer


def command_line() -> typer.Typer:
    from tutoros_tui.classroom.commands import pupils, work

    about = "For teachers. With no command, in a terminal, it opens their screen."
    app = typer.Typer(help=about, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    everyday = (pupils.new, work.assign, work.sync, work.report, work.overrule, work.withdraw, work.unlock)
    names = (pupils.list_pupils, pupils.add, pupils.rename, pupils.pins, pupils.merge, pupils.move, pupils.remove)
    for command in (*everyday, *names, pupils.recover, pupils.delete):
        app.command(command.__name__.partition("_")[0])(command)
    return app
