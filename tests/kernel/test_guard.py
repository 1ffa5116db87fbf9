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
    ],
)
def test_every_kind_of_answer_is_guarded(secrets, reply):
    assert objection("", reply, Permit(Level.MOVE, secrets, ("180 110 70 5 3",)))


def test_a_blocked_choice_gives_way_to_the_default_and_is_traced():
    proposal = propose(Tutor.for_problem("3x + 5 = 20").state, "hint", Context())
    default = next(proposal.drafts())
    _, turn = commit(proposal, replace(default, wording="x is five."))
    assert turn.text == default.text
    assert len(turn.trace.blocked) == 1


@pytest.mark.parametrize("reply", ["Something plus 5 makes 20.", "A quarter of 20 is 5.", "20 is 4 lots of 5."])
def test_a_sum_with_part_of_a_side_in_words_is_not_called_false(reply):
    assert objection("", reply, Permit(Level.MOVE, given=("4 5 20",))) is None
