"""A language is a folder of word files. `es-MX` is read over `es`, and that over `en`, key by key.

Whoever takes a message names the language with `speaking`, and everything under that call looks its words up there.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from fnmatch import fnmatchcase
from functools import lru_cache, wraps
from os.path import expanduser, isdir
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

import tomli

from tutoros_tui import plugins
from tutoros_tui.errors import TutorError
from tutoros_tui.locales.fitting import (
    can_be_filled,
    has_the_shape_of,
    is_like_its_namesakes,
    is_like_the_rest,
    texts_in,
)

Given = ParamSpec("Given")
Result = TypeVar("Result")
Table = dict[str, Any]

DEFAULT = "en"
WHOLE, ON_PURPOSE = "_whole", "_on_purpose"
"""A translated file may list the tables that replace the English ones whole, and the keys that differ on purpose."""
_CODE = re.compile(r"([A-Za-z]{2,3})(?:[-_]([A-Za-z0-9]{2,8}))?")
_OPTIONAL = re.compile(r"topics/\w+/(?:questions|operators)|lessons/.*")
"""A topic need not take questions or have signs, and a lesson reports its own missing text."""
_NAMES_ITS_OWN_BLANKS = re.compile(r".*/questions|lessons/.*")
_BY_DEFAULT = [DEFAULT]
_LANGUAGE = ContextVar("language", default=_BY_DEFAULT)
"""A list of one, so that a change reaches every task that was started under the same `speaking`."""


def language() -> str:
    """The language being spoken: its code, or the path of its folder if it was named by one."""
    return _LANGUAGE.get()[0]


def code() -> str:
    """Such as `es-MX`."""
    return Path(language()).name


@contextmanager
def speaking(name: str | Path | None) -> Iterator[None]:
    """None keeps the language that is being spoken. A broken pattern in a translation raises TutorError."""
    token = _LANGUAGE.set([named(name) if name else language()])
    try:
        yield
    except re.error as error:
        if language() == DEFAULT:
            raise
        raise _fault("bad_pattern", why=error.msg, language=language()) from error
    finally:
        _LANGUAGE.reset(token)


def speak_by_default(name: str) -> None:
    """For a whole process, threads included. A command calls this once; a library should use `speaking`."""
    _BY_DEFAULT[0] = named(name)


def switch_to(name: str) -> None:
    """Changes the language of the nearest `speaking`, as when another learner sits down at the app."""
    _LANGUAGE.get()[0] = named(name)


@lru_cache(maxsize=64)
def named(name: str | Path) -> str:
    """A code in its usual spelling, or a folder's full path. Raises TutorError if there is no such language."""
    if isinstance(name, str) and (parts := _CODE.fullmatch(name.strip())):
        base, region = parts[1].lower(), parts[2] or ""
        usual = f"{base}-{region.upper() if len(region) == 2 else region.title()}".rstrip("-")
        if any((home / each).is_dir() for home in _homes() for each in (base, usual)):
            return usual
    # Unlike those of pathlib, these two raise nothing for a stranger's `~name` or a name that is too long.
    elif _CODE.fullmatch((folder := Path(expanduser(name))).name) and isdir(folder):  # noqa: PTH111, PTH112
        return str(folder.absolute())
    raise _fault("unknown", name=str(name)[:200], known=", ".join(known()))


def known() -> list[str]:
    return sorted({folder.name for home in _homes() for folder in home.iterdir() if _CODE.fullmatch(folder.name)})


def per_language(size: int = 256) -> Callable[[Callable[Given, Result]], Callable[Given, Result]]:
    """A cache for whatever is built from words."""

    def decorate(compute: Callable[Given, Result]) -> Callable[Given, Result]:
        @lru_cache(maxsize=size)
        def cached(_language: str, /, *args: Any, **keywords: Any) -> Result:
            return compute(*args, **keywords)

        @wraps(compute)
        def recall(*args: Given.args, **keywords: Given.kwargs) -> Result:
            return cached(_LANGUAGE.get()[0], *args, **keywords)  # type: ignore[arg-type]

        vars(recall)["cache_clear"] = cached.cache_clear
        return recall

    return decorate


@per_language(1024)
def table(path: str) -> Table:
    """A word file, named from the top of a language's folder. Raises TutorError if it is needed and is not there."""
    if not (files := list(layers(f"{path}.toml"))) and not _OPTIONAL.fullmatch(path):
        raise _fault("missing", path=f"{path}.toml")
    merged: Table = {}
    for found in files:
        over = read(found)
        whole, on_purpose = (texts_in(over.pop(key, ())) for key in (WHOLE, ON_PURPOSE))
        merged = _overlaid(merged, over, whole, ["*"] if _NAMES_ITS_OWN_BLANKS.fullmatch(path) else on_purpose)
    return merged


def file(path: str) -> Path:
    """A file that is taken whole, from the nearest language that has it."""
    if not (files := list(layers(path))):
        raise _fault("missing", path=path)
    return files[-1]


def layers(path: str) -> Iterator[Path]:
    """That file or folder in English, then in the language, then in its region, wherever each has one."""
    for each in dict.fromkeys((DEFAULT, code().partition("-")[0], code())):
        if found := next(filter(Path.exists, (home / each / path for home in _homes())), None):
            yield found
        if language() != code() and (outside := Path(language()).parent / each / path).exists():
            yield outside


def defined(name: str, among: Mapping[str, Result]) -> Result:
    """What a name in a word file stands for. Raises TutorError if it is misspelt."""
    if name not in among:
        raise _fault("undefined", name=name[:40], language=language())
    return among[name]


def _homes() -> Iterator[Path]:
    return (Path(home) for package in plugins.packages("locales") for home in package.__path__)


def read(path: Path) -> Table:
    try:
        return tomli.loads(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        raise _fault("broken", path=path, error=error) from None


def _overlaid(under: Table, over: Table, whole: list[str], unchecked: list[str], above: str = "") -> Table:
    """An entry that does not fit is passed over, as if it were not translated. `lessons check` reports it."""
    merged = under | over
    for key in under.keys() & over:
        old, new, place = under[key], over[key], above + key
        if isinstance(old, dict) and isinstance(new, dict) and place not in whole:
            new = {
                name: entry for name, entry in new.items() if name in old or is_like_its_namesakes(under, name, entry)
            }
            merged[key] = _overlaid(old, new, whole, unchecked, f"{place}.")
        elif not has_the_shape_of(old, new) or not (can_be_filled(old, new) or _is_listed(place, unchecked)):
            merged[key] = old
    return {key: value for key, value in merged.items() if key in under or is_like_the_rest(under, value)}


def _is_listed(place: str, patterns: list[str]) -> bool:
    return any(fnmatchcase(place, pattern) for pattern in patterns)


def _fault(key: str, **facts: object) -> TutorError:
    """In English, since the language being spoken may be what is at fault."""
    said = read(Path(__file__).with_name(DEFAULT) / "settings.toml")["language"]
    return TutorError(said[key].format(**facts))
