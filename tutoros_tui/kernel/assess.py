"""Judges what a message offered, and writes the result on the board."""

from dataclasses import dataclass, replace

from tutoros_tui.kernel.claims import numbers_in
from tutoros_tui.kernel.goals import goal_of
from tutoros_tui.kernel.goals.goal import Goal, MoveCheck, MoveKind
from tutoros_tui.kernel.state import Help, Line, Work
from tutoros_tui.language.meaning import Intent, Meaning
from tutoros_tui.maths import tree
from tutoros_tui.maths.algebra import algebra_of
from tutoros_tui.maths.arithmetic import holds
from tutoros_tui.maths.printer import show
from tutoros_tui.maths.reader import read, readings
from tutoros_tui.maths.step import Question
from tutoros_tui.maths.verdict import ACCEPTED, Check, Refusal, Verdict

_MOVE_VERDICTS = {
    MoveKind.RIGHT: Verdict.PROGRESS,
    MoveKind.AWKWARD: Verdict.PROGRESS,
    MoveKind.UNHELPFUL: Verdict.DETOUR,
    MoveKind.BY_ORDER: Verdict.DETOUR,
    MoveKind.ONE_SIDE: Verdict.WRONG,
}


@dataclass(frozen=True)
class Assessment:
    work: Work
    finding: str = "nothing"
    """A verdict, a kind of move, `check_right` or `check_wrong` for the smaller question, or `nothing`."""
    verdict: Verdict | None = None
    check: Check | None = None
    move: MoveCheck | None = None
    doubtful_reason: bool = False


def assess(work: Work, goal: Goal, meaning: Meaning) -> Assessment:
    if meaning.intent is Intent.MOVE and meaning.move:
        return _move(work, goal.judge_move(meaning.move))
    if meaning.intent is not Intent.LINE:
        return Assessment(work)
    check, question = goal.judge(meaning), work.help.question
    if question and (right := _answers(question, meaning.maths)) is not None and check.verdict is not Verdict.SOLVED:
        # A right line of working always overrides the smaller question.
        if right and not work.part.maths:
            check = goal.judge(replace(meaning, maths=f"{question.answer} = {meaning.maths}"))
        if check.verdict not in ACCEPTED:
            return _answered(work, right)
    doubtful = check.verdict in ACCEPTED and not _supports(meaning.reason, work)
    work = replace(_written(work, goal, meaning, check), slips=work.slips + doubtful)
    return Assessment(work, check.verdict, check.verdict, check, doubtful_reason=doubtful)


def _move(work: Work, move: MoveCheck) -> Assessment:
    verdict = _MOVE_VERDICTS.get(move.kind)
    if verdict is Verdict.PROGRESS and "move" not in work.help.tried:
        work = replace(work, checks=work.checks + 1).helped(tried=(*work.help.tried, "move"), question=None, misses=0)
    return Assessment(replace(work, slips=work.slips + (verdict is Verdict.WRONG)), move.kind, verdict, move=move)


def _answers(question: Question, maths: str) -> bool | None:
    """Whether the maths answers the question rightly. None if it is not an answer to it at all."""
    try:
        wanted, offered = read(question.answer), list(readings(maths.lstrip("= ")))
        if isinstance(offered[0], tree.Relation | tree.Chain) or not tree.letters(offered[0]) <= tree.letters(wanted):
            return None
        algebra = algebra_of(tree.letters(wanted))
        return any(algebra.value(reading) == algebra.value(wanted) for reading in offered)
    except Refusal:
        return None


def _answered(work: Work, right: bool) -> Assessment:
    if right:
        work = replace(work, checks=work.checks + 1).helped(question=None, misses=0, confusions=0)
        return Assessment(work, "check_right", Verdict.ASIDE)
    return Assessment(
        replace(work, slips=work.slips + 1).helped(misses=work.help.misses + 1), "check_wrong", Verdict.WRONG
    )


def _written(work: Work, goal: Goal, meaning: Meaning, check: Check) -> Work:
    for written in check.accepted:
        line = Line(written.line, note=written.note, part=work.part_index)
        closer = check.verdict is not Verdict.DETOUR
        work = replace(work, lines=(*work.lines, line), help=Help(), checks=work.checks + closer, example=None)
    if check.verdict is not Verdict.WRONG:
        return work
    start, end = check.faulty or (0, len(meaning.maths))
    text = meaning.maths[start:end] if meaning.option is None else goal.hearing.options[meaning.option]
    span = (check.span[0] - start, check.span[1] - start) if check.span else None
    line = Line(text, False, check.note, span, check.mistake, work.part_index)
    if same := next((old for old in work.wrong_since_accepted if _tidy(old.text) == _tidy(text)), None):
        return replace(
            work, lines=(*(old for old in work.lines if old is not same), replace(same, times=same.times + 1))
        )
    return replace(work, lines=(*work.lines, line))


def _tidy(text: str) -> str:
    try:
        return show(read(text)).lower()
    except Refusal:
        return text


def _supports(reason: str, work: Work) -> bool:
    """A reason must be true, and use only numbers from the problem or its working."""
    try:
        claim = read(reason)
        if tree.letters(claim):
            return True
        if isinstance(claim, tree.Relation | tree.Chain):
            if not holds(claim):
                return False
            claim = max(tree.children(claim), key=lambda side: len(tree.pieces(side)))
    except Refusal:
        return True
    working = (work.part.text, *work.accepted, *(step.line for step in goal_of(work.part).steps))
    return numbers_in(show(claim)) <= numbers_in(" ".join(working))
