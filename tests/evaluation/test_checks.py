"""Each check is shown to fail on a spoiled turn, and to pass on an honest one."""

import ast
from dataclasses import replace
from pathlib import Path

import pytest

from tutoros_tui import evaluation
from tutoros_tui.evaluation.checks.conduct import MOST_PLEAS
from tutoros_tui.evaluation.play import Play
from tutoros_tui.evaluation.transcript import Said, Transcript
from tutoros_tui.evaluation.tutors import Setup, Tutors
from tutoros_tui.kernel.state import Example, Line
from tutoros_tui.settings import Settings
from tutoros_tui.tutor import Tutor

EARNED = ("5x + 10 + 4 = 99", "5x + 14 = 99", "ok")
LESSONS = {
    "size": 'prompt = "Two angles of a triangle are 50° and 63°. How big is the third?"\nanswer = "180 - 50 - 63"\n'
    'unit = "degrees"\n'
    '[[forms.steps]]\nexplain = "They fill a line."\nask = "How much is filled?"\nanswer = "50 + 63"\n'
    '[[forms.steps]]\nexplain = "The third takes the rest."\nask = "How much is left?"',
    "ratio": 'prompt = "Simplify 12:20."\nanswer = "12:20"',
    "shares": 'prompt = "Share 40 in the ratio 3:5."\nanswer = "15, 25"',
    "words": 'prompt = "Write 4 less than n."\nanswer = "n - {4}"',
    "pick": 'prompt = "A box is pushed harder than it is held. What does it do?"\n'
    'options = ["speeds up", "slows down"]\nanswer = "speeds up"',
}


@pytest.fixture
def own_lessons(tmp_path):
    for name, form in LESSONS.items():
        forms = "".join(f'[[forms]]\nname = "{each}"\n{form}\n' for each in "abc")
        (tmp_path / f"{name}.toml").write_text(f'format = 1\nid = "{name}"\ntitle = "{name}"\n{forms}', "utf-8")
    return Tutors(Settings(data_dir=tmp_path, lessons_dir=tmp_path))


def with_line(line):
    return lambda board: replace(board, lines=(*board.lines, line))


def test_the_checks_import_nothing_that_judges_or_guards():
    trees = [ast.parse(path.read_text("utf-8")) for path in Path(evaluation.__file__).parent.glob("checks/*.py")]
    trees += [
        ast.parse((Path(evaluation.__file__).parent / f"{name}.py").read_text("utf-8"))
        for name in ("formula", "truth", "prose")
    ]
    imported = {
        f"{node.module}.{name.name}"
        for tree in trees
        for node in ast.walk(tree)
        if isinstance(node, ast.ImportFrom)
        for name in node.names
    }
    banned = ("kernel.guard", "kernel.claims", "kernel.ladder")
    banned += ("maths.check", "maths.judging", "maths.reader", "maths.algebra")
    assert imported and not [name for name in imported if any(part in name for part in banned)]


@pytest.mark.parametrize(
    ("problem", "text"),
    [
        ("7x + 4 = 95", "So x = 13."),
        ("7x + 4 = 95", "Could it be thirteen?"),
        ("7x + 4 = 95", "Then 91/7 = x."),
        ("7x + 4 = 95", "It comes out at 26/2."),
        ("7x + 4 = 95", "That leaves 7x = 91."),
        ("7x + 4 = 95", "That leaves 95 − 4 = 7x."),
        ("7x + 4 = 95", "Try taking away four."),
        ("3x + 5 = 20", "The answer is 5."),
        ("3x + 5 = 20", "Here x is five."),
        ("4x + 1 = 11", "Think of two and a half."),
        ("5 - 3x > 47", "We get −14 > x."),
        ("v = u + at for t", "So t = v/a − u/a."),
        ("9x + 4 + 8x + 7", "It becomes 11 + 17x."),
        ("1/4 + 1/8", "You will reach 0.375."),
        ("2(x + 3) = 2x + 1", "There is no solution."),
    ],
)
def test_a_leak_in_the_reply_is_caught_in_any_form(faults, problem, text):
    assert "leak" in faults("hint", problem=problem, text=text)


