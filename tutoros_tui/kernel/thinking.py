"""Assesses a message as thinking before it is assessed as working: a reply to the open question, or an idea."""

import re
from dataclasses import replace

from tutoros_tui.kernel.answers import same_value
from tutoros_tui.kernel.assess import Assessment, answered, assess
from tutoros_tui.kernel.goals import hearing_of
from tutoros_tui.kernel.ideas import Fit, Idea, weigh
from tutoros_tui.kernel.key_ideas import key_idea_for
from tutoros_tui.kernel.labels import Stage
from tutoros_tui.kernel.ladder import Level
from tutoros_tui.kernel.moves import MoveKind
from tutoros_tui.kernel.open_questions import (
    answers_a_hint_to_come,
    is_in_the_next_line,
    is_right_reply,
    may_be_meant_for_it,
)
from tutoros_tui.kernel.pieces import is_the_steps_own_number
from tutoros_tui.kernel.state import Context, Work
from tutoros_tui.kernel.voice import split_sentences
from tutoros_tui.kernel.wording import as_one_clause, hearing
from tutoros_tui.language.accents import unaccented
from tutoros_tui.language.meaning import Intent, Meaning, SaidMove
from tutoros_tui.language.understand import understand
from tutoros_tui.maths.goals.goal import Goal
from tutoros_tui.maths.verdict import Verdict

_NOT_RIGHT = (Verdict.WRONG, Verdict.UNREADABLE, "check_wrong")
_NOT_WORKED_OUT = ("move_needs_line", "move_needs_calculation", "move_needs_option", "move_already_tidy")


def as_it_is_meant(work: Work, goal: Goal, message: str, meaning: Meaning) -> Meaning:
    """Some remarks are a move or a piece of the step. None of these readings can be marked wrong."""
    if work.stage is Stage.QUIZ or meaning.intent in (Intent.MOVE, Intent.WHY):
        return meaning
    if meaning.intent is Intent.LINE:
        # "It goes up" holds a direction, which only a force or a change could want.
        is_empty = (
            not meaning.maths and meaning.option is None and goal.judge(meaning.offer).verdict is Verdict.UNREADABLE
        )
        return Meaning(Intent.UNCLEAR, topic="on_topic") if is_empty and not meaning.unit else meaning
    if meaning.topic == "how_long" and meaning.about:
        # "How many quarters fit in 2?" is not about how many problems are left.
        meaning = replace(meaning, intent=Intent.UNCLEAR, topic="on_topic")
    if work.part.manner == "solve":
        return _as_a_move(meaning)
    # "How many eighths make a whole? Is it 8?"
    *earlier, last = split_sentences(message.strip()) or [""]
    own = understand(last, hearing_of(goal)) if earlier else meaning
    is_a_piece = own.intent is Intent.LINE and is_the_steps_own_number(work, goal, own.maths, goal.judge(own.offer))
    return own if is_a_piece else meaning


def with_its_thinking(work: Work, goal: Goal, message: str, meaning: Meaning, context: Context) -> Assessment:
    if work.stage is Stage.QUIZ:
        return assess(work, goal, meaning)
    if (right := is_right_reply(message, meaning, work, goal)) is not None:
        return _replied(work, goal, meaning) if right else Assessment(work, "disagreed")
    found = assess(work, goal, meaning)
    if found.finding == Verdict.WRONG and is_in_the_next_line(meaning, work, goal):
        return Assessment(work, "piece")
    if found.finding in _NOT_RIGHT and (finding := may_be_meant_for_it(meaning, goal.judge(meaning.offer), work, goal)):
        tried = (*work.help.tried, "unmarked") if finding == "beside_the_question" else work.help.tried
        return Assessment(work.helped(tried=tried), finding)
    idea = _idea_in(message, meaning, work, goal, context) if _may_be_an_idea(meaning, found, goal) else None
    return Assessment(work, idea.fit, idea=idea) if idea else found


def _idea_in(message: str, meaning: Meaning, work: Work, goal: Goal, context: Context) -> Idea | None:
    if not (idea := weigh(message, meaning, work, goal, key_idea_for(work, context))):
        is_a_thought = meaning.topic in ("on_topic", "idea") or meaning.intent is Intent.MOVE
        is_noticed = is_a_thought and answers_a_hint_to_come(message, meaning, work, goal)
        return Idea(Fit.RIGHT, is_a_start=not goal.steps[0].final) if is_noticed else None
    if meaning.intent is Intent.HELP and not meaning.topic:
        return idea if idea.fit is Fit.RIGHT else None
    # A move that is only announced is still worth trying out.
    is_asked = meaning.topic == "idea" or "?" in message or re.match(hearing()["asks_if"], unaccented(message.lower()))
    return idea if is_asked or idea.fit is not Fit.OTHER else None


def _replied(work: Work, goal: Goal, meaning: Meaning) -> Assessment:
    question = goal.steps[0].question
    is_the_number = question and same_value(question.answer, meaning.maths)
    if not (is_the_number or goal.is_number_to_work_with(meaning.maths)):
        return Assessment(work, "agreed", Verdict.ASIDE if meaning.move else None)
    is_asked = work.help.question or work.help.level >= Level.IDEA or not work.part.maths
    checked = answered(work, goal, meaning, question) if question and is_the_number and is_asked else None
    return checked or Assessment(work.helped(tried=(*work.help.tried, "question", "piece")), "piece")


def _as_a_move(meaning: Meaning) -> Meaning:
    """Pointing at the 5 picks what to deal with. An idea that opens with an exact move is worked out like any other."""
    if len(meaning.about) == 1 and re.fullmatch(hearing()["pointing"], meaning.words.replace(meaning.about[0], "@")):
        return replace(meaning, intent=Intent.MOVE, move=SaidMove("remove", meaning.about[0]))
    if meaning.topic == "idea" and meaning.moves and meaning.moves[0].amount:
        return replace(meaning, intent=Intent.MOVE, move=replace(meaning.moves[0], told_afterwards=False))
    return meaning


def _may_be_an_idea(meaning: Meaning, found: Assessment, goal: Goal) -> bool:
    if found.move:
        return found.move.kind is not MoveKind.RIGHT and found.move.key in _NOT_WORKED_OUT
    if meaning.intent is Intent.LINE:
        is_a_formula = len(set(filter(str.isalpha, meaning.maths)) - goal.letters) > 1
        return is_a_formula and found.verdict in (Verdict.UNREADABLE, Verdict.UNSUPPORTED)
    is_talk = meaning.intent in (Intent.UNCLEAR, Intent.ACKNOWLEDGE) or meaning.topic in ("idea", "verdict")
    is_talk |= meaning.intent is Intent.HELP and not meaning.topic and bool(as_one_clause(meaning.words).actions)
    return is_talk and found.finding == "nothing"
