import pytest

from tutoros_tui import Tutor


@pytest.mark.parametrize(
    ("question", "key", "right", "wrong"),
    [
        ("True or false: Box 1 holds more than box 2", "true", "True", "false"),
        ("Which of these is a cube number?\nA) 7\nB) 27\nC) 34", "B", "27", "7"),
        ("Write an expression for the cost of n pens at 5p and a 20p ruler.", "5n + 20", "20 + 5n", "5, 20"),
        ("Where do roads 1 and 2 meet on your map?", "(2, 3)", "(2,3)", "(3, 2)"),
        ("What is the ratio of cats to dogs in home 2?", "3:2", "3 : 2", "2:3"),
        ("Put the 3 scores on your card in order.", "3, 5, 9", "3,5,9", "9, 5, 3"),
        ("Which values of x suit puzzle 2?", "x = 2 or x = 3", "x = 3 or x = 2", "x = 2"),
        ("How long is fence 2 on your plan?", "2√3", "2√3", "2, 3"),
        ("How long is fence 2 on your plan?", "5 m", "5", "6"),
        ("Find x in puzzle 2.", "x = 4", "4", "5"),
        ("Factorise x^3 + 3x^2y + 3xy^2 + y^3 by sight", "(x + y)^3", None, "x^3 + 3x^2y + 3xy^2 + y^3"),
    ],
)
def test_a_teachers_answer_is_marked_as_the_kind_of_answer_that_it_is(tmp_path, question, key, right, wrong):
    (tmp_path / "sheet.txt").write_text(f"1. {question}\nAnswers\n1. {key}", encoding="utf-8")
    assert not Tutor.for_lesson("sheet", lessons_dir=tmp_path).say(wrong).solved
    assert not right or Tutor.for_lesson("sheet", lessons_dir=tmp_path).say(right).solved
