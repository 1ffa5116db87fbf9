"""Hears a line, an answer or an idea that is offered for the worked or the half-worked example."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tutoros_tui.kernel.answers import is_the_same_line, same_value
from tutoros_tui.kernel.claims import is_false, sums_in
from tutoros_tui.kernel.doubts import is_
from tutoros_tui.kernel.goals import goal_in, goal_of, hearing_of, posed
from tutoros_tui.kernel.ideas import Fit
from tutoros_tui.kernel.labels import Move
from tutoros_tui.kernel.moves import MoveKind
from tutoros_tui.kernel.show_me.offers import parted, pieces_of, verdict_on
from tutoros_tui.kernel.show_me.pages import asked_again, asking, said, steps_left, the_first_that_fits
from tutoros_tui.kernel.show_me.questions import sure_answer_to
from tutoros_tui.kernel.show_me.showing import Showing, agreed
from tutoros_tui.kernel.show_me.telling import gives, move_in, reason_for
from tutoros_tui.kernel.show_me.working import is_right_for_their_own
from tutoros_tui.kernel.situation import Draft
from tutoros_tui.kernel.state import Line, Page, Work
from tutoros_tui.kernel.thinking import as_it_is_meant, with_its_thinking
from tutoros_tui.kernel.voice import sentences, split_sentences
from tutoros_tui.language.meaning import Intent, Meaning
from tutoros_tui.language.understand import understand
from tutoros_tui.maths.syntax.numbers import numbers_in, numbers_in_order
from tutoros_tui.maths.verdict import ACCEPTED, Check, Verdict

_READY_TO_START = (Intent.SKIP, Intent.HARDER, Intent.NO_SPOILERS)
_A_VALUE = r"[-−]?[0-9]+(?:[./][0-9]+)?"
_RIGHT = (Fit.RIGHT, MoveKind.RIGHT)
_PART_OF_IT = ("piece", "begun", "check_right")
_ASTRAY = (Fit.MISTAKEN, Fit.OTHER, Fit.LATER, MoveKind.UNHELPFUL, MoveKind.ONE_SIDE, MoveKind.BY_ORDER)


def answer_while_watching(showing: Showing, message: str, meaning: Meaning) -> Draft | None:
    """A learner may run ahead of the worked example, or take one of its lines for the answer."""
    page, left = showing.page, steps_left(showing.page)
    offered, check = _judged(replace(page, lines=()), message)
    if not check or check.verdict not in (*ACCEPTED, Verdict.WRONG):
        return None
    lines = (*(line.text for line in page.lines), *(step.line for step in left))
    if check.verdict is Verdict.SOLVED or _ends_as(offered, lines[-1]):
        return _to_the_answer_foreseen(showing, meaning)
    if any(_ends_as(offered, line.text) for line in page.lines):
        verdict = said("only_a_step")
    elif check.verdict is not Verdict.WRONG or any(_ends_as(offered, line) for line in lines):
        verdict = said("not_the_answer" if _is_off_the_plan(offered, lines) else "on_the_way")
    elif _is_for_their_own(showing, meaning):
        return None
    elif not _is_plainly_an_answer(page, message):
        return showing.onward(said("compare_with_mine")) if left else None
    else:
        verdict = sentences(said("not_mine"), check.teach)
    if left:
        return showing.onward(verdict)
    return showing.asking_again(Move.VERIFY, sentences(verdict, said("answer_was", line=lines[-1])))


def _to_the_answer_foreseen(showing: Showing, meaning: Meaning) -> Draft:
    if meaning.beside and meaning.beside.intent in _READY_TO_START:
        return showing.left(sentences(said("right"), said("your_turn")))
    if steps_left(showing.page):
        return showing.turned(showing.page.place + 1, said("got_there_first"))
    return showing.asking_again(Move.VERIFY, said("right"))


def answer_while_sharing(showing: Showing, message: str, meaning: Meaning) -> Draft | None:
    page = showing.page
    offered, question = parted(message, meaning)
    maths, check = _judged(page, offered)
    # A step's question may ask for less than its whole line.
    answers_the_step = not is_("only_asks", message) and verdict_on(offered, page)
    is_accepted = check is not None and check.verdict in ACCEPTED
    if is_accepted and page.expects.right and not answers_the_step:
        is_accepted = not _is_off_the_plan(maths, [step.line for step in steps_left(page)])
    elif is_accepted and not answers_the_step:
        is_accepted = bool(check and check.verdict is Verdict.SOLVED) or not _only_repeats_the_question(maths, page)
    if is_accepted or answers_the_step:
        reason = sure_answer_to(showing, question, meaning) if question else ""
        verdict = sentences(said("thats_right" if question else "right"), reason)
        return _to_a_right_line(showing, check, verdict) if check and is_accepted else showing.onward(verdict, gives)
    if (right := showing.reply_to_the_hint(message)) is not None and (right or not check):
        verdict = agreed(page.hint_expects) if right else said("missed")
        return showing.asking_again(Move.HINT, sentences(verdict, move_in(steps_left(page)[0])))
    if not check or _is_a_line_of_their_own(showing, meaning):
        return None
    if check.verdict is Verdict.UNREADABLE and answers_the_step is False and re.fullmatch(_A_VALUE, maths):
        return showing.corrected()
    if check.verdict not in (Verdict.WRONG, *ACCEPTED):
        return showing.staying(Move.CLARIFY, sentences(check.note or check.observation, check.ask or asked_again(page)))
    return _to_a_slip(showing, check) if check.verdict is Verdict.WRONG else showing.corrected()


def _to_a_right_line(showing: Showing, check: Check, verdict: str) -> Draft:
    page = showing.page
    if check.verdict is Verdict.SOLVED:
        return showing.turned(page.place + 1, sentences(verdict, said("finished")))
    page = asking(replace(page, lines=(*page.lines, *(Line(each.line, note=each.note) for each in check.accepted))))
    reply = the_first_that_fits(sentences(verdict, check.ask or page.ask), sentences(verdict, asked_again(page)))
    return showing.on(replace(page, ask=_question_in(check) or page.ask)).staying(Move.VERIFY, reply)


def _is_off_the_plan(offered: str, lines: Sequence[str]) -> bool:
    """A number alone may lie on some other route by chance, and is far more often a slip."""
    is_alone = len(numbers_in_order(offered)) == 1 and not any(map(str.isalpha, offered))
    return is_alone and not any(numbers_in(offered) <= numbers_in(line.rpartition("=")[2]) for line in lines)


def _only_repeats_the_question(offered: str, page: Page) -> bool:
    """A value from the question is a true start on a problem, but no answer to what this page has asked."""
    assert page.part
    if not re.fullmatch(_A_VALUE, offered) or any(_is_worth(offered, step.line) for step in steps_left(page)):
        return False
    return not page.part.maths and _is_worth(offered, posed(page.part))


def _is_worth(offered: str, text: str) -> bool:
    return any(same_value(offered, value) for value in re.findall(_A_VALUE, text))


def _to_a_slip(showing: Showing, check: Check) -> Draft:
    """A known mistake gets its own question, as it would on their own problem."""
    page = showing.page
    slip = sentences(check.observation, check.teach or reason_for(steps_left(page)[0]))
    if check.expects.right and not page.missed:
        page = replace(page, hint=check.ask, hint_expects=check.expects)
    elif check.mistake and check.mistake.startswith("wrong-"):
        page = replace(page, hint=check.observation, ask=check.ask)
    return showing.on(replace(page, slip=slip)).corrected()


def idea_on_an_example(showing: Showing, message: str) -> Draft | None:
    """It is heard as it would be on their own problem, straight after a hint."""
    page = showing.page
    if not steps_left(page) or is_("only_asks", message):
        return None
    work = _as_work(page, showing.work)
    finding = _finding(showing, work, message)
    if page.kind == "worked":
        verdict = "right_idea" if finding in _RIGHT else "another_way" if finding in _ASTRAY else ""
        return showing.onward(said(verdict)) if verdict else None
    if finding in _RIGHT:
        return showing.staying(
            Move.VERIFY, sentences(said("right_idea"), said("write_it" if work.part.maths else "work_it_out"))
        )
    if finding in _PART_OF_IT:
        return showing.asking_again(Move.VERIFY, said("part_of_it"))
    if (sums := list(sums_in(message))) and not any(map(is_false, sums)):
        return showing.asking_again(Move.VERIFY, said("true_so_far"))
    if page.lines and is_the_method(showing, message):
        return showing.asking_again(Move.VERIFY, sentences(said("right_idea"), said("done_so_far")))
    return showing.looking_closer(said("look_closer")) if finding in _ASTRAY else None


def is_the_method(showing: Showing, message: str) -> bool:
    """Whether the words say back how this kind of problem is done, from its start."""
    page = replace(showing.page, part=showing.page.part or showing.work.part, lines=())
    return _finding(showing, _as_work(page, showing.work), message) == Fit.RIGHT


def _finding(showing: Showing, work: Work, message: str) -> object:
    goal = goal_in(work)
    meaning = as_it_is_meant(work, goal, message, understand(message, hearing_of(goal, work.part.prompt)))
    return with_its_thinking(work, goal, message, meaning, showing.context).finding


def _judged(page: Page, message: str) -> tuple[str, Check | None]:
    """The maths that a message offers, and how that stands after the page's lines."""
    assert page.part
    goal = goal_of(page.part, tuple(line.text for line in page.lines))
    hearing = hearing_of(goal, page.part.prompt)
    heard = understand(message, hearing)
    check = goal.judge(heard.offer) if heard.intent is Intent.LINE else None
    if check and check.verdict in ACCEPTED:
        return heard.maths, check
    inside = (understand(piece, hearing) for piece in pieces_of(message, posed(page.part)))
    judged = [(found.maths, goal.judge(found.offer)) for found in inside if found.intent is Intent.LINE]
    shown = numbers_in(" ".join((posed(page.part), *(line.text for line in page.lines))))
    for maths, inner in judged:
        is_a_new_try = not check and numbers_in(message) == numbers_in(maths) and not numbers_in(maths) <= shown
        if inner.verdict in ACCEPTED or (inner.verdict is Verdict.WRONG and is_a_new_try):
            return maths, inner
    return heard.maths, check


