"""A plain list of problems, one to a line, as people type it: with a heading, numbering and bullets."""

import re

from tutoros_tui.maths.questions.headings import as_one_heading, asked_under, instructs, is_a_whole_question
from tutoros_tui.words import words

_NUMBERING = r"""^(?: (?:%s)\s*[0-9]{1,3}[a-z]?[.):]?\s
           | [0-9]{1,3}[a-z]?(?:\.?\)|\.(?![0-9])|\t|:\s(?=.*[=<>]))
           | [a-z](?:\)|\.\s)
           | \((?:[0-9]{1,3}|[a-z]|[ivx]+)\)\s(?!\s*[-−+×*/÷=]\s)
           | [•*·▪◦]
        )\s*"""
_BLANK_TO_FILL = re.compile(r"\s*=\s*[?_.…]*$")
_SIGN = re.compile(r"[=<>≤≥+×*÷^²³√%]|\b(?:[0-9]*[a-z]|[0-9]+) *[-−–/:] *[0-9(]|[0-9] *[x(] *[0-9a-z]", re.IGNORECASE)
_MARKS = re.compile(r"(?<=[\w)])\s+[(\[][0-9]{1,2}[)\]]$")
_DATE = re.compile(r"[0-9]{1,4}([-/.])[0-9]{1,2}\1[0-9]{1,4}")
_LONGEST_HEADING = 8


def read_list(text: str) -> tuple[str, list[dict[str, str]]]:
    """The title, if there is one, and a form for each problem, named for its line."""
    lines = [(number, line.strip().strip('"\ufeff\u200b\x1a')) for number, line in enumerate(text.splitlines(), 1)]
    lines = [(number, line) for number, line in lines if any(character.isalnum() for character in line)]
    problems = [(number, line) for number, line in lines if not _is_heading(line)]
    # A dash before every problem is a bullet. Before only some, it is a minus sign.
    if len(problems) > 1 and all(re.match("[-–] ", line) for _, line in problems):
        problems = [(number, line[2:]) for number, line in problems]
    # Likewise, a number in brackets after every problem is its marks.
    if len(problems) > 1 and all(_MARKS.search(line) for _, line in problems):
        problems = [(number, _MARKS.sub("", line)) for number, line in problems]
    title = lines[0][1].strip("#: \t") if lines and _is_heading(lines[0][1]) else ""
    bare, forms = {number: _bare(line) for number, line in problems}, []
    asked, is_used = list[str](), False
    for number, line in lines:
        if number in bare:
            forms.append({"name": f"line {number}", "problem": asked_under(as_one_heading(asked), bare[number])})
            is_used = True
        elif not line.startswith("#"):
            asked, is_used = [*([] if is_used else asked), _numbering().sub("", line)], False
    return title, forms


def _bare(line: str) -> str:
    return _BLANK_TO_FILL.sub("", _numbering().sub("", line).partition(" #")[0]).strip()


def _is_heading(line: str) -> bool:
    """A few words with no maths in them. Anything else is taken as a problem, so that none is dropped unseen."""
    if line.startswith("#") or line.endswith(":"):
        return True
    if _numbering().match(line) or line.endswith("?") or not _word().search(line) or _SIGN.search(_DATE.sub("", line)):
        return False
    is_short = len(line.split()) <= _LONGEST_HEADING or not re.search("[0-9]", line)
    return (is_short or instructs(line)) and not is_a_whole_question(line)


def _numbering() -> re.Pattern[str]:
    return re.compile(_NUMBERING % words("curriculum")["lists"]["before_a_number"], re.IGNORECASE | re.VERBOSE)


def _word() -> re.Pattern[str]:
    return re.compile(rf"[^\W\d_]{{4,}}|^\W*(?:{words('curriculum')['lists']['short_headings']})\b", re.IGNORECASE)
