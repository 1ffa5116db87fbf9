from tutoros_tui.curriculum.own import own_problem
from tutoros_tui.kernel import sitting
from tutoros_tui.kernel.labels import Stage
from tutoros_tui.kernel.state import Context, Work
from tutoros_tui.kernel.turn import commit, propose
from tutoros_tui.kernel.view import view_of


def play(*messages):
    works = [Work(own_problem(text), Stage.QUIZ) for text in ("3x + 5 = 20", "2/4")]
    state, turns = sitting.start("Quiz", works, Context()), []
    for message in messages:
        state, turn = commit(propose(state, message, Context()))
        turns.append(turn)
    return state, turns


def test_right_and_wrong_lines_get_the_same_replies_and_the_same_board():
    (right, right_turns), (wrong, wrong_turns) = play("3x = 15"), play("3x = 25")
    assert right_turns[0].text == wrong_turns[0].text
    assert right_turns[0].verdict is wrong_turns[0].verdict is None
    assert all(line.right and not line.note for state in (right, wrong) for line in view_of(state).board.lines)
    assert play("x = 5")[1][0].text == play("x = 6")[1][0].text


def test_no_hint_is_given():
    state, turns = play("hint", "idk", "show me an example", "just tell me")
    assert {turn.trace.rule for turn in turns} == {"quiz-no-help"}
    assert state.work.most_help == 0


def test_the_end_marks_each_answer_and_shows_the_working_for_a_miss():
    state, _ = play("x = 6", "1/2")
    missed, solved = view_of(state).summary
    assert [line.text for line in missed.working] == ["3x = 15", "x = 5"]
    assert (missed.alone, solved.alone, solved.working) == (False, True, ())


def test_a_correction_is_not_marked_against_the_next_question():
    state, _ = play("x = 6", "no wait i meant 5", "1/2")
    assert [attempt.outcome for attempt in state.finished] == ["missed", "solved"]


def test_having_no_idea_twice_moves_on():
    assert [attempt.outcome for attempt in play("idk", "idk")[0].finished] == ["skipped"]
