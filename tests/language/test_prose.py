import pytest

from tutoros_tui.language.prose import find_problem, is_graded


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("I'm stuck on 2x + 3 = 11", "2x + 3 = 11"),
        (r"my homework says: Solve for x: \(3(x-2)=12\). I got x=2", "3(x-2)=12"),
        ("I got 2x = 14 but the question is 2x + 3 = 11", "2x + 3 = 11"),
        ("what is 3/4 + 1/6?", "3/4 + 1/6"),
        ("can you factor 6x + 9 please", "factorise 6x + 9"),
        ("how do I write 0.75 as a fraction", "0.75 as a fraction"),
        ("what is 15% of 80", "15% of 80"),
        ("make t the subject of v = u + at", "v = u + at for t"),
        ("solve for y: 2x + y = 7", "2x + y = 7 for y"),
        (r"$$\frac{2x+1}{3} \leq 7$$", "((2x+1)/(3)) ≤ 7"),
        (r"2\frac{1}{2} \times 4", "2 1/2 × 4"),
        ("Q3) 2(x+1)=8 (show your working)", "2(x+1)=8"),
        ("two x plus three equals eleven", "2x + 3 = 11"),
        ("I'm 12, see you at 12:30 on 3/4/2027", None),
        ("solve y = (x + 1)/a for x", "y = (x + 1)/a for x"),
        ("solve y = x + a for x", "y = x + a for x"),
        ("solve y = 2x/a then stop", "y = 2x/a"),
        ("solve 3x + 5 = banana", None),
        ("solve y = 3x + apples", None),
        ("The student is adding 1/4 and 2/3.", "1/4 + 2/3"),
        ("Subtract 3x+2 from 4x-1", "(4x-1) − (3x+2)"),
        ("what is the product of -3 and 7? I got 21", "(-3) × 7"),
        ("divide 3/4 by 1/2", "3/4 ÷ 1/2"),
        ("add 3 and 4, then double it", None),
        ("twice the sum of 3 and 5", None),
        ("add 10% to 50", None),
        ("I got x = 4", None),
        ("", None),
    ],
)
def test_the_problem_is_found_with_any_instruction_that_matters(text, problem):
    assert find_problem(text) == problem


@pytest.mark.parametrize("text", ["its my hw", "this is for a test", "it's graded", "my homwork is due tomorrow"])
def test_homework_and_tests_are_graded(text):
    assert is_graded(text)


@pytest.mark.parametrize(
    "text", ["this isn't homework", "let me test it", "revising for my exam", "why is it marked wrong"]
)
def test_practice_is_not_graded(text):
    assert not is_graded(text)


def test_textbook_problems_come_out_of_a_sentence_unchanged(corpus):
    for row in corpus("textbook-problems"):
        assert find_problem(f"Can you help with {row['problem']}? I got 7.") == row["problem"]
