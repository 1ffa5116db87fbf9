"""A problem that a learner brings, and others like it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from random import Random

from tutoros_tui.curriculum.given_keys import marked_by
from tutoros_tui.curriculum.problem import Part, Problem
from tutoros_tui.errors import TutorError
from tutoros_tui.maths.goals.goal import Offer
from tutoros_tui.maths.goals.specs import Coached, Posed
from tutoros_tui.maths.limits import MAX_CHARACTERS, MAX_QUESTION
from tutoros_tui.maths.lines.plan import steps_from
from tutoros_tui.maths.lines.task import task_for
from tutoros_tui.maths.questions.items import readings_of
from tutoros_tui.maths.questions.kind import Declined, Kind, question_of
from tutoros_tui.maths.questions.reading import read_question
from tutoros_tui.maths.questions.slips import is_bare, maths_among, slip_in
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.values.arithmetic import evaluate
from tutoros_tui.maths.verdict import Refusal, Unreadable, Verdict
from tutoros_tui.words import words

_MOST_TWINS = 500
_TRIES = 60
_WHOLE_ANSWERS = range(2, 13)
_MOST_WORDS_ROUND_A_SLIP = 8
_AGREES = (Verdict.SOLVED, Verdict.PROGRESS, Verdict.CLOSE)


def own_problem(text: str) -> Problem:
    """A question whose answer the tutor knows. Raises TutorError, naming the cause, for any other."""
    if not (question := read_question(text)):
        raise _fault_in(text) or Declined()
    has_no_words = not any(item.word and not item.node and item.typed for item in next(readings_of(text)))
    return Problem((_part(question, "" if has_no_words and question.line else " ".join(text.split())),))


def brought_problem(text: str, answer: str = "") -> Problem:
    """Any question. One that is not read whole is coached, as is one whose given answer is not the tutor's own.

    Raises TutorError only for text that is no question.
    """
    if len(text) > MAX_QUESTION or len(answer) > MAX_CHARACTERS:
        raise Unreadable("too_long", limit=MAX_CHARACTERS if answer[MAX_CHARACTERS:] else MAX_QUESTION)
    if (question := read_question(text)) and (not answer or question.goal().judge(Offer(answer)).verdict in _AGREES):
        return own_problem(text)
    if not question and (fault := _fault_in(text)):
        raise fault
    return _unread(" ".join(text.split()), answer.strip())


def set_problem(text: str, key: str = "") -> Problem:
    """A question from a teacher's sheet. Their key is the answer, whatever the tutor would make of the question."""
    if not key or len(text) > MAX_QUESTION or len(key) > MAX_CHARACTERS:
        return brought_problem(text, key)
    return _unread(text, key)


def _unread(text: str, key: str) -> Problem:
    """Judged by its key alone, or coached if it has none."""
    asked, goal = marked_by(text, key) if key else (text, Coached(text, ""))
    return Problem((Part(goal, asked, as_asked=True),))


def _part(question: Kind, asked: str) -> Part:
    return Part(question.spec, asked, question.figure, as_asked=bool(asked))


def _fault_in(text: str) -> TutorError | None:
    """Why this is no question, or the slip in its maths. None for anything that could be a question as it stands."""
    if len(re.findall(r"[^\W\d]{4,}", text)) > _MOST_WORDS_ROUND_A_SLIP:
        return None
    items = next(readings_of(text[:MAX_QUESTION]))
    maths = maths_among(items)
    if not maths and len(items) <= words("maths/questions")["fewest_words"]:
        return TutorError(words("curriculum")["no_question"])
    if len(maths) == 1 and is_bare(items) and (line := maths[0].node) and _is_finished(line):
        return TutorError(words("curriculum")["already_finished"].format(line=show(line)))
    return slip_in(text)


def _is_finished(line: tree.Node) -> bool:
    try:
        task = task_for(line)
        return not steps_from(task, task.start)
    except Refusal:
        return False


def lookalikes(part: Part, chance: Random) -> Iterator[Part]:
    """The same shape on other numbers, for as long as any is wanted. Some may not be workable."""
    if isinstance(part.goal, Posed):
        yield from _twins_of(question_of(part.goal), chance)
        return
    line = read(part.maths)
    while True:
        others = (_with_whole_answer(_renumbered(line, chance), chance) for _ in range(_TRIES))
        yield part.starting_from(show(next(filter(None, others), None) or _renumbered(line, chance)))


def _twins_of(question: Kind, chance: Random) -> Iterator[Part]:
    """A close twin may keep a given, and with it a line of the working, so a looser one comes next."""
    for make in (type(question).twin, Kind.twin) * _MOST_TWINS:
        with suppress(TutorError):
            twin = make(question, chance)
            yield _part(twin, twin.asked)


def _with_whole_answer(line: tree.Node, chance: Random) -> tree.Node | None:
    """Changes one number so that the answer is small and whole. None if that number would be awkward for them all."""
    numbers = [(path, piece) for path, piece in tree.walk(line) if isinstance(piece, tree.Number)]
    if not isinstance(line, tree.Relation) or len(letters := tree.letters(line)) != 1 or not numbers:
        return line
    path, old = chance.choice(numbers)

    def gap(size: Fraction | int, answer: int) -> Fraction:
        left, right = tree.children(tree.replace_at(line, path, tree.number(size)))
        values = dict.fromkeys(letters, Fraction(answer))
        return evaluate(left, values) - evaluate(right, values)

    with suppress(ZeroDivisionError, TutorError):
        # The gap is usually linear in both, so four values give all the rest. The last test makes sure.
        known = [(gap(size, 1), gap(size, 2)) for size in (1, 2)]
        for answer in chance.sample(_WHOLE_ANSWERS, len(_WHOLE_ANSWERS)):
            at_one, at_two = (first + (second - first) * (answer - 1) for first, second in known)
            digits = (size := 1 - at_one / (at_two - at_one)) * 10**old.places
            if digits > 1 and digits.denominator == 1 and size <= 4 * old.value + 20 and not gap(size, answer):
                return tree.replace_at(line, path, tree.Number(size, old.places))
    return None


def _renumbered(node: tree.Node, chance: Random) -> tree.Node:
    match node:
        case tree.Number(value, places) if value > 1 or places:
            size = int(value * 10**places)
            return tree.Number(Fraction(chance.randint(max(2, size // 2), max(9, size * 3 // 2)), 10**places), places)
        case tree.Mixed(whole, top, bottom):
            return tree.Mixed(chance.randint(1, whole + 4), top, bottom)
        case tree.Power(base, exponent):
            return tree.Power(_renumbered(base, chance), exponent)
        case tree.Number(value) if value and chance.random() < 0.3:
            return tree.number(chance.randint(2, 5))
    return tree.with_children(node, tuple(_renumbered(child, chance) for child in tree.children(node)))
