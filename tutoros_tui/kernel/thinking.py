"""Assesses a message as thinking before it is assessed as working: a reply to the open question, or an idea."""

import re
from dataclasses import replace

from tutoros_tui.kernel.answers import same_value, step_reached_by, tidied
from tutoros_tui.kernel.assess import Assessment, answered, assess
from tutoros_tui.kernel.either_or import is_a_choice_of_moves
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
    with_its_question,
)
from tutoros_tui.kernel.pieces import is_in_the_step, is_the_steps_own_number
from tutoros_tui.kernel.state import Context, Work
from tutoros_tui.kernel.voice import split_sentences
from tutoros_tui.kernel.wording import as_one_clause, hearing
from tutoros_tui.language.accents import unaccented
from tutoros_tui.language.meaning import METHOD, Intent, Meaning, SaidMove
from tutoros_tui.language.patterns import joined
from tutoros_tui.language.understand import understand
from tutoros_tui.maths.goals.goal import Goal, Offer
from tutoros_tui.maths.syntax.numbers import numbers_in
from tutoros_tui.maths.verdict import ACCEPTED, Verdict

_NEVER_OF_A_NUMBER = ("how_long", "stop", "game", "doing", "examined")
_NOT_RIGHT = (Verdict.WRONG, Verdict.UNREADABLE, "check_wrong")
_NOT_WORKED_OUT = ("move_needs_line", "move_needs_calculation", "move_needs_option", "move_already_tidy")


def as_it_is_meant(work: Work, goal: Goal, message: str, meaning: Meaning) -> Meaning:
    """Some remarks are a move or a piece of the step. None of these readings can be marked wrong."""
    is_an_exact_move = meaning.move and meaning.move.action != METHOD
    if work.stage is not Stage.QUIZ and _asks_for_a_side_sum(meaning, work):
        return replace(meaning, intent=Intent.CONFUSED, topic="arithmetic")
    if _asks_about_a_word(meaning, work):
        return replace(meaning, intent=Intent.WHY, topic="word")
    if work.stage is Stage.QUIZ or is_an_exact_move or meaning.intent is Intent.WHY:
        return meaning
    if _is_a_pair_in_words(meaning, goal):
        return Meaning(Intent.UNCLEAR, topic="leftover")
    if _argues_from_the_givens(message, meaning, work, goal):
        return Meaning(Intent.UNCLEAR, topic="on_topic", words=message.lower())
    if meaning.intent is Intent.WANTS_ANSWER and work.part.manner != "solve" and _asks_about_a_letter(message, goal):
        return replace(meaning, intent=Intent.WHY, topic="part")
    if meaning.intent is Intent.LINE:
        # "It goes up" holds a direction, which only a force or a change could want.
        is_empty = (
            not meaning.maths and meaning.option is None and goal.judge(meaning.offer).verdict is Verdict.UNREADABLE
        )
        return Meaning(Intent.UNCLEAR, topic="on_topic") if is_empty and not meaning.unit else meaning
    if _is_a_question_of_method(message, meaning, work):
        meaning = replace(meaning, intent=Intent.HELP, topic="idea", move=None)
    if meaning.topic == "leftover" and _objects_to_a_move(meaning, work):
        meaning = replace(meaning, topic="on_topic")
    if meaning.topic in ("how_long", "other") and _speaks_of_the_story(meaning, work):
        asks = re.match(hearing()["only_asks"], meaning.words)
        meaning = replace(meaning, intent=Intent.HELP if asks else Intent.UNCLEAR, topic="" if asks else "on_topic")
    if _holds_the_small_answer(work, goal, meaning):
        return replace(meaning, intent=Intent.LINE, maths=meaning.about[0], move=None, topic="")
    if work.part.manner == "solve":
        return _as_a_move(meaning)
    # "How many eighths make a whole? Is it 8?"
    *earlier, last = split_sentences(message.strip()) or [""]
    own = understand(last, hearing_of(goal)) if earlier else meaning
    is_a_piece = own.intent is Intent.LINE and is_the_steps_own_number(work, goal, own.maths, goal.judge(own.offer))
    return own if is_a_piece else meaning


def apart_from_small_talk(meaning: Meaning) -> Meaning:
    """ "Was I too slow?" asks for no slowing down, and "how many fit in 2?" is not about the problems left."""
    is_passing = meaning.intent in (Intent.ACKNOWLEDGE, Intent.SLOWER, Intent.UNCLEAR) and not meaning.about
    if is_passing and re.search(hearing()["blames_themselves"], unaccented(meaning.words)):
        return replace(meaning, intent=Intent.FRUSTRATED, topic="self")
    if meaning.topic in ("other", "stop") and re.search(hearing()["asks_for_a_break"], unaccented(meaning.words)):
        return meaning if meaning.personal else Meaning(Intent.WAIT)
    if meaning.intent is Intent.WAIT and meaning.about and as_one_clause(meaning.words).actions:
        return replace(meaning, intent=Intent.UNCLEAR, topic="on_topic")
    is_of_the_sitting = re.search(hearing()["about_the_sitting"], unaccented(meaning.words))
    if meaning.topic in _NEVER_OF_A_NUMBER and meaning.about and (meaning.topic == "how_long" or not is_of_the_sitting):
        return replace(meaning, intent=Intent.UNCLEAR, topic="on_topic")
    if meaning.topic == "how_long" and not is_of_the_sitting:
        return replace(meaning, intent=Intent.HELP, topic="")
    return meaning


