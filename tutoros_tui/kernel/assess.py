"""Judges what a message offered, and writes the result on the board."""

import re
from dataclasses import dataclass, replace

from tutoros_tui.kernel.answers import (
    belongs_to_a_later_part,
    explains_the_slip,
    is_called_something_else,
    is_only_the_question_again,
    is_the_same_line,
    same_value,
    step_reached_by,
    was_marked,
)
from tutoros_tui.kernel.ideas import Idea
from tutoros_tui.kernel.labels import Outcome, Stage
from tutoros_tui.kernel.moves import MoveCheck, MoveKind, judge_move
from tutoros_tui.kernel.pieces import (
    calculation_begun,
    fills_the_frame,
    is_in_the_step,
    is_the_steps_own_number,
    shows_a_mistake,
)
from tutoros_tui.kernel.reasons import is_supported
from tutoros_tui.kernel.state import Help, Line, Work
from tutoros_tui.kernel.voice import label
from tutoros_tui.language.meaning import Intent, Meaning, SaidMove
from tutoros_tui.maths.answers.measure import in_words
from tutoros_tui.maths.goals.goal import Goal, Offer
from tutoros_tui.maths.goals.specs import Posed
from tutoros_tui.maths.questions.near_misses import judged
from tutoros_tui.maths.step import Question
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.numbers import numbers_in
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.values.arithmetic import evaluate
from tutoros_tui.maths.values.units import is_money, with_unit
from tutoros_tui.maths.verdict import ACCEPTED, Check, Verdict

_MOVE_VERDICTS = {
    MoveKind.RIGHT: Verdict.PROGRESS,
    MoveKind.AWKWARD: Verdict.PROGRESS,
    MoveKind.UNHELPFUL: Verdict.DETOUR,
    MoveKind.BY_ORDER: Verdict.DETOUR,
    MoveKind.ONE_SIDE: Verdict.WRONG,
}
_UNJUDGED = (Verdict.UNREADABLE, Verdict.UNSUPPORTED)
_GUESSES_NOTICED = 3
_LEADING = {"notice", "hint", "frame", "move", "answered", "test"}


@dataclass(frozen=True)
class Told:
    """What the coach of a story has to say."""

    seen: str
    question: str
    ends: Outcome | None = None


@dataclass(frozen=True)
class Assessment:
    work: Work
    finding: str = "nothing"
    """A verdict, a kind of move, or one of the other findings that rules.toml lists."""
    verdict: Verdict | None = None
    check: Check | None = None
    move: MoveCheck | None = None
    doubtful_reason: bool = False
    told: Told | None = None
    idea: Idea | None = None
    as_asked: bool = False
    """The line is the answer to the smaller question."""
    unmarked_slip: bool = False
    """The message seems to hold a wrong answer, among words that leave it in doubt."""
    step_reached: bool = False
    """An answer that stopped short has just been written up as the step that it is."""


def assess(work: Work, goal: Goal, meaning: Meaning) -> Assessment:
    if meaning.intent is Intent.LINE:
        return _quiz_line(work, goal, meaning) if work.stage is Stage.QUIZ else _line(work, goal, meaning)
    if meaning.intent is Intent.MOVE and meaning.move and work.stage is not Stage.QUIZ:
        return _move(work, goal, meaning.move)
    hedged = numbers_in(meaning.if_right) and goal.judge(Offer(meaning.if_right)).verdict is Verdict.WRONG
    if not hedged:
        return Assessment(work)
    is_new = not work.hedged and not numbers_in(meaning.if_right) <= numbers_in(work.part.text)
    is_told = (
        is_new and meaning.topic != "hearsay" and meaning.intent is not Intent.WAIT and work.stage is not Stage.QUIZ
    )
    return Assessment(
        replace(work, hedged=True),
        unmarked_slip=is_told and not was_marked(work, Meaning(Intent.LINE, meaning.if_right)),
    )


def with_the_step_reached(work: Work, goal: Goal) -> Work | None:
    """An answer that stopped short is still a right step, so the help that follows starts from there."""
    line = next(reversed(work.wrong_since_accepted), None)
    if not line or not (calculation := step_reached_by(line.text, work, goal)):
        return None
    meaning = Meaning(Intent.LINE, f"{calculation} = {line.text}")
    check = goal.judge(meaning.offer)
    return _written(work, goal, meaning, check) if check.verdict is Verdict.PROGRESS else None


