"""What long simulated runs have flagged. Either the tutor or the check was wrong, and each test says which."""

from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from tutoros_tui import Tutor
from tutoros_tui.curriculum.generate import generate
from tutoros_tui.curriculum.library import Library
from tutoros_tui.curriculum.problem import Part, Problem
from tutoros_tui.evaluation import truth
from tutoros_tui.evaluation.play import Play
from tutoros_tui.evaluation.transcript import Said, Transcript, described
from tutoros_tui.evaluation.tutors import Setup, Tutors
from tutoros_tui.kernel.explaining import last_step
from tutoros_tui.kernel.goals import goal_of
from tutoros_tui.kernel.guard import Permit, objection
from tutoros_tui.kernel.labels import Stage
from tutoros_tui.kernel.ladder import Level
from tutoros_tui.kernel.sitting import start
from tutoros_tui.kernel.state import Context, Line, Work
from tutoros_tui.kernel.turn import commit, propose
from tutoros_tui.language.meaning import Hearing
from tutoros_tui.language.understand import understand
from tutoros_tui.locales import speaking
from tutoros_tui.maths.goals.goal import Offer, Secrets
from tutoros_tui.maths.goals.route import RouteGoal
from tutoros_tui.maths.goals.specs import Choice, Quantity, Stepping
from tutoros_tui.maths.questions.kind import kinds_of
from tutoros_tui.maths.questions.phrasings import phrasings
from tutoros_tui.settings import Settings


def turns(problem, *messages, **options):
    tutor = Tutor.for_problem(problem, **options)
    return [tutor.say(message) for message in messages]


# The tutor was wrong


def test_no_twin_works_out_the_same_value_for_a_letter():
    for seed in range(25):
        tutor = Tutor.for_problem("Where do the lines y = 3x + 4 and y = x + 14 cross?", seed=seed)
        tutor.say("show me an example")
        assert not [line for line in tutor.view.board.example.lines if line.text in ("y = 19", "x = 5")]


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("i think names drawn from the whole register", ("the choir", "names drawn from the whole register")),
        ("i think it keeps a steady speed", ("it speeds up", "it keeps a steady speed")),
        ("i think a filled circle, arrow right", ("a filled circle, arrow left", "a filled circle, arrow right")),
    ],
)
def test_an_option_is_picked_by_its_whole_text_behind_a_hedge(text, options):
    assert understand(text, Hearing(options=options)).option == 1


def test_an_option_is_not_picked_by_all_but_one_of_its_words():
    assert understand("3 units right", Hearing(options=("3 units left", "5 units right"))).option != 0


@pytest.mark.parametrize(
    ("text", "intent"), [("can u show me one", "example"), ("im 12 btw", "chat"), ("80 thousand and 200", "line")]
)
def test_a_number_in_a_remark_is_no_try_at_a_number_in_words(text, intent):
    assert turns("Write 80200 in words.", text)[0].intent == intent


@pytest.mark.parametrize(("value", "is_true"), [("0.45399…", True), ("0.45499…", False)])
def test_digits_that_only_seem_to_recur_are_no_false_arithmetic(value, is_true):
    reply = f"That gives sin(27) = {value}. What comes next?"
    assert (objection("", reply, Permit(Level.STEP, declared=(reply,))) is None) is is_true


def test_a_word_before_a_function_is_no_product_of_letters():
    assert turns("Solve tan(50) = x/8 to one decimal place.", "ok tan(50) = 1.1917")[0].verdict == "progress"


def test_a_quartile_by_another_convention_is_accepted_and_said_to_be_one():
    usual, other = (turns("Find the interquartile range of 19, 9, 34, 4, 17, 24, 12.", n)[0] for n in ("15", "11"))
    assert usual.solved and "Books differ" not in usual.text
    assert other.solved and "Books differ" in other.text


def test_what_a_line_still_needs_is_not_explained_twice_running():
    first, second = turns("Write x/2 + x/6 as a single fraction", "(3x + x)/6", "4x/6")
    assert "share a factor" in first.text and "share a factor" not in second.text and "lowest terms" in second.text


