import pytest

from tutoros_tui import Tutor
from tutoros_tui.sittings.home.model import Home
from tutoros_tui.sittings.home.offers import Sheet


@pytest.fixture
def home():
    return Home(Tutor.for_problem("1 + 1")._school)


@pytest.mark.parametrize(
    ("question", "said", "lesson"),
    [
        ("what is a hypotenuse", "longest side", "Pythagoras"),
        ("what is the mean", "shared out equally", ""),
        ("what does 3x mean", "3 lots of x", ""),
        ("why cant i add the bottoms of fractions", "size of its pieces", "Adding and subtracting fractions"),
        ("how do i divide fractions", "reciprocal", "Dividing"),
        ("whats the formula for the area of a circle", "πr²", "circle"),
    ],
)
def test_a_question_about_an_idea_is_answered_with_a_way_into_its_lesson(home, question, said, lesson):
    sheet = home.own_problem(question, 0)
    assert said in " ".join(sheet.sentences) and lesson in sheet.offers[0].label


@pytest.mark.parametrize("problem", ["what is 3x + 2x", "what is half of twenty", "how do i solve 2x + 1 = 7"])
def test_a_problem_is_still_opened(home, problem):
    assert not isinstance(home.own_problem(problem, 0), Sheet)
