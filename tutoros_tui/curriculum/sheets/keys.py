"""Works out each question's key, and says what only its teacher can settle."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from tutoros_tui.curriculum.own import set_problem
from tutoros_tui.curriculum.sheets.habits import BRACKETED, with_bracket_as_marks
from tutoros_tui.curriculum.sheets.sheet import PICTURE, RAISED, UNREAD, Question, pattern, said
from tutoros_tui.curriculum.sheets.wording import has_words
from tutoros_tui.errors import TutorError
from tutoros_tui.maths.goals.goal import Goal, Offer
from tutoros_tui.maths.goals.opening import goal_for
from tutoros_tui.maths.questions.headings import asked_under, is_an_instruction
from tutoros_tui.maths.verdict import Verdict
from tutoros_tui.words import words

_LOST_POWER = re.compile(
    r"""(?: (?<![A-Za-z])(?![cmk]m[23])[0-9]*[a-z]{1,2} | \) )  (?P<power>[2-9])(?![0-9]|\.[0-9])
      | (?<![0-9.])[1-9](?:\.[0-9]+)?\ ?[x×]\ ?10  (?P<tens>[2-9]|[-−–][1-9])(?![0-9]|\.[0-9])""",
    re.VERBOSE,
)
_X_BETWEEN_NUMBERS = re.compile("(?<=[0-9])x(?=[0-9])")


@dataclass(frozen=True)
class Doubt:
    asks: str
    choices: tuple[tuple[str, Question], ...] = ()
    """Each reply, and the question as it would then be."""


@dataclass(frozen=True)
class Keyed:
    question: Question
    asked: str
    """The whole question, as a pupil is given it."""
    source: str
    """Where the key comes from: `tutor`, `agreed`, `teacher` or `none`. With a `doubt` it cannot be set."""
    key: str = ""
    doubt: Doubt | None = None

    def as_form(self, name: str) -> dict[str, Any]:
        extras = {"key": self.key if self.source == "teacher" else "", "marks": self.question.marks}
        return {"name": name, "problem": self.asked} | {key: value for key, value in extras.items() if value}


def keyed(question: Question) -> Keyed:
    asked, theirs = _whole(question), question.answer
    if doubt := next(_doubts(question, asked), None):
        return Keyed(question, asked.replace(PICTURE, said("picture")), "doubt", doubt=doubt)
    try:
        goal = _goal(asked, theirs if "key" in question.settled else "")
    except TutorError as error:
        return Keyed(question, asked, "doubt", doubt=Doubt(str(error), _as_it_stands(question)))
    if "key" in question.settled or not goal.knows_answer:
        return Keyed(question, asked, "teacher" if theirs else "none", theirs)
    ours = goal.steps[-1].line
    if not theirs or _agrees(goal, asked, theirs):
        return Keyed(question, asked, "agreed" if theirs else "tutor", ours)
    choices = ((said("doubt.ours", key=ours), replace(question, answer="")), *_as_it_stands(question))
    return Keyed(question, asked, "doubt", doubt=Doubt(said("doubt.differs", theirs=theirs, ours=ours), choices))


def _goal(asked: str, key: str) -> Goal:
    (part,) = set_problem(asked, key).parts
    return goal_for(part.goal, (), part.prompt)


def _agrees(goal: Goal, asked: str, theirs: str) -> bool:
    """The second way round lets the teacher's answer carry words, as in `7 miles`."""
    verdict = goal.judge(Offer(theirs)).verdict
    if verdict in (Verdict.UNREADABLE, Verdict.UNSUPPORTED) and re.fullmatch(r"[^a-z]+ [a-z ]{3,}", theirs):
        verdict = _goal(asked, theirs).judge(Offer(goal.steps[-1].line)).verdict
    return verdict is Verdict.SOLVED


def _as_it_stands(question: Question) -> tuple[tuple[str, Question], ...]:
    return ((said("doubt.theirs", key=question.answer), _settled(question, "key")),) if question.answer else ()


def _whole(question: Question) -> str:
    asked = question.text
    for outer in reversed(question.above):
        if is_an_instruction(outer) and not (outer.endswith(".") and has_words(asked) and re.search(r"\d", outer)):
            asked = asked_under(outer, asked)
        else:
            asked = f"{outer}{'' if outer[-1] in '.?!:' else '.'} {asked}"
    return " ".join(asked.split())


def _doubts(question: Question, asked: str) -> Iterator[Doubt]:
    if UNREAD in asked:
        yield Doubt(said("doubt.unread"))
    if "picture" not in question.settled and (PICTURE in asked or pattern("pictured").search(asked)):
        kept = _settled(_rewritten(question, re.compile(f" ?{PICTURE}"), ""), "picture")
        yield Doubt(said("doubt.picture"), ((said("doubt.on_paper"), kept),))
    text = _X_BETWEEN_NUMBERS.sub("×", asked) if "times" in question.settled else asked
    if "power" not in question.settled and (lost := _LOST_POWER.search(text)):
        yield _power_doubt(question, lost)
    if "marks" not in question.settled and not question.marks and (found := BRACKETED.search(question.text)):
        yes = (said("doubt.is_marks", marks=found[1]), with_bracket_as_marks(question))
        yield Doubt(said("doubt.marks", marks=found[1]), (yes, (said("doubt.is_maths"), _settled(question, "marks"))))
    yield from _topic_doubts(question)


def _topic_doubts(question: Question) -> Iterator[Doubt]:
    """Bare maths is simplified, which is not what a title such as `Factorising` means."""
    if "topic" in question.settled or question.above or has_words(question.text) or re.search("[=<>≤≥]", question.text):
        return
    for topic in words("sheets/layout")["topics"]:
        if found := re.search(topic["named"], question.topic, re.IGNORECASE):
            meant = [replace(question, above=(order,)) for order in topic["orders"]]
            choices = [(said("doubt.is_asked", text=_whole(each)), each) for each in meant]
            choices.append((said("doubt.is_simplified"), _settled(question, "topic")))
            yield Doubt(said("doubt.topic", topic=found[0]), tuple(choices))


def _power_doubt(question: Question, lost: re.Match[str]) -> Doubt:
    raised = _settled(_rewritten(question, _LOST_POWER, _raised), "power")
    raised = replace(raised, answer=_LOST_POWER.sub(_raised, raised.answer))
    other = _settled(_rewritten(question, _X_BETWEEN_NUMBERS, " × "), "power")
    no = said("doubt.as_typed") if other.text == question.text else said("doubt.is_times", text=other.text)
    choices = ((said("doubt.is_power", text=raised.text), raised), (no, other))
    return Doubt(said("doubt.power", typed=lost[0], power=_raised(lost)), choices)


def _raised(lost: re.Match[str]) -> str:
    power = lost["power"] or lost["tens"]
    return lost[0].removesuffix(power) + power.translate(RAISED)


def _rewritten(question: Question, old: re.Pattern[str], new: Any) -> Question:
    above = tuple(filter(None, (old.sub(new, outer).strip() for outer in question.above)))
    return replace(question, text=old.sub(new, question.text).strip(), above=above)


def _settled(question: Question, doubt: str) -> Question:
    return replace(question, settled=question.settled | {doubt})