def with_its_thinking(work: Work, goal: Goal, message: str, meaning: Meaning, context: Context) -> Assessment:
    if work.stage is Stage.QUIZ:
        return assess(work, goal, meaning)
    if (right := is_right_reply(message, meaning, work, goal)) is not None:
        return _replied(work, goal, meaning) if right else Assessment(work, "disagreed")
    if _tells_how_the_slip_came(message, meaning, work, goal):
        return Assessment(work, "explained")
    found = assess(work, goal, meaning)
    if found.finding == Verdict.WRONG and _echoes_the_question(message, work):
        return Assessment(work, "a_given")
    if found.finding == Verdict.WRONG and is_in_the_next_line(meaning, work, goal):
        return Assessment(work, "piece")
    if found.finding == Verdict.WRONG and work.help.still_needed and is_in_the_step(work, goal, meaning.maths):
        return Assessment(work, "piece")
    if found.finding in _NOT_RIGHT and (finding := may_be_meant_for_it(meaning, goal.judge(meaning.offer), work, goal)):
        tried = (*work.help.tried, "unmarked") if finding == "beside_the_question" else work.help.tried
        return Assessment(work.helped(tried=tried), finding)
    idea = _idea_in(message, meaning, work, goal, context) if _may_be_an_idea(meaning, found, goal) else None
    if idea:
        return Assessment(work, idea.fit, idea=idea)
    if found.finding == "nothing" and (reopened := with_its_question(message, meaning, work, goal)):
        return Assessment(reopened, "agreed")
    return found


def _asks_for_a_side_sum(meaning: Meaning, work: Work) -> bool:
    """ "What is 11 × 5?", where that is not the problem itself, asks for no meaning."""
    is_a_sum = len(meaning.about) == 1 and re.fullmatch(r"[0-9.]+ ?[-−+×x*÷] ?[0-9.]+", meaning.about[0])
    is_asked = is_a_sum and re.match(hearing()["asks_for_a_result"], unaccented(meaning.words))
    return bool(is_asked) and tidied(meaning.about[0]) != tidied(work.part.maths)


def _tells_how_the_slip_came(message: str, meaning: Meaning, work: Work, goal: Goal) -> bool:
    """ "I did 40 ÷ 8", after a wrong 5%, is no new line, even if some other route starts that way."""
    line = next(reversed(work.wrong_since_accepted), None)
    if not line or work.part.maths or not re.search(hearing()["tells_what_they_did"], unaccented(message.lower())):
        return False
    sums, value = meaning.maths.partition("=")[0], line.text.split()[0].strip("$£€%")
    return len(numbers_in(sums)) > 1 and bool(same_value(value, sums)) and not step_reached_by(value, work, goal)


def _asks_about_a_word(meaning: Meaning, work: Work) -> bool:
    """ "What is a coupon?", where the question has one."""
    asked = re.fullmatch(hearing()["asks_about_a_word"], unaccented(meaning.words))
    return bool(asked and meaning.intent is not Intent.WHY and asked[1] in unaccented(work.part.prompt.lower()))


def _echoes_the_question(message: str, work: Work) -> bool:
    """ "29 sides??" only wonders at what is given."""
    said = message.rstrip("?! ").lower()
    return "?" in message and bool(re.fullmatch(r"\S*[0-9] [^\W\d]{4,}", said)) and said in work.part.prompt.lower()


def _argues_from_the_givens(message: str, meaning: Meaning, work: Work, goal: Goal) -> bool:
    """After a wrong answer, "but 17 is bigger than 16" defends it, and offers no new one."""
    if meaning.intent is not Intent.LINE or not work.wrong_since_accepted or "=" in message or not meaning.maths:
        return False
    objects = re.search(hearing()["objects"], unaccented(message.lower())) and as_one_clause(message).words
    is_given = numbers_in(meaning.maths) <= numbers_in(work.part.text) or meaning.maths in work.part.text
    is_given |= bool(as_one_clause(message).actions) and not re.search("[0-9]", message)
    return bool(objects) and is_given and goal.judge(meaning.offer).verdict is not Verdict.SOLVED


def _asks_about_a_letter(message: str, goal: Goal) -> bool:
    """With nothing to solve for, "what is n" asks what it stands for."""
    letter, answer = message.rstrip("? ").rpartition(" ")[2], goal.steps[-1].line
    return letter in _letters_in(answer) and "=" not in answer and not goal.unit


