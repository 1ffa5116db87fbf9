"""The commands under `tutoros class`."""

import typer
from typer.core import TyperGroup


def command_line(with_help: type[TyperGroup]) -> typer.Typer:
    from tutoros_tui.classroom.commands import asking, pupils, setting, work

    app = typer.Typer(cls=with_help, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.info.result_callback = asking.send_changes
    everyday = (pupils.new, pupils.slips, setting.assign, work.sync, work.report, work.marks, work.talk, work.overrule)
    set_work = (setting.reteach, setting.release, setting.change, setting.withdraw, setting.group, setting.calendar)
    names = (pupils.list_pupils, pupils.add, pupils.rename, pupils.pins, pupils.merge, pupils.move, pupils.remove)
    for command in (*everyday, *set_work, setting.unlock, *names, pupils.recovery, pupils.recover, pupils.delete):
        app.command(command.__name__.partition("_")[0])(command)
    return app