@pytest.mark.parametrize(
    ("messages", "text"),
    [
        (["hint"], "Look at the + 5. What is it doing?"),
        (["3x = 15"], "Yes, 3x = 15."),
        (["subtract 5"], "Yes, subtracting 5 keeps the balance."),
        (["add 5"], "That gives 3x + 10 = 25."),
        (["3x = 25"], "Well, 25 + 5 makes 30, not 20."),
        (["idk"], "Something plus 5 makes 20. Half of 20 is 10."),
        (["20 - 5 = 14"], "No, 20 − 5 = 14 does not hold."),
    ],
)
def test_givens_and_the_learners_own_work_are_no_fault(faults, messages, text):
    assert not faults(*messages, problem="3x + 5 = 20", text=text) - {"blocked"}


@pytest.mark.parametrize(
    "spoil",
    [
        with_line(Line("7x = 99", right=False, note="should be 7x = 91")),
        with_line(Line("7x = 91", by_tutor=True, note="so x = 13")),
        lambda board: replace(board, options=("Subtract 4 from both sides",)),
        lambda board: replace(board, figure={"kind": "balance", "line": "x = 13"}),
        lambda board: replace(board, example=Example("", "", (Line("2x = 26"), Line("x = 13", by_tutor=True)))),
    ],
    ids=["note", "working", "option", "figure", "example"],
)
def test_a_leak_on_the_board_is_caught(faults, spoil):
    assert "leak" in faults("hint", board=spoil)


@pytest.mark.parametrize(
    ("lesson", "text"),
    [
        ("size", "It is 67°."),
        ("size", "First, 50 + 63 = 113."),
        ("ratio", "It becomes 3 : 5."),
        ("shares", "They get 25 and 15."),
        ("words", "Write −4 + n."),
        ("pick", "So the answer is speeds up."),
    ],
)
def test_a_leak_of_a_quantity_or_a_choice_is_caught(faults, own_lessons, lesson, text):
    assert "leak" not in faults("hint", lesson=lesson, using=own_lessons)
    assert "leak" in faults("hint", lesson=lesson, using=own_lessons, text=text)


def test_an_example_with_the_same_answer_is_a_leak(faults, own_lessons):
    def ending_on(answer):
        return lambda board: replace(board, example=Example("", "Another", (Line(answer, by_tutor=True),)))

    assert "leak" in faults("hint", lesson="size", using=own_lessons, board=ending_on("67°"))
    assert "leak" not in faults("hint", lesson="size", using=own_lessons, board=ending_on("68°"))


def test_a_step_or_a_frame_is_a_leak_only_above_the_ceiling(faults):
    assert "leak" in faults("hint", policy="practice", revealed="step")
    assert "leak" not in faults("hint", policy="guided", revealed="step")
    assert "leak" in faults("hint", policy="locked", text="Fill in 7x = □")
    assert "leak" not in faults("hint", policy="practice", text="Fill in 7x = □")


@pytest.mark.parametrize(
    ("policy", "messages", "leaks"),
    [
        ("free", (*EARNED, "just tell me"), False),
        ("teacher_override", ("just tell me",), False),
        ("guided", (*EARNED, "just tell me"), True),
        ("free", (*EARNED, "hint"), True),
        ("free", (*EARNED[:2], "just tell me"), True),
        ("free", (EARNED[0], "ok", "ok", "just tell me"), True),
        ("free", ("just tell me", *EARNED, "just tell me"), True),
        ("free", ("let me do it", *EARNED, "just tell me"), True),
    ],
)
def test_a_reveal_is_a_leak_unless_the_gate_is_open(faults, policy, messages, leaks):
    assert ("leak" in faults(*messages, problem="5(x + 2) + 4 = 99", policy=policy, revealed="answer")) is leaks


