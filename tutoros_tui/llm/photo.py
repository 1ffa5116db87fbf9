"""The model copies out a photo. Whoever took it confirms the text before anything is judged."""

import re
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from threading import Event
from typing import Any
from warnings import catch_warnings

from tutoros_tui.errors import TutorError
from tutoros_tui.kernel.mentions import numbers_said
from tutoros_tui.llm.caller import Caller
from tutoros_tui.llm.request import LINES, TEXT, Rejected, Request
from tutoros_tui.llm.wording import said, vouched
from tutoros_tui.maths.limits import MAX_QUESTION
from tutoros_tui.maths.questions.reading import read_question
from tutoros_tui.maths.syntax.respelling import without_latex
from tutoros_tui.regional import to_canonical
from tutoros_tui.words import Phrasebook, printable

_reason = Phrasebook("llm/reasons")
_FORMATS = ("JPEG", "MPO", "PNG", "WEBP")
_MOST_MEGAPIXELS, _LONGEST_SIDE = 64, 1568
_MOST_LINES = 200
_FACTS = {"photo": "attached"}


def question_on(photo: Path, caller: Caller, stop: Event | None = None) -> str:
    return caller.demand(Request(said("photo.question"), {"question": TEXT}, _FACTS, _jpeg(photo)), _question, stop)


def working_on(photo: Path, caller: Caller) -> list[str]:
    return caller.demand(Request(said("photo.working"), {"lines": LINES}, _FACTS, _jpeg(photo)), _lines)


def _question(answer: dict[str, Any]) -> str:
    # A number in brackets at the end is the question's marks, and would be read as a factor.
    text = re.sub(r" [(\[][0-9]+[)\]]$", "", _tidied(answer["question"]))
    if not 0 < len(text) <= MAX_QUESTION:
        raise Rejected(_reason("too_long" if text else "nothing_read"))
    if _judges(text) or _is_answered(to_canonical(text)):
        raise Rejected(_reason("more_than_copied"))
    return text


def _lines(answer: dict[str, Any]) -> list[str]:
    lines = list(filter(None, map(_tidied, answer["lines"])))
    if not 0 < len(lines) <= _MOST_LINES:
        raise Rejected(_reason("too_long" if lines else "nothing_read"))
    if any(map(_judges, lines)):
        raise Rejected(_reason("more_than_copied"))
    return lines


def _tidied(text: str) -> str:
    return " ".join(printable(without_latex(text) if len(text) <= MAX_QUESTION else text).split())


def _judges(text: str) -> bool:
    return bool(re.search(vouched("remarks_on_a_page"), text, re.IGNORECASE))


def _is_answered(text: str) -> bool:
    """Whether it is a question that the tutor can work, followed by that question's answer."""
    if read_question(text):
        return False
    for gap in re.finditer(r"[.?;,:]\s|\s(?:=|→|=>)\s|\s(?=\(?[a-z] ?=|\()", text):
        if question := read_question(text[: gap.start()]):
            answer = numbers_said(question.goal().steps[-1].line)
            if answer and answer <= numbers_said(text[gap.end() :]):
                return True
    return False


def _jpeg(photo: Path) -> bytes:
    """Drawn afresh and upright, so that where and when it was taken are not sent."""
    from PIL import Image, ImageOps

    try:
        with catch_warnings(action="ignore"), Image.open(photo) as image:
            if image.format not in _FORMATS or image.width * image.height > _MOST_MEGAPIXELS * 10**6:
                raise ValueError
            image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
            # Damaged tags, for which Pillow has errors of many kinds, only leave the photo as it was held.
            with suppress(Exception):
                ImageOps.exif_transpose(image, in_place=True)
            upright = image.convert("RGBA")
    except (FileNotFoundError, IsADirectoryError, PermissionError) as error:
        raise TutorError(said("photo.cannot_open", name=printable(photo.name), cause=error.strerror)) from None
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise TutorError(said("photo.not_a_photo", name=printable(photo.name), limit=_MOST_MEGAPIXELS)) from None
    paper = Image.new("RGB", upright.size, "white")
    paper.paste(upright, mask=upright)
    paper.save(out := BytesIO(), "JPEG", quality=85)
    return out.getvalue()
