"""`tutoros check`: marks a page of written working."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tutoros_tui.decoding import text_in
from tutoros_tui.errors import TutorError
from tutoros_tui.llm.photo_names import photo_named
from tutoros_tui.settings import load_settings
from tutoros_tui.terminal import is_ascii
from tutoros_tui.words import printable, words

if TYPE_CHECKING:
    from tutoros_tui.maths.goals.goal import Goal, Offer
    from tutoros_tui.maths.pages.page import Line
    from tutoros_tui.maths.pages.working import Working
    from tutoros_tui.maths.verdict import Check

_MAX_MB = 1
_MARKS = {"wrong": "✗", "unreadable": "?", "unsupported": "?", "close": "~", "aside": " ", "unchanged": " "}


def register(app: typer.Typer) -> None:
    app.command()(check)


def check(
    file: Annotated[str, typer.Argument(help="The problem, then a step to a line. - is standard input.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the marks as JSON.")] = False,
) -> None:
    """Mark written working, and point at the first line that does not follow."""
    from tutoros_tui import regional
    from tutoros_tui.maths.pages.marking import mark

    if doubt := regional.doubt_about(text := _text_of(file)):
        raise TutorError(doubt)
    page = list(map(_as_the_region_writes, mark(regional.page_to_canonical(text), _offered)))
    _refuse_quiz_questions(page)
    if as_json:
        print(json.dumps(_as_data(page), indent=2))
    else:
        plain = is_ascii()
        print("\n\n".join("\n".join(_report(working, plain)) for working in page))
    if any(working.fault for working in page):
        raise typer.Exit(1)


def _refuse_quiz_questions(page: list["Working"]) -> None:
    settings = load_settings()
    if (settings.data_dir / "classes").is_dir():
        from tutoros_tui.classroom.open_quizzes import refuse_their_questions

        refuse_their_questions(settings, [text for working in page for text in (working.problem.text, working.asked)])


def _as_the_region_writes(working: "Working") -> "Working":
    from dataclasses import replace

    from tutoros_tui.regional import in_local_notation, localised, moved

    def local(line: "Line") -> "Line":
        return replace(line, text=in_local_notation(line.text))

    return replace(
        working,
        problem=local(working.problem),
        asked=in_local_notation(working.asked),
        doubt=localised(working.doubt),
        marks=[
            (local(line), replace(localised(check), span=moved(check.span, line.text, local(line).text)))
            for line, check in working.marks
        ],
        unmarked=list(map(local, working.unmarked)),
    )


def _offered(sentence: str, goal: "Goal") -> "Offer | None":
    """A sentence is read as the tutor would read it in a lesson."""
    from tutoros_tui.kernel.goals import hearing_of
    from tutoros_tui.language.meaning import Intent
    from tutoros_tui.language.understand import understand

    meaning = understand(sentence, hearing_of(goal))
    return meaning.offer if meaning.intent is Intent.LINE else None


def _text_of(file: str) -> str:
    if photo := photo_named(file):
        from tutoros_tui.cli._photos import confirmed_working

        return confirmed_working(photo)
    said, most = words("maths/marking"), _MAX_MB * 2**20
    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as source:
            data = source.read(most + 1)
    except OSError as error:
        raise TutorError(said["cannot_open"].format(name=printable(file), cause=error.strerror)) from None
    if len(data) > most:
        raise TutorError(said["too_large"].format(limit=_MAX_MB))
    return text_in(data) or ""


def _report(working: "Working", plain: bool) -> Iterator[str]:
    said = words("maths/marking")["report"]

    def shown(text: str) -> str:
        return printable(text, ascii_only=plain)

    rows = sorted([*working.marks, *((line, None) for line in working.unmarked)], key=lambda row: row[0].number)
    width = max((len(shown(line.text)) for line, _ in rows), default=0)
    yield shown(f"{working.problem.number:>4}  {'?' if working.doubt else ' '} {working.problem.text}")
    if working.spec and working.asked != working.problem.text:
        yield shown(" " * 8 + said["as_asked"].format(asked=working.asked))
    for line, check in rows:
        sign, remark = (_MARKS.get(check.verdict, "✓"), _remark(check)) if check else (" ", said["unmarked"])
        yield shown(f"{line.number:>4}  {sign} {shown(line.text):<{width}}   {remark}").rstrip()
        if check and working.stop == (line, check) and check.span:
            before, marked = shown(line.text[: check.span[0]]), shown(line.text[slice(*check.span)])
            yield " " * (8 + len(before)) + "^" * len(marked)
    if working.doubt:
        yield shown(f"{said['doubt'].format(number=working.problem.number)} {working.doubt.note}")
    if working.marks or not working.doubt:
        yield shown(_summary(working))


def _remark(check: "Check") -> str:
    if check.verdict in ("close", "aside", "unchanged"):
        return str(words("maths/marking")["report"][check.verdict])
    return "" if check.verdict in ("unreadable", "unsupported") else check.note


def _summary(working: "Working") -> str:
    said = words("maths/marking")["report"]
    if working.stop:
        line, check = working.stop
        wrong = check.verdict == "wrong"
        sentences = (check.observation, check.ask) if wrong else (check.note,)
        return " ".join(filter(None, (said["wrong" if wrong else "stopped"].format(number=line.number), *sentences)))
    if working.solved or not working.marks:
        return str(said["solved" if working.solved else "no_steps"])
    if not working.knows_answer:
        return str(said["coached"])
    return f"{said['unfinished']} {working.marks[-1][1].ask}".strip()


def _as_data(page: list["Working"]) -> dict[str, object]:
    faults = [working.fault[0].number for working in page if working.fault]
    problems = [
        {
            "line": working.problem.number,
            "problem": working.problem.text,
            "asked": working.asked or working.problem.text,
            "knows_answer": working.knows_answer,
            "solved": working.solved,
            "steps": [_step(line, check) for line, check in working.marks],
            "doubt": working.doubt.note if working.doubt else None,
            "unmarked": [{"line": line.number, "text": line.text} for line in working.unmarked],
        }
        for working in page
    ]
    return {"ok": not faults, "first_fault": min(faults, default=None), "problems": problems}


def _step(line: "Line", check: "Check") -> dict[str, object]:
    fields = ("verdict", "note", "span", "mistake", "observation", "ask")
    return {"line": line.number, "text": line.text, **{name: getattr(check, name) for name in fields}}
