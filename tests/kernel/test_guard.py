import re
from dataclasses import replace

import pytest

from tutoros_tui import Tutor
from tutoros_tui.kernel.guard import Permit, objection
from tutoros_tui.kernel.ladder import Level
from tutoros_tui.kernel.state import Context
from tutoros_tui.kernel.turn import commit, propose
from tutoros_tui.maths.goals.goal import Secrets

PERMIT = Permit(Level.NOTICE, Secrets("x = 5", ("3x = 15",), "− 5"), ("3x + 5 = 20", "3x = 25"))


@pytest.mark.parametrize(
    "reply",
    [
        "So x = 5.",
        "5 = x, you see.",
        "x is five.",
        "The answer is 5.",
        "The answer is five.",
        "Try 5.",
        "x must be 5.",
        "You have 3x = 15 now.",
        "Three x equals fifteen.",
        "3x = 20 - 5",
        "That leaves 15.",
        "That leaves fifteen.",
        "Subtract 5 from both sides.",
        "Try taking away the 5.",
        "20 - 5 = 25",
        "Twenty plus five is twenty.",
        "Think about 5x = 3.",
        "word " * 60,
    ],
)
def test_a_leak_a_falsehood_or_a_stranger_is_blocked(reply):
    assert objection("", reply, PERMIT)


@pytest.mark.parametrize(
    "reply",
    [
        "Look at the + 5. What is it doing?",
        "You wrote 3x = 25. Is the balance level?",
        "In 3x + 5 = 20, which part is in the way?",
        "One thing at a time. Both sides matter.",
    ],
)
def test_the_givens_and_the_learners_own_lines_pass(reply):
    assert objection("", reply, PERMIT) is None


def test_each_level_lets_through_its_own_disclosure_and_no_more():
    declared = replace(PERMIT, declared=("3x = 15", "x = 5"))
    replies = ["Subtract 5.", "That gives 3x = 15.", "So x = 5."]
    passes = {
        level: [objection("", reply, replace(declared, level=level)) is None for reply in replies]
        for level in (Level.IDEA, Level.MOVE, Level.STEP, Level.ANSWER)
    }
    assert list(passes.values()) == [[False] * 3, [True, False, False], [True, True, False], [True] * 3]


@pytest.mark.parametrize(
    ("secrets", "reply"),
    [
        (Secrets("70 degrees"), "The answer is seventy."),
        (Secrets("70 degrees"), "180 − 110 = 70"),
        (Secrets("5x + 3"), "You get 3 + 5x."),
        (Secrets("It speeds up"), "The answer is it speeds up."),
        (Secrets("no solution"), "So there is no solution."),
        (Secrets("x = 3 or x = 5"), "One of them: try 5."),
        (Secrets("x = 3 or x = 5"), "Step 3: x = 5"),
        (Secrets("x = 3 or x = 5"), "The solutions are 3 and 5."),
        (Secrets("3, 5, 70"), "Think of 3, 5 and 70."),
        (Secrets("(3, 5)"), "Look near (3,5)."),
        (Secrets("5√3"), "Could it be written 5√3?"),
        (Secrets("5√3"), "The answer is 5 × √3... or 5sqrt(3)."),
        (Secrets("70π cm²"), "Look at 70pi cm²."),
        (Secrets("70 cm²"), "Is 70 cm² sensible?"),
        (Secrets("£70"), "You should get £70."),
        (Secrets("3:5"), "Compare it with 3:5."),
        (Secrets("3.5"), "It is three point five."),
        (Secrets("|x| = 5"), "So |x| = 5."),
    ],
)
def test_every_kind_of_answer_is_guarded(secrets, reply):
    assert objection("", reply, Permit(Level.MOVE, secrets, ("180, 110, 70, 5, 3, 3.5",)))


def test_a_blocked_choice_gives_way_to_the_default_and_is_traced():
    proposal = propose(Tutor.for_problem("3x + 5 = 20").state, "hint", Context())
    default = next(proposal.drafts())
    _, turn = commit(proposal, replace(default, wording="x is five."))
    assert turn.text == default.text
    assert len(turn.trace.blocked) == 1


@pytest.mark.parametrize("reply", ["Something plus 5 makes 20.", "A quarter of 20 is 5.", "20 is 4 lots of 5."])
def test_a_sum_with_part_of_a_side_in_words_is_not_called_false(reply):
    assert objection("", reply, Permit(Level.MOVE, given=("4 5 20",))) is None


def test_a_rounding_of_the_answer_gives_it_away():
    permit = Permit(Level.MOVE, Secrets("25π"), ("25 and 78.5",))
    found = objection("", "It is about 78.5.", permit)
    assert found.is_a_leak and str(found) == "gives away the answer"


@pytest.mark.parametrize(
    ("claim", "is_true"),
    [
        ("10 ÷ 3 = 3.33", True),
        ("2 ÷ 3 = 0.66", False),
        ("√50 = 7.07", True),
        ("√50 = 7.17", False),
        ("√50 = 5√2", True),
        ("√2 + √3 = √5", False),
        ("√2 = 1.4142…", True),
        ("π × 25 = 78.5", True),
        ("π × 25 = 75", False),
        ("π > 3", True),
        ("39 × 21 ≈ 800", True),
        ("39 × 21 ≈ 8000", False),
        ("347 = 350 to the nearest 10", True),
        ("347 = 340 to the nearest 10", False),
        ("7 ÷ 2 = 3 remainder 1", True),
        ("180° − 110° = 60°", False),
        ("|−3| = 3", True),
        ("|−3| = −3", False),
    ],
)
def test_a_statement_is_blocked_only_if_it_is_false(claim, is_true):
    numbers = " ".join(re.findall("[0-9.]+", claim))
    assert (objection("", f"Notice that {claim}.", Permit(Level.MOVE, given=(numbers,))) is None) == is_true
