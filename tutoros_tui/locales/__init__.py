"""A language is a folder of word files. `es-MX` is read over `es`, and that over `en`, key by key.

Whoever takes a message names the language with `speaking`, and everything under that call looks its words up there.
"""

import re
import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache, wraps
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

from tutoros_tui import plugins

Given = ParamSpec("Given")
Result = TypeVar("Result")

DEFAULT = "en"
_LANGUAGE = ContextVar("language", default=DEFAULT)


def language() -> str:
    return _LANGUAGE.get()


@contextmanager
def speaking(code: str | None) -> Iterator[None]:
    """None keeps the language that is being spoken."""
    token = _LANGUAGE.set(code or language())
    try:
        yield
    finally:
        _LANGUAGE.reset(token)


def per_language(size: int = 256) -> Callable[[Callable[Given, Result]], Callable[Given, Result]]:
    """A cache for whatever is built from words."""

    def decorate(compute: Callable[Given, Result]) -> Callable[Given, Result]:
        @lru_cache(maxsize=size)
        def cached(_language: str, /, *args: Any, **keywords: Any) -> Result:
            return compute(*args, **keywords)

        @wraps(compute)
        def recall(*args: Given.args, **keywords: Given.kwargs) -> Result:
            return cached(_LANGUAGE.get(), *args, **keywords)  # type: ignore[arg-type]

        vars(recall)["cache_clear"] = cached.cache_clear
        return recall

    return decorate


@per_language(1024)
def table(path: str) -> dict[str, Any]:
    """A word file, named from the top of a language's folder. Empty if no language has it."""
    merged: dict[str, Any] = {}
    for code in _codes():
        if found := next(_files(code, f"{path}.toml"), None):
            merged = _overlaid(merged, tomllib.loads(found.read_text(encoding="utf-8")))
    return merged


def file(path: str) -> Path:
    """A file that is taken whole, from the nearest language that has it."""
    return next(found for code in reversed(_codes()) for found in _files(code, path))


def _codes() -> list[str]:
    return list(dict.fromkeys((DEFAULT, language().partition("-")[0], language())))


def _files(code: str, path: str) -> Iterator[Path]:
    homes = (Path(home) for package in plugins.packages("locales") for home in package.__path__)
    files = (home / code / path for home in homes if re.fullmatch(r"[A-Za-z0-9-]+", code))
    return filter(Path.is_file, files)


def _overlaid(under: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    both = {key for key in under.keys() & over if isinstance(under[key], dict) and isinstance(over[key], dict)}
    return under | over | {key: _overlaid(under[key], over[key]) for key in both}