def _letters_in(line: str) -> list[str]:
    return re.findall(r"(?<![a-z])[a-z](?![a-z])", line)


def _holds_the_small_answer(work: Work, goal: Goal, meaning: Meaning) -> bool:
    """Asked how much the terms change, "by 3" is right, though those words would never offer an answer."""
    question, theirs = work.help.question, as_one_clause(meaning.words)
    if not question or goal.steps[0].final or len(meaning.about) != 1 or theirs.denies or theirs.actions:
        return False
    is_talk = meaning.intent in (Intent.MOVE, Intent.ACKNOWLEDGE) or meaning.topic in ("on_topic", "idea", "verdict")
    return is_talk and bool(same_value(question.answer, meaning.about[0]))


def _is_a_question_of_method(message: str, meaning: Meaning, work: Work) -> bool:
    """ "Does the 0 count?" and "is 39 prime?" offer neither a move nor an answer."""
    in_hand = numbers_in(" ".join((work.part.text, *work.accepted)))
    is_of_a_number = meaning.topic == "leftover" and numbers_in(meaning.words) <= in_hand
    return bool(meaning.move or is_of_a_number) and bool(re.match(hearing()["asks_if"], unaccented(message.lower())))


def _is_a_pair_in_words(meaning: Meaning, goal: Goal) -> bool:
    """ "4 across, 3 down" is read with one direction only, so it cannot be called wrong."""
    is_for_a_pair = meaning.maths and meaning.direction and re.search(r"\(.+, .+\)", goal.steps[-1].line)
    return bool(is_for_a_pair) and goal.judge(meaning.offer).verdict is Verdict.WRONG


def _objects_to_a_move(meaning: Meaning, work: Work) -> bool:
    """ "9 doesn't halve" speaks of the problem's own numbers, and offers none."""
    theirs = as_one_clause(meaning.words)
    return theirs.denies and bool(theirs.actions) and numbers_in(meaning.words) <= numbers_in(work.part.text)


def _speaks_of_the_story(meaning: Meaning, work: Work) -> bool:
    """ "How many pencils are in a pack?" is no small talk, where the problem is about packs of pencils."""
    theirs, ours = (set(as_one_clause(text).things) for text in (meaning.words, work.part.prompt))
    return not meaning.personal and 2 * len(theirs & ours) > len(theirs)


def _names_each_term(meaning: Meaning, goal: Goal) -> bool:
    """ "11x and 11" is the line 11x + 11, and "7 and 2" the ratio 7:2, still to be written as one."""
    is_a_list = len(meaning.about) > 1 and meaning.words == joined(meaning.about)
    signs = "+" if goal.letters else [sign for sign in ":×" if sign in goal.steps[-1].line]
    return is_a_list and any(goal.judge(Offer(sign.join(meaning.about))).verdict in ACCEPTED for sign in signs)


def _names_a_term_to_come(meaning: Meaning, work: Work, goal: Goal) -> bool:
    """ "Is it plus 6?", where the next line ends in + 6 and the line above does not."""
    move = meaning.move or next(iter(meaning.moves), None)
    if (
        not (move and move.action in "+−" and move.amount and _letters_in(goal.steps[0].line))
        or work.part.manner == "solve"
    ):
        return False
    term = rf"{re.escape(move.action)} {re.escape(move.amount)}(?![\w.])"
    return bool(re.search(term, goal.steps[0].line)) and not re.search(term, work.part.maths)


def _divides_by_a_common_factor(meaning: Meaning, goal: Goal) -> bool:
    move, is_reducing = meaning.move, goal.steps[0].kind in ("reduce", "ratio_down", "factor")
    return bool(move and move.action == "÷" and is_reducing and goal.is_number_to_work_with(move.amount))


def _idea_in(message: str, meaning: Meaning, work: Work, goal: Goal, context: Context) -> Idea | None:
    if is_a_choice_of_moves(meaning.words):
        return None
    if _names_each_term(meaning, goal) or _divides_by_a_common_factor(meaning, goal):
        return Idea(Fit.RIGHT)
    if _names_a_term_to_come(meaning, work, goal):
        return Idea(Fit.RIGHT)
    if not (idea := weigh(message, meaning, work, goal, key_idea_for(work, context))):
        is_a_thought = meaning.topic in ("on_topic", "idea") or meaning.intent is Intent.MOVE
        is_noticed = is_a_thought and answers_a_hint_to_come(message, meaning, work, goal)
        return Idea(Fit.RIGHT, is_a_start=not goal.steps[0].final) if is_noticed else None
    if meaning.intent in (Intent.HELP, Intent.CONFUSED) and not meaning.topic:
        return idea if idea.fit in (Fit.RIGHT, Fit.PARTLY) else None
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
    is_talk |= (
        meaning.intent in (Intent.HELP, Intent.CONFUSED)
        and not meaning.topic
        and bool(as_one_clause(meaning.words).actions)
    )
    return is_talk and found.finding == "nothing"
