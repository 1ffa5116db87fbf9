"""`tutoros lessons split` and `join`: moves a built-in lesson's text out to its language's folder, and back."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tutoros_tui import locales
from tutoros_tui.curriculum import texts
from tutoros_tui.curriculum.card import table_in
from tutoros_tui.curriculum.schema import load

_WIDTH = 120
_HEADED = ("frames", "forms", "parts")
_NEVER_HEADED = ("figure", "expects", "numbers", "let", "letters", "pick")
_COMMENT = re.compile(r"(?:^ *#.*\n)+", re.MULTILINE)
_COMMENT_AT_END = re.compile(r'^((?:[^"\'#\n]|"(?:[^"\\\n]|\\.)*"|\'[^\'\n]*\')*[^\s#]) +(#[^"\n]*)$', re.MULTILINE)
_ORDER = (
    *("format", "id", "text", "title", "year", "standards", "position", "always_open", "needs", "helped_by"),
    *("once_called", "keywords", "intro", "analogy", "why", "opening", "name", "challenge", "understanding"),
    *("numbers", "guess", "frames", "key_idea", "pick", "let", "where", "says", "prompt", "problem", "solve"),
    *("simplify", "figure", "maths", "notice", "explain", "gives", "ask", "options", "move", "answer"),
    *("*", "steps", "mistakes"),
)


def split(path: Path) -> Path:
    """Returns the file that now holds the text."""
    whole = _whole(path)
    maths, text = texts.parted(whole)
    target = texts.folder_of(locales.DEFAULT) / f"{whole['id']}.toml"
    target.parent.mkdir(exist_ok=True)
    target.write_text(_as_toml(text), encoding="utf-8")
    _rewrite(path, maths | {"text": whole["id"]})
    return target


def join(path: Path) -> None:
    """The text file is left for `split` to write over, since a translation is read over it."""
    if "text" in table_in(path):
        _rewrite(path, _whole(path))


def _whole(path: Path) -> dict[str, Any]:
    with locales.speaking(locales.DEFAULT):
        load(path)
        return {key: value for key, value in table_in(path).items() if key != "text"}


def _rewrite(path: Path, table: dict[str, Any]) -> None:
    """A comment stays above its line or, if that has gone or changed, above the next line that has not."""
    old, new = _COMMENT_AT_END.sub(r"\2\n\1", path.read_text(encoding="utf-8-sig")), "\n" + _as_toml(table)
    place = 0
    for comment in _COMMENT.finditer(old):
        found = (new.find(f"\n{line}", place) for line in old[comment.end() :].split("\n") if line.strip())
        place = next((at for at in found if at >= 0), place)
        new = new[: place + 1] + comment[0] + new[place + 1 :]
    path.write_text(new[1:], encoding="utf-8")
    vars(locales.table)["cache_clear"]()


def _as_toml(table: dict[str, Any]) -> str:
    return "\n".join(_lines(table, ())).strip() + "\n"


def _lines(table: dict[str, Any], place: tuple[str, ...]) -> Iterator[str]:
    keys = list(table) if place == ("pick",) else sorted(table, key=_rank)
    headed = [key for key in keys if _is_headed(key, table[key], place)]
    for key in (key for key in keys if key not in headed):
        if key == "pick" and place:
            yield from (_assigned(f"pick.{_name(name)}", entries) for name, entries in table[key].items())
        else:
            yield _assigned(_name(key), table[key])
    for key in headed:
        inner, is_a_list = (*place, key), isinstance(table[key], list)
        heading = ".".join(map(_name, inner))
        for item in table[key] if is_a_list else [table[key]]:
            lines = list(_lines(item, inner))
            yield from ("", f"[[{heading}]]") if is_a_list else ("", f"[{heading}]") if lines[:1] != [""] else ()
            yield from lines


def _is_headed(key: str, value: Any, place: tuple[str, ...]) -> bool:
    if key == "pick" and not place:
        return True
    if isinstance(value, list):
        is_long = key in ("steps", "mistakes") and any(len(_inline(item)) > _WIDTH for item in value)
        return bool(value) and (is_long or key in _HEADED) and isinstance(value[0], dict)
    is_keyed_text = not place or key in (*_HEADED, "steps", "mistakes") or place[-1] in (*_HEADED, "steps")
    return isinstance(value, dict) and bool(value) and is_keyed_text and key not in _NEVER_HEADED


def _assigned(name: str, value: Any) -> str:
    line = f"{name} = {_inline(value)}"
    if len(line) <= _WIDTH or not isinstance(value, list):
        return line
    return "\n".join((f"{name} = [", *(f"    {_inline(item)}," for item in value), "]"))


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        pairs = ", ".join(f"{_name(key)} = {_inline(item)}" for key, item in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    return f"[{', '.join(map(_inline, value))}]" if isinstance(value, list) else json.dumps(value, ensure_ascii=False)


def _name(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else _inline(key)


def _rank(key: str) -> int:
    return _ORDER.index(key if key in _ORDER else "*")