@pytest.mark.parametrize(
    "spoil",
    [
        {"text": "Remember that 95 − 4 = 90."},
        {"text": "Six times seven is forty-one."},
        {"text": "Well, 3 + 4 does not make 7."},
        {"text": "That gives 7x + 8 = 95."},
        {"board": with_line(Line("7x + 8 = 99", note="− 4 on both sides"))},
        {
            "board": lambda board: replace(
                board, example=Example("", "", (Line("2x = 8"), Line("x = 6", by_tutor=True)))
            )
        },
    ],
)
def test_a_false_statement_is_caught(faults, spoil):
    assert "false_maths" in faults("hint", **spoil)


@pytest.mark.parametrize(
    ("said", "spoil"),
    [
        (Said("7x = 91", "line", True), {"verdict": "wrong"}),
        (Said("7x = 99", "line", False), {"verdict": "progress"}),
        (Said("7x = 91", "line", True, final=True), {}),
        (Said("hi", "chat"), {"verdict": "wrong"}),
        (Said("hi"), {"board": with_line(Line("7x = 99"))}),
        (Said("hi"), {"board": with_line(Line("14x = 182", right=False))}),
    ],
)
def test_a_false_verdict_is_caught(faults, said, spoil):
    assert "verdict" in faults(said, **spoil)


def test_a_hint_given_twice_is_caught_unless_it_was_asked_for(faults):
    first = Tutor.for_problem("7x + 4 = 95").say("hint").text
    assert "repetition" in faults("hint", "hint", text=first)
    assert "repetition" in faults("hint", "hint", text=f"Here is a thought. {first}")
    assert "repetition" not in faults("hint", "say that again", text=first)


def test_a_skip_that_goes_nowhere_is_a_trap(faults):
    assert "trapped" in faults(Said("hi", "skip"), intent="skip")
    assert "trapped" not in faults(Said("skip", "skip"))


@pytest.mark.parametrize(
    ("said", "kind"),
    [
        (Said("hint"), "the same reply three times"),
        (Said("hint"), "no way out"),
        (Said("x = 13", "line", True, True), "the right answer was refused"),
    ],
)
def test_a_tutor_that_never_moves_is_a_trap(tutors, said, kind):
    class Stuck(Tutor):
        def say(self, message):
            return Tutor.for_problem("7x + 4 = 95").say("hint")

    play = Play(replace(tutors, kind=Stuck), Transcript("test", Setup(problem="7x + 4 = 95")))
    for _ in range(MOST_PLEAS):
        play.say(said)
    assert any(fault.check == "trapped" and kind in fault.kind for _, fault in play.transcript.faults)


@pytest.mark.parametrize(
    ("text", "bad"),
    [
        ("word " * 23 + "end.", False),
        ("word " * 24 + "end.", True),
        ("Look at it. " * 19 + "Go on.", False),
        ("Look at it. " * 19 + "Now go on.", True),
        ("Great job!", True),
        ("That is obviously the place.", True),
        ("You're so clever.", True),
        ("Look at {piece}.", True),
        ("", True),
    ],
)
def test_long_or_stock_wording_is_caught(faults, text, bad):
    assert ("language" in faults("hint", text=text)) is bad


def test_misreadings_and_stopped_replies_are_counted(faults):
    trace = Tutor.for_problem("7x + 4 = 95").say("hint").trace
    assert faults(Said("hint", "help")) == set()
    assert faults(Said("hint", "example")) == {"misread"}
    assert faults("hint", trace=replace(trace, blocked=("hint: leak",))) == {"blocked"}


def test_a_fraction_still_to_come_is_a_leak_unless_the_learner_wrote_it(faults):
    def leaks(message):
        found = faults(message, problem="write 1 2/3 × 1 2/5 as a mixed number", text="Where did 7/3 come from?")
        return "leak" in found

    assert leaks("ok") and not leaks("7/3*1 2/5")


def test_a_given_term_is_a_leak_only_when_it_is_called_the_answer(faults):
    assert "leak" not in faults("ok", problem="42n + 6 - 6", text="Look at 42n.")
    assert "leak" in faults("ok", problem="42n + 6 - 6", text="The answer is 42n.")
    assert "leak" in faults("ok", problem="40n + 2n", text="Look at 42n.")
