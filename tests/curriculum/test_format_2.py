from random import Random

import pytest

from tutoros_tui import Tutor
from tutoros_tui.classroom.worksheet import as_text, make_sheets
from tutoros_tui.curriculum import splitting, texts
from tutoros_tui.curriculum.card import table_in
from tutoros_tui.curriculum.generate import generate
from tutoros_tui.curriculum.library import Library
from tutoros_tui.curriculum.schema import load
from tutoros_tui.evaluation.lesson_check import check_lessons
from tutoros_tui.kernel.goals import goal_of
from tutoros_tui.settings import BUILT_IN_LESSONS

SECOND = '[[forms]]\nname = "second"\nnumbers = { b = "2..9" }\nsolve = "x + {b} = 20"'
PAIR = 'prompt = "Give the coordinates of the point {a} right and 1 up."\nanswer = "a, 1"'


@pytest.fixture
def written(tmp_path):
    def write(form, format=2, numbers='a = "3..3"'):
        top = f'format = {format}\nid = "mine"\ntitle = "Mine"\n[[forms]]\nname = "first"\nnumbers = {{ {numbers} }}'
        (path := tmp_path / "mine.toml").write_text(f"{top}\n{form}\n{SECOND}\n", encoding="utf-8")
        return path

    return write


def checked(path):
    return next(check_lessons([path], Library([]), 3))


@pytest.mark.parametrize(
    ("form", "answer"),
    [
        ('answer = "π × a"\nunit = "cm"\nplaces = 1', "9.4 cm"),
        ('answer = "πa^2"\nunit = "cm²"', "9π cm²"),
        ('answer = "sqrt(a^2 + 1)"\nrounding = "figures:3"', "3.16"),
        ('where = ["9 < πa < 10", "not whole(sqrt(a))"]\nanswer = "{πa | places:2}"', "9.42"),
        ('answer = "(a, 2 - a)"\ntype = "point"', "(3, −1)"),
        ('answer = "{a}, {2a}, {3a}"\ntype = "ordered"', "3, 6, 9"),
    ],
)
def test_answers_of_each_kind_are_set_and_accepted(written, form, answer):
    path = written(f'prompt = "What does {{a}} give?"\n{form}')
    tutor = Tutor.for_lesson("mine", lessons_dir=path.parent)
    assert goal_of(tutor.state.work.part).steps[-1].line == answer
    assert tutor.say(answer).solved
    assert checked(path).faults == []


@pytest.mark.parametrize(
    ("form", "fault"),
    [
        (PAIR, "its type must be given"),
        (f'{PAIR}\ntype = "shares"', "the order matters"),
        ('prompt = "Find {a} ÷ 7 to 2 decimal places."\nanswer = "a/7"', 'rounding = "places:2"'),
        ('prompt = "Double {a}."\nanswer = "2a"\nsteps = [{ notice = "Is it more?", explain = "Twice." }]', "expects"),
        ('problem = "Wibble the number {a} sideways, twice over."', "no topic takes"),
    ],
)
def test_format_2_refuses_what_would_be_misjudged_or_unheard(written, form, fault):
    assert fault in " ".join(checked(written(form)).faults)


def test_format_1_is_only_warned(written):
    report = checked(written(PAIR, format=1))
    assert report.faults == []
    assert "the order matters" in report.warnings[0]


def test_a_topic_gives_a_form_its_hints_twins_and_worksheet(written):
    path = written('problem = "Round {a} to 2 decimal places."', numbers='a = "1.111..9.999 by 0.007"')
    assert checked(path).faults == []
    tutor = Tutor.for_lesson("mine", lessons_dir=path.parent)
    assert tutor.say("hint").rung == 1
    tutor.say("show me an example")
    assert "2 decimal places" in tutor.view.board.example.prompt != tutor.problem
    assert "2 decimal places" in " ".join(as_text(make_sheets([load(path)], 2, 0))[0])


def test_a_problem_is_tidied_as_a_teacher_would_write_it(written):
    lesson = load(written('problem = "Solve {a}x + {b} = 9"', numbers='a = "1", b = "-4"'))
    assert generate(lesson, lesson.forms[0], Random(0)).text == "x − 4 = 9"


def test_every_built_in_lesson_keeps_its_text_apart():
    for path in Library([BUILT_IN_LESSONS]).files:
        whole = table_in(path)
        assert whole["text"] == whole["id"], path
        assert texts.joined(*texts.parted(whole)) == whole
        assert "prompt =" not in path.read_text("utf-8")


def test_joining_gives_one_file_that_is_the_same_lesson(tmp_path):
    (path := tmp_path / "copy.toml").write_bytes((BUILT_IN_LESSONS / "geometry/pythagoras.toml").read_bytes())
    before = load(path)
    splitting.join(path)
    assert load(path) == before.model_copy(update={"text": ""})
    assert "# Triangles whose" in path.read_text("utf-8")


FRAME = """solve = "x + {a} = 9"
[key_idea]
says = "Count on."
[[frames]]
figure = { kind = "maths", lines = ["2 + 3"] }
ask = "What is the total?"
expects = { right = ["5"] }
then = "It is 5."
"""
STEP = 'prompt = "Double {a}."\nanswer = "2a"\n'


@pytest.mark.parametrize(
    ("form", "fault"),
    [
        (FRAME + 'says = "Add them."\nhint = "Which is bigger?"', "hint_expects"),
        (FRAME + 'says = "Do you like adding?"', "make it a statement"),
        (STEP + 'steps = [{ explain = "It is two lots.", move = "Can you add it to itself?" }]', "make it a statement"),
        (STEP + 'steps = [{ explain = "It is two lots.", ask = "How many? How big?" }]', "more than one question"),
        (STEP + 'direction = "left"\nwhich_way = "Is it a push or a pull?"', "only a direction"),
    ],
)
def test_a_question_that_could_not_be_heard_is_refused_but_still_teaches(written, form, fault):
    path = written(form)
    assert fault in " ".join(checked(path).faults)
    assert Tutor.for_lesson("mine", lessons_dir=path.parent).say("i dont get it").text
    assert not checked(written(form, format=1)).faults


def test_a_hint_may_ask_a_question_that_lists_its_replies(written):
    hint = 'says = "Add them."\nhint = "Which is bigger?"\nhint_expects = { right = ["3"], wrong = ["2"] }'
    assert not checked(written(FRAME + hint)).faults
