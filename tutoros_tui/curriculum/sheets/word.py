"""The text of a Word file, with its automatic numbers, raised digits and equations written out."""

import io
import re
import zipfile
from collections.abc import Iterator
from itertools import groupby
from typing import Any

import docx
from docx.oxml.ns import qn

from tutoros_tui.curriculum.sheets import typeset
from tutoros_tui.curriculum.sheets.sheet import PICTURE, UNREAD, Unusable
from tutoros_tui.curriculum.sheets.word_numbering import Numbering, value

_MOST_XML, _MOST_UNPACKED = 10_000_000, 200_000_000
_PLAIN = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-", "object": UNREAD}
_SHIFTED = {"superscript": typeset.power, "subscript": typeset.lowered}
_UNSEEN = ("del", "movefrom", "fallback", "instrtext")


def text_of_word(data: bytes) -> str:
    try:
        _check_archive(data)
        document = docx.Document(io.BytesIO(data))
        return "\n".join(_blocks(document.element.body, Numbering(document)))
    except Unusable:
        raise
    except Exception:  # A damaged file can fail in the archive, the XML or the library, each in its own ways.
        raise Unusable("broken_word") from None


def _check_archive(data: bytes) -> None:
    entries = zipfile.ZipFile(io.BytesIO(data)).infolist()
    if not any(entry.filename.startswith("word/") for entry in entries):
        raise Unusable("other_kind")
    xml = sum(entry.file_size for entry in entries if entry.filename.endswith(".xml"))
    if xml > _MOST_XML or sum(entry.file_size for entry in entries) > _MOST_UNPACKED:
        raise Unusable("too_long")


def _blocks(parent: Any, numbering: Numbering) -> Iterator[str]:
    for element in parent:
        if _name(element) == "p":
            yield numbering.label(element) + typeset.finished(_text(element))
            for box in element.iter(qn("w:txbxContent")):
                if not any(_name(outer).lower() in _UNSEEN for outer in box.iterancestors()):
                    yield from _blocks(box, numbering)
        elif _name(element) == "tr":
            yield from _row([list(filter(str.strip, _blocks(cell, numbering))) for cell in element.findall(qn("w:tc"))])
        elif _name(element) in ("tbl", "sdt", "sdtContent", "customXml", "ins"):
            yield from _blocks(element, numbering)


def _row(cells: list[list[str]]) -> Iterator[str]:
    """A cell that holds only a number goes with the next. Any other starts a line."""
    label = ""
    for lines in filter(None, cells):
        if not label and len(lines) == 1 and re.fullmatch(r"Q?\(?(?:[0-9]{1,3}[a-z]?[.)]?|[a-z][.)])\s*", lines[0]):
            label = f"{lines[0].strip()}\t"
        else:
            yield from (label + lines[0], *lines[1:])
            label = ""
    yield from filter(None, [label])


def _text(parent: Any) -> str:
    if parent is None:
        return ""
    runs = ((shift, "".join(map(_piece, group))) for shift, group in groupby(parent, _shift))
    return "".join(_SHIFTED[shift](text) + " " * text.endswith(" ") if shift else text for shift, text in runs)


def _shift(run: Any) -> str:
    shift = value(run, "w:rPr/w:vertAlign")
    return shift if shift in _SHIFTED else ""


def _piece(element: Any) -> str:
    name = _name(element)
    is_hidden = any(value(element, f"w:rPr/w:{how}") in ("", "1", "true") for how in ("vanish", "strike"))
    if name.endswith("Pr") or name.lower() in _UNSEEN or is_hidden:
        return ""
    if name == "t":
        return element.text or ""
    if name == "sym":
        font, code = element.get(qn("w:font"), ""), int(element.get(qn("w:char")), 16)
        return typeset.symbol(code) if font.lower() == "symbol" else UNREAD
    if name in ("drawing", "pict"):
        return "" if next(element.iter(qn("w:txbxContent")), None) is not None else PICTURE
    if element.tag == qn(f"m:{name}") and name not in ("r", "oMath"):
        return _equation(element, name)
    return _PLAIN.get(name) or _text(element)


def _equation(element: Any, name: str) -> str:
    def part(tag: str) -> str:
        return _text(element.find(qn(f"m:{tag}")))

    match name:
        case "f" if value(element, "m:fPr/m:type") != "noBar":
            return typeset.fraction(part("num"), part("den"))
        case "sSup":
            return part("e") + typeset.power(part("sup"))
        case "sSub":
            return f"{part('e')}_{part('sub')}"
        case "rad":
            return typeset.root(part("e"), part("deg"))
        case "d":
            return _bracketed(element)
        case "func":
            return f"{part('fName')} {part('e')}"
        case "eqArr":
            return ", ".join(map(_text, element.findall(qn("m:e")))).replace("&", "")
        case "oMathPara":
            return "\n".join(map(_text, element.findall(qn("m:oMath"))))
        case "box" | "borderBox":
            return part("e")
    # A matrix, a sum or a recurring dot would be other maths without its layout.
    return UNREAD + "".join(text.text or "" for text in element.iter(qn("m:t")))


def _bracketed(element: Any) -> str:
    start, end = (value(element, f"m:dPr/m:{side}") for side in ("begChr", "endChr"))
    start, end = "(" if start is None else start, ")" if end is None else end
    inside = ", ".join(map(_text, element.findall(qn("m:e"))))
    # A lone brace only gathers simultaneous equations.
    return inside if start + end in ("{", "}") else f"{start}{inside}{end}"


def _name(element: Any) -> str:
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else _UNSEEN[0]
