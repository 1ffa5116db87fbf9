"""Finds topics, answer types, figures and languages. docs/extending.md says how a package adds its own.

Each entry point in the `tutoros.plugins` group is named for what it adds, and points at a package that holds them.
"""

import pkgutil
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Literal

Sort = Literal["topics", "answers", "figures", "locales"]

GROUP = "tutoros.plugins"
# pyproject.toml registers these too. Naming them here lets the usual case skip reading every installed package.
OURS: dict[Sort, str] = {
    "topics": "tutoros_tui.maths.topics",
    "answers": "tutoros_tui.maths.answers.types",
    "figures": "tutoros_tui.figures.drawings",
    "locales": "tutoros_tui.locales",
}


def packages(sort: Sort) -> Iterator[ModuleType]:
    """Ours comes first, so a search that ends there costs nothing more."""
    yield import_module(OURS[sort])
    yield from (import_module(name) for name in _registered(sort) if name != OURS[sort])


@cache
def members(sort: Sort) -> dict[str, str]:
    """Each one's name, with the module or folder that holds it. None is imported."""
    found: dict[str, str] = {}
    for package in packages(sort):
        for member in pkgutil.iter_modules(package.__path__):
            found.setdefault(member.name, f"{package.__name__}.{member.name}")
    return found


def member(sort: Sort, name: str) -> ModuleType | None:
    """The one of that name, imported."""
    homes = (f"{package.__name__}.{name}" for package in packages(sort) if name.isidentifier())
    return next((import_module(home) for home in homes if find_spec(home)), None)


def topic_modules(part: str, flag: str = "") -> Iterator[tuple[str, ModuleType]]:
    """Every topic's `operators` or `mistakes`, with its path from the topic's name. One that is a folder is opened.

    Given a flag, only the topics that set it in their `__init__.py` are looked into.
    """
    for topic, home in members("topics").items():
        if (flag and not getattr(import_module(home), flag, False)) or not find_spec(f"{home}.{part}"):
            continue
        module = import_module(f"{home}.{part}")
        if not (inside := [found.name for found in pkgutil.iter_modules(getattr(module, "__path__", []))]):
            yield f"{topic}/{part}", module
        yield from ((f"{topic}/{part}/{name}", import_module(f"{home}.{part}.{name}")) for name in inside)


@cache
def _registered(sort: Sort) -> list[str]:
    from importlib.metadata import entry_points

    return sorted({entry.module for entry in entry_points(group=GROUP, name=sort)})
