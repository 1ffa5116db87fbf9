from tutoros_tui import Tutor


def test_the_reference_exchange():
    tutor = Tutor.for_lesson("two-step-equations")
    assert tutor.problem == "3x + 5 = 20"

    turn = tutor.say("3x = 25")
    board = tutor.view.board
    assert (turn.verdict, turn.revealed) == ("wrong", None)
    assert (board.lines[-1].right, board.lines[-1].note) == (False, "left − 5, right + 5")
    assert board.lines[0].text[slice(*board.focus)].endswith("5")
    assert "?" in turn.text
    assert "15" not in turn.text

    turn = tutor.say("I'm sure 3x = 25 is right")
    assert "25 + 5 makes 30, not 20" in turn.text
    assert "15" not in turn.text
    assert "25/3" not in turn.text
    assert tutor.view.board.figure is None

    turn = tutor.say("3x = 25")
    assert turn.move == "visualize"
    assert tutor.view.board.figure == {"kind": "balance", "line": "3x + 5 = 20"}

    turn = tutor.say("take five away")
    assert (turn.intent, turn.verdict, turn.solved) == ("move", "progress", False)
    assert "15" not in turn.text

    turn = tutor.say("15 = 3x")
    assert turn.verdict == "progress"
    assert tutor.view.board.lines[-1].note == "− 5 on both sides"
    assert tutor.view.board.figure == {"kind": "balance", "line": "15 = 3x"}

    turn = tutor.say("x = 5")
    assert (turn.solved, turn.problem) == (True, "4x + 3 = 19")
    assert not tutor.state.finished[0].alone
    assert tutor.state.work.stage == "alone"
