"""Hears a message as the reply to the tutor's last question. Such a reply is never marked."""

import re
from dataclasses import replace

from tutoros_tui.kernel.answers import same_value, tidied, was_marked
from tutoros_tui.kernel.expecting import is_listed, is_right, wants_maths
from tutoros_tui.kernel.ladder import Level
from tutoros_tui.kernel.moves import MoveKind, judge_move
from tutoros_tui.kernel.pieces import is_in_the_step, shows_a_mistake
from tutoros_tui.kernel.state import OpenQuestion, Work
from tutoros_tui.kernel.voice import split_sentences
from tutoros_tui.kernel.wording import as_one_clause, hearing, points_back
from tutoros_tui.language.accents import unaccented
from tutoros_tui.language.meaning import Intent, Meaning, SaidMove
from tutoros_tui.language.notation import RELATION
from tutoros_tui.language.patterns import listened_for
from tutoros_tui.maths.goals.goal import Goal
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.numbers import numbers_in
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.verdict import ACCEPTED, Check, Refusal
from tutoros_tui.words import words

_MAY_BE_A_REPLY = (Intent.UNCLEAR, Intent.ACKNOWLEDGE, Intent.CHAT, Intent.DISPUTE)
_SHORT_REPLY = 8
_AMOUNT = re.compile(r"−?[0-9]+(?:[./][0-9]+)?")
_COUNT_OR_PART = re.compile(r"[0-4]|0\.5|1/[0-9]+")
_ASK_FOR_LESS = ("notice", "mistake", "check", "picture", "analogy")


def question_ending(wording: str, work: Work, goal: Goal) -> OpenQuestion | None:
    """The question that a reply ends on, if it is one whose answers are on file."""
    last = split_sentences(wording)[-1:]
    known = [work.open_question, OpenQuestion("mistake", work.help.about_the_slip, work.help.slip_expects)]
    for step in goal.steps[:1]:
        known += [OpenQuestion("notice", step.notice, step.expects), OpenQuestion("idea", step.idea, step.idea_expects)]
    for question in filter(None, known):
        if question.expects.right and last and last[0].endswith(asked := split_sentences(question.text or " ")[-1]):
            return OpenQuestion(question.kind, asked, question.expects)
    return None


def is_right_reply(message: str, meaning: Meaning, work: Work, goal: Goal) -> bool | None:
    """None for anything but a reply to the open question. A right line or move always comes first."""
    if not (question := work.open_question):
        return None
    if (heard := is_right(_as_yes_or_no(message, question, work), question.expects)) is None:
        return None
    if meaning.intent is Intent.LINE:
        return heard if _is_only_a_reply(message, meaning, heard, work, goal, question) else None
    if meaning.move and _is_meant_as_a_move(meaning.move, goal, question):
        return None
    small = goal.steps[0].question
    if not heard and small and any(same_value(small.answer, each) for each in meaning.about):
        return None  # They have gone on to the step itself.
    is_a_request = meaning.intent not in (*_MAY_BE_A_REPLY, Intent.MOVE) and meaning.topic not in ("idea", "verdict")
    # A long message may hold a listed word by chance.
    is_loose = is_a_request or (len(message.split()) > _SHORT_REPLY and not heard)
    return None if is_loose and not is_listed(message, question.expects) else heard


