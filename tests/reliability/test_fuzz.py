import signal

import pytest

from tests.reliability.fuzzing import READERS, Hang, patience, run
from tests.sweeps import shares
from tutoros_tui import Tutor, check_step, work_out

pytestmark = pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a timer on processor time")
CASES = dict.fromkeys(READERS, 5) | {"lines": 150, "problems": 25, "answers": 15, "rosters": 200, "workbooks": 100}
CASES |= {"photos": 70, "messages": 8, "lessons": 10, "configs": 50, "days": 100, "set_ups": 20}


@pytest.mark.parametrize("share", shares(3))
@pytest.mark.parametrize("reader", READERS)
def test_no_reader_crashes_or_hangs(reader, share, tmp_path_factory):
    if reader == "photos":
        pytest.importorskip("PIL")
    for seed in range(share, CASES[reader], 3):
        run(reader, seed, tmp_path_factory.mktemp(reader))


def test_a_hang_would_be_caught():
    with pytest.raises(Hang), patience(0.01):
        while True:
            pass


@pytest.mark.parametrize(("before", "after"), [("1 + 2 + 13/0", "3"), (f"7 > 16(x + {'9' * 59})", "x < 3")])
def test_a_fault_in_the_line_above_marks_nothing_in_the_new_line(before, after):
    check = check_step(before, after)
    assert (check.verdict, check.span) == ("unreadable", None)


def test_a_root_of_nothing_is_marked_where_it_stands():
    assert check_step("2", "2sqrt").span == (1, 5)


def test_an_answer_too_big_to_put_back_still_solves_the_problem():
    problem = f"{'9' * 59}(n + 8) = 2n - 13"
    tutor = Tutor.for_problem(problem)
    tutor.say("hint")
    assert tutor.say(work_out(problem)[-1].line).solved


def test_a_fault_in_a_bare_value_for_a_letter_is_marked_within_it():
    assert check_step("Find the y-intercept of the line 20x + 4y = 60.", "1 + √12").span == (0, 7)


def test_a_given_answer_that_is_a_point_with_a_letter_in_it_still_opens():
    tutor = Tutor.for_problem("Jo hid a coin on a grid. Where is it now?", answer="(x, 3)")
    assert tutor.view.board and tutor.say("hint").text and not tutor.say("(2, 3)").solved