@pytest.mark.parametrize(
    ("language", "answer", "given", "reply", "passes"),
    [
        ("en", "yes", "2 × 9 + 5 = 23", "So is your answer yes or no?", True),
        ("en", "x = 1", "2x = 2", "Shall we try a gentler one?", True),
        ("en", "x = 1", "2x = 2", "Shall we try one?", False),
        ("en", "yes", "2 × 9 + 5 = 23", "So your answer is yes.", False),
        ("es", "2 × 3 × 3 × 7", "126 = 2 × 5 × 21", "2 × 5 × 21 no da 126.", True),
        ("es", "26.4", "Redondea 26.402", "¿Cómo queda 26.402 redondeado?", True),
        ("es", "26.4", "Redondea 26.402", "¿Cómo queda 26.4 en la recta?", False),
        ("es", "x = 5", "3x + 5 = 20", "¿No da 5?", False),
        ("es", "2/3 > 1/2", "Compara 2/3, 1/2", "Escribe 2/3 con el denominador común.", True),
        ("es", "2/3 > 1/2", "Compara 2/3, 1/2", "Entonces 1/2 < 2/3.", False),
        ("es", "62%", "¿Cuál es mayor, 14/25 o 62%?", "Escribe 62% como decimal.", True),
        ("es", "62%", "¿Cuál es mayor, 14/25 o 62%?", "Escribe 62% como respuesta.", False),
        ("es", "147", "E = mv²/2", "Queda (6 × 49)/2.", True),
        ("es", "147", "E = mv²/2", "Queda 294/2.", False),
    ],
)
def test_the_guard_tells_naming_a_number_from_offering_it(language, answer, given, reply, passes):
    with speaking(language):
        assert (objection("", reply, Permit(Level.MOVE, Secrets(answer), (given,), (reply,))) is None) is passes


def test_a_step_that_is_shown_may_be_worth_the_same_as_the_answer():
    played = turns("16x + 2 + 5x - 13", *["pista"] * 4, language="es")
    assert played[-1].revealed == "step" and not played[-1].trace.blocked


@pytest.mark.parametrize("problem", ["Despeja t en v = u + at", "2x/3 = 8"])
def test_spanish_help_does_not_name_the_move_too_early(problem):
    played = turns(problem, "no entiendo", "explícalo de otra forma", "explícalo de otra forma", language="es")
    assert not [turn.trace.blocked for turn in played if turn.trace.blocked]


@pytest.mark.parametrize(
    ("problem", "text"),
    [("Find the nth term of 10, 13, 18, 25, 34", "um 3, 7, 7, 9"), ("Find the median of 7, 3, 9, 5", "3, 7, 5, 9")],
)
def test_a_list_that_is_no_step_is_heard_as_a_list(problem, text):
    assert "that list" in turns(problem, text)[0].text


def test_a_surd_may_answer_the_smaller_question():
    tutor = Tutor.for_problem("Rationalise the denominator of 13/√2")
    assert "simplest thing" in tutor.say("just tell me").text
    assert tutor.say("um √2").trace.finding == "check_right"


@pytest.mark.parametrize("text", ["its cos^-1(0.7)", "cos^-1(0.7) i think"])
def test_cos_is_a_function_where_it_is_not_short_for_because(text):
    assert turns("Find the acute angle for which cos(y) = 0.7.", text)[0].verdict == "progress"


@pytest.mark.parametrize("text", ["no thats right", "no, that's right", "no im right"])
def test_standing_by_a_wrong_yes_is_not_taken_for_the_right_no(text):
    wrong, dispute, right = turns("Is x = 8 a solution of 2x + 4 = 18?", "yes", text, "no its not")
    assert (wrong.verdict, dispute.verdict, right.verdict) == ("wrong", None, "solved")
    assert right.text.startswith("Right: it is not.")


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "no i dont get it"),
        ("en", "no, im lost"),
        ("en", "no you're wrong"),
        ("es", "no me acuerdo"),
        ("es", "uf no puedo con esto"),
        ("es", "no, no entiendo"),
        ("es", "no me sale"),
    ],
)
def test_the_no_that_opens_a_plea_or_a_protest_is_not_marked(language, text):
    problem = {"en": "Is x = 8 a solution of 2x + 4 = 18?", "es": "¿Es x = 8 solución de 2x + 4 = 18?"}[language]
    plea, answer = turns(problem, text, "no", language=language)
    assert plea.verdict is None and answer.solved


def test_the_y_that_opens_a_spanish_question_is_no_letter():
    turn = turns("¿Es (7, 47) solución de y = 6x + 5?", "y ahora q hago", language="es")[0]
    assert (turn.intent, turn.verdict) == ("help", None)


