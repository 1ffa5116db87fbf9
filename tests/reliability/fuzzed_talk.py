"""Fuzz cases for what a learner types, in the language that is being spoken."""

from contextlib import suppress

from tests.reliability.mangling import ANSWERS, SPANISH_TALK, TALK, grown, renumbered, reworded, typed
from tests.topics.laws import KINDS, samples
from tutoros_tui import Tutor, TutorError, check_step, work_out
from tutoros_tui.curriculum.library import Library
from tutoros_tui.evaluation.problems import own_problem
from tutoros_tui.figures.kinds import describe, draw, svg
from tutoros_tui.kernel.goals import goal_in
from tutoros_tui.locales import code, language, per_language
from tutoros_tui.maths.pages.marking import mark
from tutoros_tui.settings import BUILT_IN_LESSONS, Settings
from tutoros_tui.sittings.school import School
from tutoros_tui.words import words

STORIES = {
    "en": (
        "Jo had 12 stickers, lost 5 and was given a pack of 20. How many has she now?",
        "A plumber charges £30 to call and £20 an hour. A bill is £90. How long did the job take?",
        "A tank holds 240 litres and is 3/8 full. It fills at 2.5 litres a minute. When is it 75% full?",
        "Sam is 4 years older than twice Al's age. Together they are 31. a) Write an equation. b) How old is Al?",
        "A bus leaves at 9:45 am and goes 36 km at 48 km/h. Half of its 50 seats are taken. When does it arrive?",
    ),
    "es": (
        "Ana tenía 12 cromos, perdió 5 y le dieron un paquete de 20. ¿Cuántos tiene ahora?",
        "Un fontanero cobra 30 € por venir y 20,50 € por hora. La factura es de 91,50 €. ¿Cuánto tardó?",
        "Un depósito de 1200 litros está lleno hasta los 3/8. Entran 2,5 litros por minuto. ¿Cuándo llega al 75 %?",
    ),
}
_POLICIES = (None, "practice", "locked", "free")


def lines(chance, _):
    before = any_problem(chance)
    after = before
    with suppress(TutorError):
        after = chance.choice([before, *(step.line for step in work_out(before))])
    after = _garbled(chance, after) if chance.random() < 0.8 else any_problem(chance)
    check = check_step(before, after, language=language())
    assert not check.span or 0 <= check.span[0] <= check.span[1] <= len(after), (before, after)
    with suppress(TutorError):
        mark(f"{before}\n{after}\n{typed(chance, after)}")


def problems(chance, _):
    text = chance.choice(("", "", "", "Solve ", "Q3. simplify ", "factorise ", "help me with ")) + any_problem(chance)
    _bring(chance, text, 8)


def questions(chance, _):
    """Each topic's questions, as worded or nearly so, on numbers that their writer never had in mind."""
    text = any_question(chance)
    for _ in range(chance.randrange(3)):
        text = chance.choice((renumbered, renumbered, renumbered, reworded, typed))(chance, text)
    _bring(chance, text, 6)


def answers(chance, _):
    """Every type of answer, met with its own working spoilt and with the answers of every other type."""
    (question,) = samples(chance.choice(KINDS), 1, chance.random())
    own = [step.line for step in question.goal().steps]
    for _ in range(8):
        line = _garbled(chance, chance.choice(chance.choice((own, ANSWERS))))
        check = check_step(question.asked, line, language=language())
        assert not check.span or 0 <= check.span[0] <= check.span[1] <= len(line), (question.asked, line)


def stories(chance, _):
    text = chance.choice((_garbled, reworded))(chance, any_story(chance))
    _bring(chance, text, 14, answer=chance.choice(("", "", renumbered(chance, chance.choice(ANSWERS)))))


def pages(chance, _):
    """A page of questions, pasted to be worked through, and then with working under each, to be marked."""
    _bring(chance, typed(chance, any_page(chance)), 6)
    with suppress(TutorError):
        mark(typed(chance, any_page(chance, worked=True)))


