"""What holds for every line, on random ones."""

from contextlib import suppress

import pytest
import sympy
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.maths.shapes import counting, expressions, joined, linear, numbers, relations
from tutoros_tui import TutorError, check_step, work_out
from tutoros_tui.maths.lines.messages import judge
from tutoros_tui.maths.lines.plan import steps_from
from tutoros_tui.maths.lines.task import read_task
from tutoros_tui.maths.mistakes import wrong_lines
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.trial import try_their_line
from tutoros_tui.maths.verdict import Unreadable, Verdict
from tutoros_tui.words import printable

FOLLOWS = ("solved", "progress", "detour", "unchanged")
X = sympy.Symbol("x", real=True)


def readable(problem, **wanted):
    """The task, unless the random problem divides by zero or is past a limit."""
    try:
        task = read_task(problem, **wanted)
        _ = task.solutions if task.unknown else task.algebra.worth(task.start)
    except Unreadable:
        assume(False)
    return task


def assert_plan_ends_solved(task):
    line, steps = task.start, steps_from(task, task.start)
    for step in steps:
        assert judge(task, line, step.line).verdict == ("solved" if step is steps[-1] else "progress"), step
        assert step.final == (step is steps[-1])
        line = line if step.final else read(step.line)


@given(expressions("xyab") | relations | joined("{}:{}", expressions(), expressions()))
def test_what_is_printed_reads_back_as_the_same_line(text):
    line = read(text)
    assert read(show(line)) == line
    assert show(read(show(line))) == show(line)


@settings(max_examples=30)
@given(expressions("xy"))
def test_what_is_printed_in_ascii_reads_back_with_the_same_value(text):
    task = readable(text)
    assert task.algebra.value(read(printable(show(task.start), ascii_only=True))) == task.algebra.value(task.start)


def solved_by_sympy(left, sign, right):
    gap = sympy.expand(sympy.sympify(f"({left}) - ({right})", {"x": X}, rational=True))
    return sympy.solveset(sympy.Rel(gap, 0, "==" if sign == "=" else sign), X, sympy.S.Reals)


@settings(max_examples=40)
@given(linear(), st.sampled_from(["=", "<", ">="]), linear(), numbers, numbers, st.sampled_from("+-*"), st.booleans())
def test_verdicts_agree_with_sympys_general_solver(left, sign, right, amount, other, operation, alike):
    before = f"{left} + 2*x", sign, right
    after = f"({before[0]}) {operation} {amount}", sign, f"({right}) {operation} {amount if alike else other}"
    truth = solved_by_sympy(*before)
    assume(truth not in (sympy.S.EmptySet, sympy.S.Reals))
    verdict = check_step(" ".join(before), " ".join(after)).verdict
    assert verdict in (FOLLOWS if solved_by_sympy(*after) == truth else ("wrong",))


@given(relations)
def test_every_plan_for_a_relation_ends_solved(text):
    assert_plan_ends_solved(readable(text))


@given(expressions("xy"), st.sampled_from(["simplest", "expanded", "factored", "fraction"]))
def test_every_plan_with_letters_ends_solved(text, form):
    assert_plan_ends_solved(readable(text, form=form))


@given(expressions(), st.sampled_from(["simplest", "fraction", "mixed", "improper", "decimal", "percent"]))
def test_every_plan_with_numbers_ends_solved_or_says_that_the_form_cannot_be_reached(text, form):
    try:
        assert_plan_ends_solved(readable(text, form=form))
    except TutorError as error:
        assert form in ("decimal", "percent") and "exactly" in str(error)


@settings(max_examples=30)
@given(st.lists(numbers.filter(lambda text: float(sympy.sympify(text)) > 0), min_size=2, max_size=4))
def test_every_plan_for_a_ratio_ends_solved(parts):
    assert_plan_ends_solved(readable(":".join(parts)))


factors = st.sampled_from(["a", "b", "c", "(a + b)", "(1 - c)", "2", "3a"])
formula_terms = st.one_of(
    *(joined(shape, factors, factors) for shape in ("{}*{}", "{}/({})", "x*{}/({})", "{}(x + {})"))
)


@settings(max_examples=30)
@given(formula_terms, formula_terms, formula_terms | counting)
def test_every_plan_for_a_formula_ends_solved(first, second, third):
    task = readable(f"{first} + 5x - {second} = {third} + y", unknown="x")
    assume(task.solutions.factors)
    with suppress(Unreadable):  # A line on the way may have too many terms.
        assert_plan_ends_solved(task)


@settings(max_examples=30)
@given(relations | expressions("xy"))
def test_every_generated_mistake_is_refused_and_can_be_tested(text):
    task = readable(text)
    for _, line in list(wrong_lines(task, task.start))[::7]:
        assert judge(task, task.start, line).verdict in ("wrong", "close"), line
        assert "{" not in try_their_line(task, task.start, read(line))


keys = st.lists(
    st.sampled_from([*"0123456789xxy+-*/^()=<.,:% √½²…", "for ", "of ", " so ", "no solution"]), max_size=14
)
typed = keys.map("".join) | st.text(max_size=20) | expressions("x") | relations


@given(typed | st.sampled_from(["3x + 5 = 20", "2x < 7", "6/8", "4:6:8", "1 = 2"]), typed)
def test_no_text_makes_the_checker_raise(before, after):
    check = check_step(before, after)
    assert isinstance(check.verdict, Verdict)
    assert check.note or check.verdict not in ("unreadable", "unsupported", "wrong")
    with suppress(TutorError):
        work_out(before)


@pytest.mark.parametrize(
    "text",
    [
        "9^9^9",
        "(a+b+c+d+e+f+g+h+i+j+k+l)^12",
        "(a+b+c+d+e+f+g+h+i+j+k+l+m)^2",
        "+".join(f"1/({a}+{b})" for a, b in zip("abcdefghijk", "bcdefghijkl", strict=True)),
        "(x+1)^12*(x+2)",
        "1/(" * 21 + "x" + ")" * 21,
        "-" * 400 + "1",
        "2" + "%" * 400,
        "1" * 61,
        "(1:2):3",
        "x" * 501,
    ],
)
def test_input_past_a_limit_is_refused_by_name(text):
    check = check_step(text, "1")
    assert check.verdict == "unreadable"
    assert check.note


def test_a_line_that_would_be_too_long_as_printed_is_not_accepted():
    assert check_step("200", "+".join("1" * 200)).verdict == "unreadable"


def test_a_negative_power_keeps_its_meaning_in_ascii():
    assert printable("7⁻² sin⁻¹(0.5) 10¹² ∛8 ≠ 3", ascii_only=True) == "7^-2 sin^-1(0.5) 10^12 cbrt8 != 3"