def test_every_kind_of_question_can_be_looked_back_on_once_it_is_solved():
    for name in sorted({phrasing.kind for phrasing in phrasings()}):
        topic, _, key = name.partition(".")
        kind = kinds_of(topic)[key]
        question = kind(name, kind.sample(Random(1)))
        answer = question.goal().steps[-1].line
        lines = tuple(each.line for each in question.goal().judge(Offer(answer)).accepted)
        last_step(Work(Problem((Part(question.spec),)), Stage.OWN, lines=tuple(map(Line, lines))))
        assert isinstance(question.goal(lines).proof, str)


def test_a_ratio_with_a_question_mark_is_still_in_its_simplest_form():
    problem = "There are 7 counters. 3 are red and the rest are blue. Find the ratio of red to blue."
    assert turns(problem, "3:4?")[0].solved and not turns(problem, "6:8?")[0].solved


@pytest.mark.parametrize(
    ("problem", "messages", "added"),
    [
        ("List all the factors of 54.", ("1 * 54 = 54", "2 * 27 = 54", "3 * 18 = 54"), "right too"),
        ("Find the distance between (0, 0) and (5, 6) to one decimal place.", ("√61", "√(61)", "√61?"), "a hint"),
    ],
)
def test_no_reply_comes_three_times_running(problem, messages, added):
    first, second, third = turns(problem, *messages)
    assert first.text == second.text and added in third.text


def test_the_question_can_be_put_again_though_it_holds_the_answer_in_another_form():
    question = "Escribe 8.99 como cociente de dos enteros."
    assert "cociente de dos enteros" in turns(question, "repitelo", language="es")[0].text


def test_a_question_that_was_just_asked_does_not_come_back_as_a_hint():
    *_, asked, hint = turns("Is 54 in the sequence with nth term 5n + 4?", "5n + 4 = 54", "n = 10", *["hint"] * 3)
    assert "So is 54 in the sequence?" not in (asked.text, hint.text)


def test_an_option_that_is_quoted_is_no_cause_for_concern():
    hearing = Hearing(options=("se para de golpe", "frena poco a poco"))
    with speaking("es"):
        assert understand("creo que se para de golpe", hearing).option == 0
        assert understand("se para de golpe. mi padre me pega", hearing).intent == "concern"


def lesson_form(lesson_id, prompt_holds):
    lesson = Library(Settings(Path("nowhere")).lesson_folders).lesson(lesson_id)
    parts = (generate(lesson, form, Random(1)).parts[0] for form in lesson.forms)
    return next(part for part in parts if prompt_holds in part.prompt)


def test_a_unit_that_the_lessons_question_names_is_not_asked_for():
    goal = goal_of(lesson_form("speed", "in km/h?"))
    assert goal.judge(Offer(goal.steps[-1].line.removesuffix(" km/h"))).verdict == "solved"


def test_the_whole_divided_by_the_part_is_no_step_once_it_is_called_a_percent():
    wanted = Quantity("8/40 × 100", "%", reordered=("5",))
    goal = RouteGoal(wanted, ("40 ÷ 8",), "What is 8 out of 40 as a percent?")
    assert [goal.judge(Offer(text)).verdict for text in ("5%", "20%")] == ["wrong", "solved"]
    goal = RouteGoal(replace(wanted, steps=(Stepping("Divide.", answer="8/40"), Stepping("Scale."))))
    assert [goal.judge(Offer(text)).verdict for text in ("40 ÷ 8", "8 ÷ 40")] == ["aside", "progress"]


def test_a_letter_by_itself_may_answer_the_smaller_question():
    asked, answered = turns("4x + 20 = 5x + 18", "just tell me", "ok x")
    assert "5x − 4x" in asked.text and answered.trace.finding == "check_right"


def test_no_hint_writes_the_answer_as_an_uncancelled_fraction(faults):
    problem = "A right-angled triangle has an opposite side of 4, a hypotenuse of 8. Find sin A."
    hints = " ".join(turn.text for turn in turns(problem, *["hint"] * 4))
    assert "4 ÷ 8" in hints and "4/8" not in hints
    assert "leak" in faults("ok", problem=problem, text="Work out 4/8.")