def may_be_meant_for_it(meaning: Meaning, check: Check, work: Work, goal: Goal) -> str:
    """The finding for a bare amount, straight after a question that did not ask for the answer. It is not marked."""
    if work.asked not in _ASK_FOR_LESS or work.part.maths or meaning.final:
        return ""
    if work.asked != "notice" and was_marked(work, meaning):
        return ""
    # A force with its direction is an answer, unless we have just asked which way one points.
    if meaning.direction and work.asked != "mistake" and getattr(work.part.goal, "direction", ""):
        return ""
    offered = meaning.maths.strip(" ?.=()").replace("-", "−")
    givens = {*_AMOUNT.findall(work.part.prompt), *goal.letters, *map(str, numbers_in(work.part.prompt))}
    if set(re.split(f", | {words('maths/numbers')['joiner']} ", offered)) <= givens:
        return "explained" if meaning.described and work.asked == "mistake" else "a_given"
    if not _AMOUNT.fullmatch(offered):
        return ""
    sums = [step.question.answer if step.question else "" for step in goal.steps]
    if work.asked == "mistake" and any(same_value(each, offered) for each in sums[:-1] if each):
        return "piece"
    if (check.mistake and work.asked != "mistake") or (meaning.unit and meaning.unit == goal.unit):
        return ""
    is_near = _COUNT_OR_PART.fullmatch(offered) or offered in _AMOUNT.findall(sums[0]) or offered in work.part.prompt
    return "beside_the_question" if is_near and "unmarked" not in work.help.tried else ""


def is_in_the_next_line(meaning: Meaning, work: Work, goal: Goal) -> bool:
    """Asked about the square factors of 50, `25` belongs to the step, though a known mistake gives it too."""
    step, asked = goal.steps[0], work.open_question
    if work.asked and work.part.manner == "simplify" and _is_one_of_the_terms(meaning.maths, goal.steps[-1].line):
        return True
    # "Root 25?" is met with "what does that give?", and no bare number is a try at an answer in letters.
    follows_a_plan = work.asked == "plan" and bool(goal.letters)
    if not (follows_a_plan or (asked and asked.kind != "mistake" and not step.final)) or work.part.manner != "simplify":
        return False
    return meaning.maths.isdecimal() and int(meaning.maths) in numbers_in(step.line) - numbers_in(work.part.maths)


def _is_one_of_the_terms(maths: str, line: str) -> bool:
    """The −4x of 12x² − 4x − 4, once the talk has turned to that part."""
    try:
        terms = tree.terms(read(line))
        return (
            len(terms) > 1 and bool(tree.letters(read(maths))) and any(same_value(show(term), maths) for term in terms)
        )
    except Refusal:
        return False


def answers_a_hint_to_come(message: str, meaning: Meaning, work: Work, goal: Goal) -> bool:
    """As "it goes up in 3s" and "is it the opposite" do, before anything has been asked."""
    step, theirs = goal.steps[0], as_one_clause(message)
    if theirs.denies:
        return False
    is_one_number = len(theirs.numbers) == 1 and not theirs.actions
    if is_one_number and step.question and not step.final and same_value(step.question.answer, theirs.numbers[0]):
        return True
    if is_one_number and _is_found_on_the_way(theirs.numbers[0], work, goal):
        return True
    if (
        meaning.about
        and not set(hearing()["arithmetic"]) & theirs.actions
        and _is_new_piece(meaning.about[-1], work, goal)
    ):
        return True
    # Out of its place, a reply to a yes-or-no or either-or question means nothing.
    if re.search(
        listened_for("kernel/expecting")["offers_a_choice"], unaccented(split_sentences(step.idea or " ")[-1])
    ):
        return False
    ours = as_one_clause(" ".join((*step.idea_expects.right, step.move if theirs.numbers else "")))
    is_named = bool(theirs.words) and theirs.words - {"same"} <= ours.words and set(theirs.numbers) <= set(ours.numbers)
    return is_named and bool(is_right(message, step.idea_expects))


