import pytest

from tests.sheets.made import draft_of, keys_of

STORY = "A plumber charges £30 to call and £20 an hour. A bill is £90. How long did the job take?"
PARTS = {"1a": "x = 2", "1b": "y = 3", "2": "7"}


@pytest.mark.parametrize(
    "text",
    [
        "1. a) 2x = 4  b) 3y = 9\n2. 3 + 4",
        "1. Solve (a) 2x = 4 (b) 3y = 9\n2. 3 + 4",
        "1. Solve:\n   a. 2x = 4\n   b. 3y = 9\n\n2. 3 + 4 = ____",
        "1a) 2x = 4\n1b) 3y = 9\n2) 3 + 4",
        "Question 1\n(a) 2x = 4\n(b) 3y = 9\nQuestion 2\nWork out 3 + 4",
        "1 (a) Solve 2x = 4\nx = ..........\n(b) Solve 3y = 9\ny = ..........\n2 Work out 3 + 4\n..........",
        "1.\ta) 2x = 4\t\t2.\t3 + 4\n1b) 3y = 9",
        "Name: ______\nExample: 5x = 10, so x = 2\n\n1. a) 2x = 4, b) 3y = 9\nPage 1 of 2\n2. 3 + 4\nTotal: 6 marks",
    ],
)
def test_parts_read_the_same_however_they_are_laid_out(text):
    assert keys_of(text) == PARTS


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("1. Expand a) 2(a + b)  b) 3(a - b)", ["2a + 2b", "3a − 3b"]),
        ("1. a) Factorise\n(i) 6x + 9\n(ii) 4x + 8\nb) Expand 2(x + 1)", ["3(2x + 3)", "4(x + 2)", "2x + 2"]),
        ("Section A: Factorise\n1. 6x + 9\nSection B\n1. 2(x + 1) + x", ["3(2x + 3)", "3x + 2"]),
        ("A. Write as a percentage\n1. 1/2\nB. Simplify\n1. 2/4", ["50%", "1/2"]),
        ("1. Factorise:\n6x + 9\n4x + 8\n2. 2/4", ["3(2x + 3)", "4(x + 2)", "1/2"]),
        ("1. Solve the simultaneous equations\nx + y = 5\nx - y = 1", ["x = 3, y = 2"]),
        ("1. 10 ÷ 3\nGive your answer to 1 decimal place.\n2. 10 ÷ 4", ["3.3", "5/2"]),
        ("1. Round 3.456 to 1\ndecimal place.\n2. Share £60 in the\nratio 2:3.", ["3.5", "£24 and £36"]),
        ("1. A rectangle is 5 cm long and 3 cm wide.\na) Find its area.\nb) Find its perimeter.", ["15 cm²", "16 cm"]),
        ("A rectangle is 5 cm long and 3 cm wide.\n1. Find its area.\n2. Find its perimeter.", ["15 cm²", "16 cm"]),
        ("1. 2 + 2      3. 4 + 4\n2. 3 + 3      4. 5 + 5", ["4", "6", "8", "10"]),
        ("Sheet\nDirections: Factorise each one.\n1. $6x + 9$\nBonus: What is 150% of 40?", ["3(2x + 3)", "60"]),
        ("1. Explain why 0.5 is more than 0.45.\nAnswers\n1. Answers will vary", [""]),
        ("Sheet\nGive all answers to 1 dp.\nPart A\n1. 10 ÷ 3\nPart B: Solve\n2. 3x = 2", ["3.3", "x = 0.7"]),
        ("Sheet\nAnswers to the nearest whole number:\n1. 10 ÷ 3", ["3"]),
        ("Tables\n7x8\n3x2\n6x12", ["56", "6", "72"]),
    ],
)
def test_each_question_has_what_it_stands_under(text, keys):
    assert list(keys_of(text).values()) == keys