def _move(work: Work, goal: Goal, said: SaidMove) -> Assessment:
    if said.told_afterwards and work.wrong_since_accepted:
        return Assessment(work, "explained")
    move = judge_move(goal, said)
    verdict = _MOVE_VERDICTS.get(move.kind)
    if verdict is Verdict.PROGRESS and "move" not in work.help.tried:
        work = replace(work, checks=work.checks + 1).helped(tried=(*work.help.tried, "move"), question=None, misses=0)
    return Assessment(replace(work, slips=work.slips + (verdict is Verdict.WRONG)), move.kind, verdict, move=move)


def _line(work: Work, goal: Goal, meaning: Meaning) -> Assessment:
    check = judged(goal, meaning.offer) if isinstance(work.part.goal, Posed) else goal.judge(meaning.offer)
    if is_called_something_else(work, meaning, check):
        return Assessment(work, "mislabelled")
    # A right line of working always overrides a question.
    if check.verdict not in ACCEPTED or _is_the_answer_by_chance(work, goal, meaning):
        if reply := _to_the_question(work, goal, meaning, check):
            return reply
        if explains_the_slip(work, meaning.maths):
            return Assessment(work, "explained")
        if meaning.named and work.part.maths:
            return Assessment(work, "explained")
    if check.verdict is Verdict.WRONG and belongs_to_a_later_part(work, meaning):
        return Assessment(work, "ahead")
    if check.verdict is Verdict.WRONG and (begun := calculation_begun(work, goal, meaning.maths)):
        value = show(tree.number(evaluate(begun)))
        question = Question(label("comes_to").format(sum=show(begun)), value, label("once_more"))
        return Assessment(work.helped(question=question, misses=0), "begun")
    doubtful = check.verdict in ACCEPTED and not is_supported(meaning, work)
    as_asked = bool(work.help.question and same_value(work.help.question.answer, meaning.maths))
    work = replace(work, slips=work.slips + doubtful, guessed=work.guessed or meaning.guessed)
    work = _written(work, goal, meaning, check)
    if check.verdict is Verdict.WRONG and _could_be_a_guess(work, goal, meaning):
        work = work.helped(guesses=work.help.guesses + 1)
        work = replace(work, guessed=work.guessed or work.help.guesses >= _GUESSES_NOTICED)
    return Assessment(work, check.verdict, check.verdict, check, doubtful_reason=doubtful, as_asked=as_asked)


def _is_the_answer_by_chance(work: Work, goal: Goal, meaning: Meaning) -> bool:
    """Asked how many lots of x are in 6x = 36, a bare 6 says nothing about x."""
    question, amount = work.help.question, goal.steps[0].operation[2:]
    return bool(question and amount == question.answer == meaning.maths.strip(" ?") and "÷" in goal.steps[0].operation)


def _could_be_a_guess(work: Work, goal: Goal, meaning: Meaning) -> bool:
    """Nobody counts through expressions."""
    return goal.is_answer(meaning.offer) and not (work.part.manner == "simplify" and goal.letters)


def _to_the_question(work: Work, goal: Goal, meaning: Meaning, check: Check) -> Assessment | None:
    """A hint can draw out a piece of the line, or the smaller question's answer before it is asked."""
    drawn_out = _was_drawn_out(work, goal, check) or bool(meaning.named and work.part.maths)
    question = work.help.question or (goal.steps[0].question if drawn_out or _carries_on(work, meaning) else None)
    right = same_value(question.answer, meaning.maths) if question else None
    if question and right and work.part.maths and is_only_the_question_again(question, meaning.maths):
        return Assessment(work.helped(question=question), "begun")
    if question and right and (work.help.question or not work.part.maths):
        return answered(work, goal, meaning, question)
    if not work.help.question and is_the_steps_own_number(work, goal, meaning.maths, check):
        return Assessment(work.helped(tried=(*work.help.tried, "question", "piece")), "piece")
    if right or (drawn_out and (fills_the_frame(goal, meaning) or is_in_the_step(work, goal, meaning.maths))):
        # It may have been meant as the answer, so it is neither marked nor simply agreed with.
        return Assessment(work, "piece")
    is_more_than_a_piece = " " in meaning.maths.strip() or not work.part.maths
    is_a_try = shows_a_mistake(check) and is_more_than_a_piece and goal.is_answer(meaning.offer)
    if right is False and not is_a_try and _can_miss(work, goal, check):
        work = work.helped(question=question, misses=work.help.misses + 1, missed_last=True)
        return Assessment(replace(work, slips=work.slips + 1), "check_wrong", Verdict.WRONG)
    return None


def _carries_on(work: Work, meaning: Meaning) -> bool:
    """After 64 and 36, a bare 100 is the next step, though stopping there would be a known mistake."""
    is_bare = not (meaning.final or meaning.unit or was_marked(work, meaning))
    return is_bare and bool(work.accepted) and not work.part.maths