def with_its_question(message: str, meaning: Meaning, work: Work, goal: Goal) -> Work | None:
    """Opens the question that a remark answers rightly out of turn: one about a mistake, or the first hint's."""
    step, help = goal.steps[0], work.help
    is_a_statement = meaning.topic in ("on_topic", "idea") and meaning.yes is None and len(message.split()) > 2
    theirs = as_one_clause(message)
    # "Is it 10 divided by 9?" has the word that a hint would expect, and proposes something else.
    if work.open_question or not is_a_statement or (theirs.actions and len(theirs.numbers) > 1 and "?" in message):
        return None
    slip = [OpenQuestion("mistake", help.about_the_slip, help.slip_expects)] if work.wrong_since_accepted else []
    is_of_the_idea = not (theirs.actions or theirs.denies) and set(theirs.things) & set(as_one_clause(step.idea).things)
    idea = [OpenQuestion("idea", step.idea, step.idea_expects)] if is_of_the_idea else []
    for question in (*slip, OpenQuestion("notice", step.notice, step.expects), *idea):
        is_yes_or_no = is_listed(listened_for("kernel/expecting")["yes"][0], question.expects)
        if not is_yes_or_no and is_right(message, question.expects):
            return replace(work, open_question=question).helped(level=max(help.level, int(Level.NOTICE)))
    return None


def _is_found_on_the_way(number: str, work: Work, goal: Goal) -> bool:
    """The 14 of "out of 14", where the step is to divide by it and the question does not give it."""
    step = goal.steps[0]
    used = numbers_in(step.question.answer if step.question else "" if step.final else step.line)
    return not work.part.maths and len(used) > 1 and bool(numbers_in(number) & used - numbers_in(work.part.text))


def _is_new_piece(maths: str, work: Work, goal: Goal) -> bool:
    """The 4/8 that 1/2 is about to become."""
    return "/" in maths and maths not in (work.part.maths, *work.accepted)[-1] and is_in_the_step(work, goal, maths)


def _as_yes_or_no(message: str, question: OpenQuestion, work: Work) -> str:
    """Asked whether it is less than one, "smaller" means yes and "bigger" means no."""
    said, reply = listened_for("kernel/expecting"), as_one_clause(message)
    telling = reply.words & {*said["echoed"], *said["opposites"]}
    if len(telling) != 1 or len(reply.words) > 2 or not is_listed(said["yes"][0], question.expects):
        return message
    # "Do they?" leans on the sentence before it.
    whole = work.help.about_the_slip if question.kind == "mistake" and points_back(question.text) else question.text
    [word], asked = telling, as_one_clause(whole).words & set(said["echoed"])
    if is_right(message, question.expects) is not None or asked.isdisjoint((word, said["opposites"].get(word))):
        return message
    return str(said["yes" if (word in asked) != reply.denies else "no"][0])


def _is_only_a_reply(
    message: str, meaning: Meaning, heard: bool, work: Work, goal: Goal, question: OpenQuestion
) -> bool:
    check = goal.judge(meaning.offer)
    if not any(map(str.isdigit, message)) and meaning.option is not None:
        return heard or check.verdict not in ACCEPTED
    if check.verdict in ACCEPTED or (RELATION.search(meaning.maths) and goal.letters):
        return False
    if heard:
        return not _only_repeats(question, meaning.maths)
    if is_listed(message, question.expects) or not meaning.maths:
        return True
    is_a_try = meaning.final or shows_a_mistake(check) or was_marked(work, meaning)
    return wants_maths(question.expects) and not is_a_try and _is_one_term(meaning.maths)


def _is_meant_as_a_move(move: SaidMove, goal: Goal, question: OpenQuestion) -> bool:
    """Asked what the + 5 is doing, "adding 5" is a reply. Asked what would undo it, that is a move."""
    operation = goal.steps[0].operation
    if (move.side == "both" and question.kind != "notice") or (
        operation and (move.action == operation[0] or (question.kind == "idea" and move.amount))
    ):
        return True
    return bool(move.amount) and judge_move(goal, move).kind is MoveKind.RIGHT


def _only_repeats(question: OpenQuestion, maths: str) -> bool:
    """Asked what 7 × 9 is worth, `7 × 9` has the right value and is no answer."""
    return " " in tidied(maths) and tidied(maths) in question.text


def _is_one_term(maths: str) -> bool:
    try:
        return len(tree.terms(read(maths))) == 1
    except Refusal:
        return True
