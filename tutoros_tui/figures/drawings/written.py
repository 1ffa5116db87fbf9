"""A few lines of typeset maths, or a small table."""

from contextlib import suppress

from tutoros_tui.errors import TutorError
from tutoros_tui.figures.fields import Fields, as_text
from tutoros_tui.figures.marks import Label
from tutoros_tui.figures.picture import Pick, columns
from tutoros_tui.figures.sketch import Sketch
from tutoros_tui.figures.working import WorkedLine, draw_working
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.values.arithmetic import holds
from tutoros_tui.maths.verdict import Refusal
from tutoros_tui.regional import to_local
from tutoros_tui.words import Phrasebook

_MOST_LINES, _MOST_ROWS = 6, 8
_said = Phrasebook("figures/written")


def maths(fields: Fields, sketch: Sketch) -> str:
    """`mark` is a piece to highlight: of the last line that holds it, or a whole cell."""
    mark = fields.text("mark", "")
    described = _table(fields, sketch, mark) if fields.has("rows") else _lines(fields, sketch, mark)
    if caption := fields.text("caption", ""):
        sketch.caption(caption)
    return " ".join(filter(None, (described, mark and _said("marked", mark=mark), caption)))


def _lines(fields: Fields, sketch: Sketch, mark: str) -> str:
    texts = [as_text("lines", line) for line in fields.items("lines", 1, _MOST_LINES)]
    notes, wrong = fields.texts("notes", len(texts), ""), fields.numbers("wrong", 0, _MOST_LINES)
    lines = [
        WorkedLine(text, place not in wrong, note)
        for place, (text, note) in enumerate(zip(texts, notes, strict=True), 1)
    ]
    if not all(texts):
        raise TutorError(_said("blank"))
    if false := next((line.text for line in lines if line.right and _is_false(line.text)), None):
        raise TutorError(_said("false", line=false))
    if mark:
        place = max((place for place, text in enumerate(texts) if mark in text), default=None)
        if place is None:
            raise TutorError(_said("no_mark", mark=mark))
        start = texts[place].index(mark)
        lines[place] = lines[place]._replace(mark=(start, start + len(mark)))
    shown = [line._replace(text=to_local(line.text), note=to_local(line.note)) for line in lines]
    for y, row in enumerate(draw_working(shown, sketch.width, sketch.spelled("−") != "−")):
        x = 0
        for run in row:
            if text := run.text.strip():
                sketch.add(Label((x + len(run.text) - len(run.text.lstrip()), y), text, run.role))
            x += columns(run.text)
    return " ".join(map(_spoken, lines))


def _spoken(line: WorkedLine) -> str:
    text = _said("line" if line.right else "wrong_line", line=line.text)
    return _said("noted", note=line.note, line=text) if line.note else text


def _is_false(text: str) -> bool:
    with suppress(Refusal):
        line = read(text)
        return (
            isinstance(line, tree.Relation | tree.Chain)
            and "≈" not in text
            and not tree.letters(line)
            and not holds(line)
        )
    return False


def _table(fields: Fields, sketch: Sketch, mark: str) -> str:
    given = fields.items("rows", 2, _MOST_ROWS)
    if not all(isinstance(row, list | tuple) and row and len(row) == len(given[0]) for row in given):
        raise TutorError(_said("ragged"))
    rows = [[as_text("rows", cell) for cell in row] for row in given]
    if mark and not any(mark in row for row in rows):
        raise TutorError(_said("no_mark", mark=mark))
    has_one_blank = sketch.for_answering and sum(row.count("?") for row in rows) == 1
    blank, left = Pick("", "", "blank") if has_one_blank else None, 0
    for column in zip(*rows, strict=True):
        width = max(map(sketch.span, column)) + 3
        if left:
            sketch.line((left, 0), (left, len(rows)), role="faint")
        for y, cell in enumerate(column):
            role = "focus" if cell == mark else "heading" if not y or cell == "?" else "strong"
            sketch.label(cell, [(left + width / 2, y + bool(y))], role, blank if cell == "?" else None)
        left += width
    sketch.line((1, 1), (left - 1, 1), role="faint")
    return " ".join(
        [_said("table"), *(_said("row", cells=", ".join(cell or _said("empty") for cell in row)) for row in rows)]
    )


KINDS = {"maths": maths}
