"""Reads a short answer against the tutor's last question, which the language package cannot see."""

import re
from dataclasses import replace

from tutoros_tui.kernel.goals import goal_of
from tutoros_tui.kernel.state import Work
from tutoros_tui.kernel.wording import as_one_clause, hearing
from tutoros_tui.language.accents import unaccented
from tutoros_tui.language.meaning import Intent, Meaning, SaidMove
from tutoros_tui.language.notation import RELATION
from tutoros_tui.language.quantities import labels_in
from tutoros_tui.maths.goals.goal import Goal
from tutoros_tui.maths.goals.specs import Quantity
from tutoros_tui.maths.step import Question
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read, readings
from tutoros_tui.maths.values.algebra import algebra_of
from tutoros_tui.maths.values.reals import exact
from tutoros_tui.maths.verdict import ACCEPTED, Check, Refusal, Verdict

_SPACED_LIST = re.compile(r"(?:[-−]?[0-9.]+ +){2,}[-−]?[0-9.]+")


def same_value(wanted: str, offered: str) -> bool | None:
    """Whether an expression has the wanted value. None if it is no expression in those letters."""
    try:
        target, ways = read(wanted), list(readings(offered.lstrip("= ")))
        if isinstance(ways[0], tree.Relation | tree.Chain) or not tree.letters(ways[0]) <= tree.letters(target):
            return None
        if not tree.letters(target) - {tree.PI}:
            return any(exact(way) == exact(target) for way in ways)
        algebra = algebra_of(tree.letters(target))
        return any(algebra.value(way) == algebra.value(target) for way in ways)
    except Refusal:
        return None


def step_reached_by(maths: str, work: Work, goal: Goal) -> str:
    """The calculation, short of the answer, that this is the value of."""
    sums = (step.question.answer for step in goal.steps[:-1] if step.question and not work.part.maths)
    return next((each for each in sums if same_value(each, maths)), "")


def units_named(message: str) -> set[str]:
    """A unit that is also a small word, such as "in", counts only beside a number, which is another reader's job."""
    tokens = (token for token in re.findall(r"[^\s,.?!]+", message) if not _is_a_small_word(token))
    return {labels.unit for labels in map(labels_in, tokens) if labels.unit and not labels.rest}


def _is_a_small_word(token: str) -> bool:
    return token.isalpha() and len(token) == 2 and not as_one_clause(token).words


def reread(work: Work, goal: Goal, meaning: Meaning, message: str = "") -> Meaning:
    """ "It's impossible" is an answer where it is true. Asked what to do about + 5, `-5` means the move."""
    line = Meaning(Intent.LINE, meaning.if_right, graded=meaning.graded)
    may_be_a_plea = meaning.intent is Intent.WAIT
    if meaning.if_right and (may_be_a_plea or not work.hedged) and _is_right(goal, line):
        return line
    if meaning.if_right and may_be_a_plea and work.asked == "plea_or_answer":
        return line
    if work.accepted and goal.unit is not None and (label := _label_among_remarks(message, meaning, goal)):
        return label
    if (turned := re.fullmatch(hearing()["amount_then_percent"], message)) and _is_unread(goal, meaning):
        return Meaning(Intent.LINE, f"{turned[2]}% = {turned[1]}")
    if _is_the_amount_for_one(work, goal, meaning):
        return replace(meaning, unit="")
    if _SPACED_LIST.fullmatch(meaning.maths) and _is_unread(goal, meaning):
        listed = replace(meaning, maths=", ".join(meaning.maths.split()))
        return listed if goal.judge(listed.offer).verdict is not Verdict.WRONG else meaning
    operation, typed = goal.steps[0].operation, meaning.maths.strip().replace("-", "−")
    if meaning.intent is not Intent.LINE or work.help.question or not operation or typed[:1] != operation[0]:
        return meaning
    if same_value(operation[2:], typed[1:]) and goal.judge(meaning.offer).verdict is not Verdict.SOLVED:
        return replace(meaning, intent=Intent.MOVE, maths="", move=SaidMove(operation[0], operation[2:]))
    return meaning