@pytest.mark.parametrize("request_", ["por que funciona eso", "solo dame el resultado"])
def test_the_first_word_of_a_request_picks_no_option(request_):
    options = ("los alternos son iguales", "solo los opuestos por el vértice son iguales")
    with speaking("es"):
        state = start("", [Work(Problem((Part(Choice(options, options[1]), "¿Por qué?"),)), Stage.OWN)], Context())
        asked, picked = (commit(propose(state, text, Context()))[1] for text in (request_, "opuestos"))
    assert asked.verdict is None and picked.solved


def test_an_amount_that_is_quoted_from_the_options_is_picked():
    assert understand("i think about $160", Hearing(options=("about $160", "about $320"))).option == 0


def test_the_one_of_next_one_is_no_number_in_words():
    assert turns("Write two hundred thousand and seventeen in figures.", "next one")[0].intent == "skip"


def test_working_is_judged_though_its_numbers_come_from_the_options():
    played = turns("Which is better value: 4 for £2.40 or 6 for £3.42?", "its 2.4 ÷ 4 = 0.6 i think", "3.42 ÷ 6 = 0.8")
    assert [turn.verdict for turn in played] == ["progress", "wrong"]


# The check was wrong


def test_the_number_in_front_of_letters_is_not_the_answer_but_one_with_a_unit_is(faults):
    assert "leak" not in faults("ok", problem="7x + 9 = 37", text="What is 4ac?")
    assert "leak" in faults("ok", problem="7x + 9 = 37", text="Is it 4cm?")


def test_a_number_in_the_steps_own_sum_is_a_leak_only_when_it_is_called_the_answer(faults):
    assert "leak" not in faults("ok", problem="Find 20% of 50", text="Divide 50 by 10.")
    assert "leak" in faults("ok", problem="Find 20% of 50", text="The answer is 10.")


def test_a_problem_that_is_left_unsolved_has_no_proof_to_ask_for(faults):
    assert not faults("just tell me", problem="3x + 5 = 4x - 11", policy="teacher_override")


def test_the_check_reads_a_cube_root():
    assert [truth.value(text) for text in ("∛1331", "∛(−8)", "∛10", "√(−4)")] == [11, -2, None, None]


def test_a_trigonometric_answer_is_its_number_and_not_its_calculation(faults):
    problem = "A right-angled triangle has an angle of 48° and an adjacent side of 26 m. Find the opposite side."
    assert "leak" not in faults("ok", problem=problem, text="Work out 26 × tan(48).")
    assert "leak" in faults("ok", problem=problem, text="Could it be 28.9 m?")


def test_a_slip_that_is_worth_a_step_by_chance_is_no_leak(faults):
    problem = "g(x) = x² + 3. Find g(−3)."
    assert "leak" not in faults("(-4) * (-3) + 3", problem=problem)
    assert "leak" in faults("ok", problem=problem, text="Notice that 9 + 3 makes 12.")


def test_a_formula_may_be_multiplied_by_a_letter_that_is_not_its_subject(faults):
    problem = "Write 20x + 5y = 60 in the form y = mx + c."
    assert "false_maths" not in faults("ok", problem=problem, text="That gives 400x² + 100xy = 1200x.")
    assert "false_maths" in faults("ok", problem=problem, text="That gives 400x² + 100xy = 60x.")


def test_a_figure_is_read_with_its_decimal_comma():
    with speaking("es"):
        tutor = Tutor.for_problem("-3,3 + 6,3", language="es")
        tutor.say("explícalo de otra forma"), tutor.say("explícalo de otra forma"), tutor.say("un dibujo")
        assert "3.3" in described(tutor.view.board.figure)


@pytest.mark.parametrize(("number", "answer"), [("5.926", "0.006"), ("5,926", "6")])
def test_a_learner_retypes_a_number_that_could_be_read_two_ways(tmp_path, number, answer):
    with speaking("es"):
        setup = Setup(problem=f"¿Cuál es el valor de la cifra 6 en {number}?")
        assert Play(Tutors(Settings(tmp_path)), Transcript("test", setup)).tutor.say(answer.replace(".", ",")).solved


def test_a_hint_is_a_repeat_only_on_its_own_page_of_show_me(tutors):
    class Parrot(Tutor):
        def say(self, message):
            return replace(super().say(message), text="Look at each pair.", move="hint")

    play = Play(replace(tutors, kind=Parrot), Transcript("test", Setup("factorise-by-grouping")))
    places = [play.say(Said(message)).after.page.place for message in ("a", "y", "")]
    assert places[0] == places[1] != places[2]
    assert [turn for turn, fault in play.transcript.faults if fault.check == "repetition"] == [2]