def _is_plainly_an_answer(page: Page, message: str) -> bool:
    """As opposed to a reading of the question, such as "a is 1 and b is 7"."""
    assert page.part
    return len(numbers_in(message)) < 2 or not numbers_in(message) <= {0, 1} | numbers_in(posed(page.part))


def _ends_as(offered: str, line: str) -> bool:
    """The 19 of `14 + 5 = 19`, or the 38 of `38 m`."""
    result = line.rpartition("= ")[2]
    has_a_unit = len(numbers_in_order(result)) == 1 and is_the_same_line(offered, result.partition(" ")[0].rstrip("°"))
    return bool(offered) and (has_a_unit or is_the_same_line(offered, result) or is_the_same_line(offered, line))


def _is_for_their_own(showing: Showing, meaning: Meaning) -> bool:
    """It is right for their problem, or is a line with a number from that problem and none from the example."""
    assert showing.page.part
    theirs, ours = numbers_in(showing.work.part.text), numbers_in(posed(showing.page.part))
    numbers = numbers_in(meaning.maths)
    is_a_line = len(numbers) > 1 and numbers & (theirs - ours) and not numbers & (ours - theirs)
    return bool(is_a_line) or _is_a_line_of_their_own(showing, meaning)


def _is_a_line_of_their_own(showing: Showing, meaning: Meaning) -> bool:
    """A number alone is a try at the example, even if it happens to answer the problem that is waiting."""
    return not re.fullmatch(r"[-−]?[0-9.]+", meaning.maths) and is_right_for_their_own(showing.work, meaning)


def _question_in(check: Check) -> str:
    return next((text for text in reversed(split_sentences(check.ask)) if text.endswith("?")), "")


def _as_work(page: Page, own: Work) -> Work:
    assert page.part
    work = Work(replace(own.problem, parts=(page.part,)), own.stage, lines=page.lines, asked="hint")
    return work.helped(tried=("hint",))