def _was_drawn_out(work: Work, goal: Goal, check: Check) -> bool:
    if goal.letters or not work.part.maths:
        return bool(_LEADING & set(work.help.tried)) and bool(goal.letters or not check.mistake)
    # In plain arithmetic a number is a try at the answer, unless it comes straight after a hint or a plan.
    return work.asked in ("notice", "hint", "plan", "why") and not shows_a_mistake(check)


def _can_miss(work: Work, goal: Goal, check: Check) -> bool:
    if work.part.manner != "simplify":
        return work.help.question is not None
    # The whole expression's value is no miss. After a hint, a bare number is no try at an expression in letters.
    return check.verdict is Verdict.WRONG and bool(work.help.question or (goal.letters and work.asked))


def answered(work: Work, goal: Goal, meaning: Meaning, question: Question) -> Assessment | None:
    """On the way to a quantity, the answer to a smaller question is a line of the working too."""
    if not work.part.maths:
        check = goal.judge(replace(meaning.offer, maths=f"{question.answer} = {meaning.maths.lstrip('= ')}"))
        if check.verdict in ACCEPTED:
            return Assessment(_written(work, goal, meaning, check), check.verdict, check.verdict, check)
        if meaning.unit and check.verdict in (Verdict.WRONG, Verdict.UNREADABLE):
            return None
    checks = work.checks + ("answered" not in work.help.tried)
    work = work.helped(question=None, misses=0, missed_last=False, tried=(*work.help.tried, "question", "answered"))
    return Assessment(replace(work, checks=checks), "check_right", Verdict.ASIDE)


def _quiz_line(work: Work, goal: Goal, meaning: Meaning) -> Assessment:
    """Judged and recorded like any other line, but the verdict stays out of the turn."""
    if meaning.corrects and not work.replies:
        return Assessment(work, "quiz_too_late")
    check = goal.judge(meaning.offer)
    final = check.verdict is Verdict.SOLVED or goal.is_answer(meaning.offer)
    if check.verdict in _UNJUDGED:
        other = replace(meaning.offer, maths=re.sub("[0-9]+", lambda found: f"{found[0]}7", meaning.maths))
        if check.verdict is Verdict.UNSUPPORTED or goal.judge(other).verdict in _UNJUDGED:
            return Assessment(work, check.verdict, check.verdict, check)
        # Only this number would be asked about, which would give it away. So it is taken as any other is.
        final = goal.is_answer(other)
        check = Check(Verdict.WRONG if final else Verdict.ASIDE, check.note)
    # Right or wrong, so that being questioned is no mark.
    if final and meaning.mislabelled:
        return Assessment(work, "mislabelled")
    if final and check.verdict is Verdict.CLOSE:
        check = replace(check, verdict=Verdict.WRONG)
    work = replace(_written(work, goal, meaning, check), unmarked=(*work.unmarked, meaning.maths.strip()))
    missed = final and check.verdict not in ACCEPTED
    return Assessment(replace(work, slips=work.slips + missed), "quiz_answer" if final else "quiz_working")


def _written(work: Work, goal: Goal, meaning: Meaning, check: Check) -> Work:
    for written in check.accepted:
        line = Line(written.line, note=written.note, part=work.part_index)
        work = replace(
            work,
            lines=(*work.lines, line),
            help=Help(still_needed=check.ask),
            checks=work.checks + 1,
            example=None,
        )
    if check.verdict is not Verdict.WRONG:
        return work
    line = _wrong_line(work, goal, meaning, check)
    work = work.helped(
        about_the_slip=check.ask, slip_expects=check.expects, slip_teaching=check.teach, missed_last=False
    )
    if same := next((old for old in work.wrong_since_accepted if is_the_same_line(old.text, line.text)), None):
        others = (old for old in work.lines if old is not same)
        return replace(work, lines=(*others, replace(same, times=same.times + 1)))
    return replace(work, lines=(*work.lines, line))


def _wrong_line(work: Work, goal: Goal, meaning: Meaning, check: Check) -> Line:
    start, end = check.faulty or (0, len(meaning.maths))
    text = " ".join(filter(None, (meaning.maths[start:end], meaning.unit, in_words(meaning.direction))))
    if meaning.option is not None:
        text = goal.options[meaning.option]
    span = (check.span[0] - start, check.span[1] - start) if check.span else None
    if (price := re.fullmatch("([0-9.]+) (.+)", text)) and is_money(price[2]):
        text = with_unit(price[1], price[2])
        span = span and (0, len(text))
    return Line(text, False, check.note, span, check.mistake, work.part_index)
