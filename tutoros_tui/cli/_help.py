"""Gives each command its help, from the word files under cli/ in the language being spoken."""

from typing import Any

from typer.core import TyperGroup

from tutoros_tui.words import words


class WithHelp(TyperGroup):
    """Typer builds the top command last, so every other is in it by then."""

    def __init__(self, **parts: Any) -> None:
        super().__init__(**parts)
        _describe(self, words("cli/help")["tutoros"])


class WithClassHelp(TyperGroup):
    def __init__(self, **parts: Any) -> None:
        super().__init__(**parts)
        said = words("cli/class_help")
        _describe(self, said | {name: said["shared"] | said[name] for name in self.commands})


def _describe(command: Any, said: dict[str, Any]) -> None:
    command.help = said.get("about", command.help)
    for parameter in command.params:
        parameter.help = said.get(parameter.name, parameter.help)
    for name, inner in getattr(command, "commands", {}).items():
        _describe(inner, said.get(name, {}))
