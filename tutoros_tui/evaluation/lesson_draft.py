"""The model drafts a lesson from a teacher's notes, and repairs it until `lessons check` passes."""

import re
from collections.abc import Callable
from pathlib import Path

from tutoros_tui.curriculum.card import FORMAT
from tutoros_tui.curriculum.library import Library
from tutoros_tui.errors import TutorError
from tutoros_tui.evaluation.lesson_check import Report, check_lessons
from tutoros_tui.llm.caller import Caller
from tutoros_tui.llm.request import TEXT, Request
from tutoros_tui.llm.wording import said
from tutoros_tui.words import words

LONGEST_NOTES = 20_000
_DRAFTS, _FAULTS_SENT, _MOST_TOKENS = 5, 12, 16_000


def draft_lesson(notes: str, path: Path, caller: Caller, library: Library, tell: Callable[[str], object]) -> Report:
    """Each draft is written to `path`, whose name is the lesson's id. The report is on the last."""
    if not 0 < len(notes.strip()) <= LONGEST_NOTES:
        raise TutorError(said("draft.bad_notes", limit=LONGEST_NOTES))
    instructions = said("draft.instructions", example=words("curriculum")["starter"])
    facts: dict[str, object] = {"notes": notes}
    for number in range(1, _DRAFTS + 1):
        request = Request(instructions, {"lesson": TEXT}, facts, most_tokens=_MOST_TOKENS)
        text = caller.demand(request, lambda answer: _as_a_file(answer["lesson"], path.stem))
        _write(path, f"{said('draft.heading')}\n{text}")
        if not (report := next(check_lessons([path], library))).faults:
            break
        tell(said("draft.repairing", number=number, count=len(report.faults)))
        faults = [fault.removeprefix(str(path)).lstrip(",: ") for fault in report.faults[:_FAULTS_SENT]]
        facts = {"notes": notes, "your_last_draft": text, "faults_to_mend": faults}
    return report


def _as_a_file(text: str, lesson_id: str) -> str:
    """The id and the format are ours to set: one could claim another lesson's work, and the other escape checks."""
    ours = r"(?m)^[ \t]*[\"']?(?:format|id|once_called|text)[\"']?[ \t]*=.*$\n?"
    top, bracket, tables = re.sub(r"(?m)^```.*$", "", text).partition("\n[")
    return f'format = {FORMAT}\nid = "{lesson_id}"\n{re.sub(ours, "", top).lstrip()}{bracket}{tables.rstrip()}\n'


def _write(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", errors="replace")
    except OSError as error:
        raise TutorError(words("curriculum")["cannot_write"].format(path=path, error=error.strerror)) from None