def _label_among_remarks(message: str, meaning: Meaning, goal: Goal) -> Meaning | None:
    """The unit in "you already said m/s", or the direction in "the right side". It counts only if it is right."""
    theirs, units = as_one_clause(message), units_named(message)
    if meaning.intent in (Intent.LINE, Intent.WHY) or theirs.denies or re.search(hearing()["between_choices"], message):
        return None
    tokens = message.lower().split() if re.search(hearing()["names_a_way"], unaccented(message.lower())) else []
    ways = {labels_in(token.strip(",.?!")).direction for token in tokens} - {""}
    offers = [Meaning(Intent.LINE, unit=unit) for unit in units] + [Meaning(Intent.LINE, direction=way) for way in ways]
    return offers[0] if len(offers) == 1 and _is_right(goal, offers[0]) else None


def _is_unread(goal: Goal, meaning: Meaning) -> bool:
    return goal.judge(meaning.offer).verdict is Verdict.UNREADABLE


def _is_right(goal: Goal, line: Meaning) -> bool:
    """The answer, or a whole line that is a step towards it."""
    verdict = goal.judge(line.offer).verdict
    return verdict is Verdict.SOLVED or (verdict is Verdict.PROGRESS and bool(RELATION.search(line.maths)))


def _is_the_amount_for_one(work: Work, goal: Goal, meaning: Meaning) -> bool:
    """Asked how far the runner goes in each second, "8 m" is right, though the speed's own unit is still to come."""
    is_a_rate = "/" in (goal.unit or "") and "/" not in meaning.unit
    return bool(is_a_rate and work.help.question and goal.steps[0].final and meaning.maths)


def explains_the_slip(work: Work, maths: str) -> bool:
    """Asked where 25 came from, `20 + 5` is an explanation and not a new answer."""
    line = next(reversed(work.wrong_since_accepted), None)
    if work.asked not in ("how", "mistake") or not line or not line.span or tidied(maths) == tidied(line.text):
        return False
    if "=" in maths and re.search("[a-zA-Z]", maths):
        return False
    part = line.text[line.span[0] : line.span[1]]
    return tidied(maths) != tidied(part) and bool(same_value(part, maths.rpartition("=")[0] or maths))


def is_called_something_else(work: Work, meaning: Meaning, check: Check) -> bool:
    """The answer's number, in words that make it another amount: "280 ml of water" for 280 ml of syrup."""
    if not meaning.mislabelled or check.verdict is Verdict.SOLVED:
        return meaning.mislabelled
    wanted = work.part.goal
    return isinstance(wanted, Quantity) and bool(same_value(wanted.answer, meaning.maths.rpartition("=")[2]))


def belongs_to_a_later_part(work: Work, meaning: Meaning) -> bool:
    """A learner may see the equation, or its answer, before the question gets there."""
    later = (part for part in work.problem.parts[work.part_index + 1 :] if part.manner == "solve")
    true = (*ACCEPTED, Verdict.UNCHANGED)
    return "=" in meaning.maths and any(goal_of(part).judge(meaning.offer).verdict in true for part in later)


def is_only_the_question_again(question: Question, maths: str) -> bool:
    """Asked what 5x − 2x comes to, `5x − 2x` has the right value and is no answer."""
    typed = tidied(maths)
    return typed != tidied(question.answer) and " " in typed and typed in question.ask


def is_the_same_line(one: str, other: str) -> bool:
    """`30` is `x = 30` again."""
    return len({re.sub("^[a-z] = ", "", tidied(text)) for text in (one, other)}) == 1


def tidied(text: str) -> str:
    """Equal for two spellings of one line."""
    try:
        return show(read(text)).lower()
    except Refusal:
        return text


def was_marked(work: Work, meaning: Meaning) -> bool:
    numbers = (re.sub(r"^[$£€]| [^0-9]*$", "", line.text) for line in work.wrong_since_accepted)
    return any(is_the_same_line(number, meaning.maths) for number in numbers)
