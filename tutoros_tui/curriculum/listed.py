"""A plain list of problems, one to a line, as people type it: with a heading, numbering and bullets."""

import re

_NUMBERING = re.compile(
    r"""^(?: (?:q|question|no\.?)\s*[0-9]{1,3}[a-z]?[.):]?\s
           | [0-9]{1,3}[a-z]?(?:\)|\.\)|\.(?![0-9])|:\s(?=.*[=<>]))
           | [0-9]{1,3}\t | [a-z](?:\)|\.\s) | \((?:[0-9]{1,3}|[a-z]|[ivx]+)\)\s(?!\s*[-−+×*/÷=]\s) | [•*·▪◦]
        )\s*""",
    re.IGNORECASE | re.VERBOSE,
)
_BLANK_TO_FILL = re.compile(r"\s*=\s*[?_.…]*$")
_WORKING = re.compile(r"[=<>≤≥+×*÷^²³√%(]|[0-9] *[-−–/:x] *[0-9a-z(]|\b[a-z] *[-−–/]", re.IGNORECASE)
_PROSE = re.compile(r"[^\W\d_]{3,}")
_INSTRUCTION = re.compile(r"\b(?:solve|simplify|expand|factori[sz]e|work out|calculate|evaluate|for|sqrt)\b", re.I)
_LONGEST_HEADING = 8


def read_list(text: str) -> tuple[str, list[dict[str, str]]]:
    """The title, if there is one, and a form for each problem, named for its line."""
    lines = [(number, line.strip(" \t\u00a0\ufeff\x1a")) for number, line in enumerate(text.splitlines(), 1)]
    lines = [(number, line) for number, line in lines if any(character.isalnum() for character in line)]
    dashed = [line for _, line in lines if not _is_heading(line, False)]
    # A dash before every problem is a bullet. Before only some, it is a minus sign.
    bullet = "-– " if len(dashed) > 1 and all(re.match("[-–] ", line) for line in dashed) else ""
    title, forms = "", list[dict[str, str]]()
    for number, line in lines:
        if not _is_heading(line, not forms):
            problem = _NUMBERING.sub("", line[2:] if bullet else line).partition(" #")[0]
            forms.append({"name": f"line {number}", "problem": _BLANK_TO_FILL.sub("", problem).strip(' \t"')})
        elif not forms:
            title = title or line.strip("#: \t")
    return title, forms


def _is_heading(line: str, at_top: bool) -> bool:
    if line.startswith("#") or line.endswith(":"):
        return True
    if _NUMBERING.match(line) or re.search("[=<>≤≥?]", line):
        return False
    if _PROSE.search(_INSTRUCTION.sub("", line)):
        return (at_top and not _WORKING.search(line.replace("(", ""))) or (
            len(line.split()) <= _LONGEST_HEADING and (not _INSTRUCTION.match(line) or not _WORKING.search(line))
        )
    return bool(_PROSE.search(line)) and not re.search("[0-9]", line) and not _WORKING.search(line)