def messages(chance, _):
    """Every built-in lesson comes up, and so all four kinds of goal."""
    school, seed = School(Settings(language=language()), library()), chance.randrange(1000)
    lesson = chance.choice(list(library().cards))
    is_quiz = chance.random() < 0.15
    sitting = school.quiz([lesson], 3, seed) if is_quiz else school.lesson(lesson, seed, chance.choice(_POLICIES))
    converse(chance, Tutor(school, sitting), 25)


def frames(chance, _):
    """Show Me, which a line of working would leave at once."""
    school = School(Settings(language=language()), library())
    tutor = Tutor(school, school.lesson(chance.choice(list(library().cards)), chance.randrange(1000)))
    for _ in range(12):
        board = tutor.view.board
        replies = (board.options or ("",), ("", "back", "why", "idk"), ANSWERS, talk())
        say(tutor, renumbered(chance, chance.choice(chance.choice(replies))))


def converse(chance, tutor, turns):
    for _ in range(turns):
        work, view = tutor.state.work, tutor.view
        steps = [step.line for step in goal_in(work).steps] if work else []
        picks = (*view.buttons, *view.board.options, "")
        working = (*steps, tutor.problem or "")
        message = chance.choice(chance.choice((talk(), talk(), talk(), ANSWERS, picks, working, working, working)))
        message = renumbered(chance, message) if "#" in message else message
        say(tutor, _garbled(chance, message) if chance.random() < 0.5 else message)


def say(tutor, message):
    try:
        tutor.preview(message)
        assert tutor.say(message).text
        if figure := tutor.view.board.figure:
            describe(figure), svg(figure), draw(figure, width=36, for_answering=tutor.view.board.takes_answer)
    except BaseException as error:
        error.add_note(f"{message[:200]!a} on {tutor.problem!a}")
        raise


def any_problem(chance):
    if chance.random() < 0.5:
        return _garbled(chance, own_problem(chance))
    sides = (grown(chance, chance.randint(1, 5)) for _ in range(chance.randint(1, 2)))
    return chance.choice((" = ", " = ", " < ", " : ")).join(sides)


def any_question(chance):
    topic, _, key = (kind := chance.choice(KINDS)).partition(".")
    examples = [question for question, _ in words(f"topics/{topic}/questions")[key]["examples"]]
    return chance.choice([*examples, samples(kind, 1, chance.random())[0].asked])


def any_story(chance):
    return chance.choice(STORIES[code()[:2]])


def any_page(chance, worked=False):
    shape = chance.choice(("{}. ", "{}) ", "Q{} ", "({}) ", "- ", ""))
    rows = [chance.choice(("", "Homework 3", "Solve:", "Factorise:", "If a = 2, work out:", "Resuelve:"))]
    for number in range(1, chance.randint(3, 5)):
        question = chance.choice((any_question, any_question, any_story, own_problem))(chance)
        rows.append(shape.format(number) + question + chance.choice(("", "", "  [2]", " (3 marks)", "  b) 2x = 8")))
        rows += [renumbered(chance, chance.choice(ANSWERS)) for _ in range(chance.randrange(3) * worked)]
    return chance.choice(("\n", "\n", "\n\n", "\r\n", "   ")).join(rows)


@per_language()
def library():
    return Library([BUILT_IN_LESSONS])


def _bring(chance, text, turns, answer=""):
    try:
        policy = chance.choice(_POLICIES)
        tutor = Tutor.for_problem(text, policy=policy, language=language(), answer=answer or None)
    except TutorError:
        return
    except BaseException as error:
        error.add_note(f"{text!a} with the answer {answer!a}")
        raise
    converse(chance, tutor, turns)


def talk():
    return SPANISH_TALK if code().startswith("es") else TALK


def _garbled(chance, text):
    return chance.choice((typed, renumbered))(chance, text)


READERS = (lines, problems, questions, answers, stories, pages, messages, frames)