@pytest.mark.parametrize("marks", [" (3 marks)", "\t[3]", "\t(3)", "\n(Total for Question 1 is 3 marks)", "   3 marks"])
def test_marks_are_kept_apart_from_the_maths(marks):
    first, second = draft_of(f"1. 4 + 5 × 2{marks}\n2. 6 × (2)").questions
    assert (first.key, first.question.marks, second.key, second.question.marks) == ("14", 3, "12", 0)


@pytest.mark.parametrize(
    "answers",
    [
        "Answers\n1a) x = 2  b) 3\n2. 3 hours",
        "ANSWER KEY\n1. a) 2\nb) y = 3\n2)\n3 hours",
        "Answers: 1a) 2 1b) 3 2) 3 hours",
        "Week 3 – Answers\n2\n3\n3 hours",
        "Mark scheme\n1a) 2x = 4, x = 2 [1]\n1b) 3 [1]\n2. 3 hours (2 marks)",
    ],
)
def test_an_answers_section_is_the_key(answers):
    draft = draft_of(f"1. a) 2x = 4  b) 3y = 9\n2. {STORY}\n\n{answers}")
    keys = [(each.key, each.source) for each in draft.questions]
    assert keys == [("x = 2", "agreed"), ("y = 3", "agreed"), ("3 hours", "teacher")]


def test_an_answer_may_stand_with_its_question():
    sheet = f"1. {STORY}\nAnswer: 3\n2. {STORY} (Answer: 4)\n3. {STORY}\nAnswer: ____"
    assert keys_of(sheet) == {
        "1": "3",
        "2": "4",
        "3": "",
    }


def test_an_answer_that_could_be_either_of_two_questions_is_given_to_neither():
    sheet = f"Section A\n1. {STORY}\nSection B\n1. {STORY}\nAnswers\n"
    assert list(keys_of(f"{sheet}Section B\n1. 3").values()) == ["", "3"]
    assert list(keys_of(f"{sheet}1. 3").values()) == ["", ""]
    assert "“1 3”" in " ".join(draft_of(f"{sheet}1. 3").remarks())


@pytest.mark.parametrize(
    "lines",
    [
        ["One number is three times as large as another, and their sum is", "48. Find the two numbers."],
        ["A van is loaded with 12 crates. How many trips will it take if", "Monday's order is for 50 crates?"],
        ["Solve 51 = (6 *", "q) - 3"],
        ["A lane is 7 km long. How many miles is that?", "Round to the nearest mile."],
    ],
)
def test_a_story_is_whole_wherever_its_lines_break(lines):
    first, second = draft_of(f"1. {lines[0]}\n{lines[1]}\n2. {STORY}").questions
    assert (first.asked, second.asked) == (" ".join(lines), STORY)


def test_the_options_of_a_multiple_choice_are_not_its_parts():
    (only,) = draft_of("1. What is 3 × 4?\nA) 7\nB) 12\nC) 34").questions
    assert "(b) 12" in only.asked


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("Simplify:\n1. 3x2 + 2x2", ["5x²", "10"]),
        ("1. Expand (x + 1)2", ["x² + 2x + 1", "2x + 2"]),
        ("1. Write 3.2 × 105 as an ordinary number", ["320000"]),
        ("Reciprocals\n1. 4/6", ["3/2", "2/3"]),
        ("1. 4 + 5 (2)\n2. 1 + 1", ["9", "14"]),
        ("1. 2x = 8\nAnswers\n1. x = 5", ["x = 4", "x = 5"]),
        ("1. Find the area of the shape below.", [""]),
    ],
)
def test_what_has_two_readings_is_asked_and_not_set_until_it_is_answered(text, keys):
    for choice, key in enumerate(keys):
        draft = draft_of(text)
        assert draft.needs_the_teacher(0) and "1" not in [form["name"] for form in draft.forms]
        draft.changes(0)[choice].make("")
        assert (draft.questions[0].key, draft.forms[0]["name"]) == (key, "1")


def test_one_bad_question_does_not_block_the_rest():
    assert keys_of("1. 3x + = 20\n2. 2x = 8\n3.\n4. 1 ÷ 0") == {"1": None, "2": "x = 4", "3": None, "4": None}
