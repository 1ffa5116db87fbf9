"""A plain list of problems, one to a line, as people type it: with a heading, numbering and bullets."""

import re

from tutoros_tui.words import words

_NUMBERING = re.compile(
    r"""^(?: (?:q|question|no\.?)\s*[0-9]{1,3}[a-z]?[.):]?\s
           | [0-9]{1,3}[a-z]?(?:\.?\)|\.(?![0-9])|\t|:\s(?=.*[=<>]))
           | [a-z](?:\)|\.\s)
           | \((?:[0-9]{1,3}|[a-z]|[ivx]+)\)\s(?!\s*[-−+×*/÷=]\s)
           | [•*·▪◦]
        )\s*""",
    re.IGNORECASE | re.VERBOSE,
)
_BLANK_TO_FILL = re.compile(r"\s*=\s*[?_.…]*$")
_SIGN = re.compile(r"[=<>≤≥+×*÷^²³√%]|\b(?:[0-9]*[a-z]|[0-9]+) *[-−–/:] *[0-9(]|[0-9] *[x(] *[0-9a-z]", re.IGNORECASE)
_DATE = re.compile(r"[0-9]{1,4}([-/.])[0-9]{1,2}\1[0-9]{1,4}")
_WORD = re.compile(r"[^\W\d_]{4,}|^\W*(?:set|day|due|hw)\b", re.IGNORECASE)
_LONGEST_HEADING = 8


def read_list(text: str) -> tuple[str, list[dict[str, str]]]:
    """The title, if there is one, and a form for each problem, named for its line."""
    lines = [(number, line.strip().strip('"\ufeff\u200b\x1a')) for number, line in enumerate(text.splitlines(), 1)]
    lines = [(number, line) for number, line in lines if any(character.isalnum() for character in line)]
    problems = [(number, line) for number, line in lines if not _is_heading(line)]
    # A dash before every problem is a bullet. Before only some, it is a minus sign.
    if len(problems) > 1 and all(re.match("[-–] ", line) for _, line in problems):
        problems = [(number, line[2:]) for number, line in problems]
    title = lines[0][1].strip("#: \t") if lines and _is_heading(lines[0][1]) else ""
    heading, bare, forms = "", {number: _bare(line) for number, line in problems}, []
    for number, line in lines:
        if number in bare:
            forms.append({"name": f"line {number}", "problem": _as_asked(bare[number], heading)})
        elif not line.startswith("#"):
            heading = _NUMBERING.sub("", line)
    return title, forms


def _as_asked(problem: str, heading: str) -> str:
    """With the instruction of the heading above it, unless it has one of its own."""
    if not heading or re.match("[a-zA-Z]{4}", problem):
        return problem
    from tutoros_tui.maths.pages.headings import asked_by

    asked, said = asked_by(heading), words("curriculum")["asking"]
    form, _, denominator = (asked.form or "").partition(":")
    # A title such as "Common factor revision" only mentions an instruction.
    if not heading.endswith(":") and asked.maths.startswith(heading[:3]):
        return problem
    if re.search("[=<>≤≥]", problem):
        return str(said["subject"]).format(line=problem, letter=asked.unknown) if asked.unknown else problem
    if form not in said or asked_by(problem).form:
        return problem
    return str(said[form]).format(line=problem, denominator=denominator)


def _bare(line: str) -> str:
    return _BLANK_TO_FILL.sub("", _NUMBERING.sub("", line).partition(" #")[0]).strip()


def _is_heading(line: str) -> bool:
    """A few words with no maths in them. Anything else is taken as a problem, so that none is dropped unseen."""
    if line.startswith("#") or line.endswith(":"):
        return True
    if _NUMBERING.match(line) or line.endswith("?") or not _WORD.search(line) or _SIGN.search(_DATE.sub("", line)):
        return False
    return len(line.split()) <= _LONGEST_HEADING or not re.search("[0-9]", line)
