"""The numbers that Word puts before a list's paragraphs. The file holds only the rules for them."""

import re
from collections import defaultdict
from string import ascii_lowercase
from typing import Any

from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml.ns import nsmap, qn

from tutoros_tui.curriculum.sheets.cells import ROMANS

_LETTERS = tuple(ascii_lowercase)
_COUNTED_IN = {"lowerLetter": _LETTERS, "upperLetter": _LETTERS, "lowerRoman": ROMANS, "upperRoman": ROMANS}


def value(element: Any, path: str) -> str | None:
    """A setting's value. It is empty for a switch that has none, and None if the setting is not there."""
    found = None if element is None else element.find(path, nsmap)
    return None if found is None else str(found.get(qn("w:val"), found.get(qn("m:val"), "")))


class Numbering:
    def __init__(self, document: Any) -> None:
        links = document.part.rels.values()
        parts = [link.target_part for link in links if link.reltype == RELATIONSHIP_TYPE.NUMBERING]
        rules = parts[0].element if parts else ()
        self._lists = {each.get(qn("w:numId")): each for each in rules if each.tag == qn("w:num")}
        self._kinds = {each.get(qn("w:abstractNumId")): each for each in rules if each.tag == qn("w:abstractNum")}
        self._styles = {each.get(qn("w:styleId")): each for each in document.styles.element}
        self._counts: dict[str | None, dict[int, int]] = defaultdict(dict)
        self._begun: set[tuple[str, int]] = set()

    def label(self, paragraph: Any) -> str:
        """Counts the paragraph, so it is called once for each, in order."""
        name, depth = self._setting(paragraph, "numId"), int(self._setting(paragraph, "ilvl") or 0)
        if name not in self._lists or (level := self._level(name, depth)) is None:
            return ""
        if value(level, "w:numFmt") == "bullet":
            return "• "
        counts = self._counted(name, depth)
        shape = re.sub(r"^(?:%\d\.)+(?=%\d)", "", value(level, "w:lvlText") or "")
        label = re.sub(r"%(\d)", lambda at: self._written(name, int(at[1]) - 1, counts), shape)
        return f"{label}{')' * label.isalnum()}\t" if label else ""

    def _counted(self, name: str, depth: int) -> dict[int, int]:
        """Lists of one kind count on from each other, unless one is told to start again."""
        counts = self._counts[value(self._lists[name], "w:abstractNumId")]
        restart = value(self._lists[name], f"w:lvlOverride[@w:ilvl='{depth}']/w:startOverride")
        if restart and (name, depth) not in self._begun:
            counts[depth] = int(restart)
        elif depth in counts:
            counts[depth] += 1
        else:
            counts[depth] = int(value(self._level(name, depth), "w:start") or 1)
        self._begun.add((name, depth))
        for deeper in [each for each in counts if each > depth]:
            del counts[deeper]
        return counts

    def _written(self, name: str, depth: int, counts: dict[int, int]) -> str:
        style, count = value(self._level(name, depth), "w:numFmt") or "", counts.get(depth, 1)
        names = _COUNTED_IN.get(style, ())
        return names[count - 1] if 0 < count <= len(names) else str(count)

    def _level(self, name: str, depth: int) -> Any:
        path, kind = f".//w:lvl[@w:ilvl='{depth}']", self._kinds.get(value(self._lists[name], "w:abstractNumId"))
        found = (each.find(path, nsmap) for each in (self._lists[name], kind) if each is not None)
        return next((level for level in found if level is not None), None)

    def _setting(self, paragraph: Any, key: str) -> str:
        """The paragraph's own, or else that of its style, or of a style that that is based on."""
        holders, name = [paragraph], value(paragraph, "w:pPr/w:pStyle")
        while name and (style := self._styles.get(name)) is not None and style not in holders:
            holders.append(style)
            name = value(style, "w:basedOn")
        return next(filter(None, (value(holder, f"w:pPr/w:numPr/w:{key}") for holder in holders)), "")
