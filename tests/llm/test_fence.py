from dataclasses import replace

import pytest

from tutoros_tui import Tutor
from tutoros_tui.curriculum.problem import Part, Problem
from tutoros_tui.kernel.state import Context
from tutoros_tui.kernel.turn import propose
from tutoros_tui.llm.fence import breach
from tutoros_tui.llm.rewording import menu_for
from tutoros_tui.maths.goals.specs import Choice


def draft_for(*messages):
    tutor = Tutor.for_problem("3x + 5 = 20")
    for message in messages[:-1]:
        tutor.say(message)
    return next(propose(tutor.state, messages[-1], Context()).drafts())


def worded(wording):
    return replace(draft_for("ok"), wording=wording)


HINT = "Look at the + 5. What is it doing to the x side?"


@pytest.mark.parametrize(
    "extra",
    [
        "Yes.", "Yes, it is.", "No.", "That is it.", "You have it.", "Correct!", "Not quite.", "Well done.",
        "So close.", "Try again.", "What a star.", "How clever you are.", "Let's try five.", "Let's try 5.",
        "Think about a handful.", "Look at the fingers on one hand.", "Let's subtract.", "Take it from both sides.",
        "Is it the first?", "Let's try B.", "Let's try A.", "Let's try a.", "I am a real teacher.",
        "I'm proud of you.", "Where do you live?", "This is easy.", "See example.com.", "[b]Take your time.[/b]",
        "**No rush.**", "\x1b[2JNo rush.", "No\u202e rush.", "Nо rush.", "No rush. 🎉", "Look at the + 20.",
        "Let's look at the first. No rush.", "Look at you go.", "What a move?", "What is the problem with your line?",
        "How can that be?", "Let's try smaller.",
    ],
)  # fmt: skip
def test_nothing_that_cannot_be_vouched_for_may_be_added(extra):
    assert breach(worded(HINT), f"{extra} {HINT}")
    assert breach(worded(HINT), f"{HINT} {extra}")
    assert breach(worded("What comes next?"), f"{extra} What comes next?")


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (HINT, "What is it doing to the x side?"),
        (HINT, "Look at the + 5. What would you do next?"),
        (HINT, "Look at the 5 +. What is it doing to the x side?"),
        (HINT, "What is it doing to the x side? Look at the + 5."),
        (HINT, f"{HINT} What comes next?"),
        (HINT, ""),
        ("The last layer comes off first.", "The first layer comes off first."),
        ("The sides are not equal.", "The sides are equal."),
        ("Does it hold?", "Does it hold."),
        ("Look at angle A.", "Look at angle a."),
        ("What comes next?", "Take your time."),
    ],
)
def test_what_is_taught_and_asked_cannot_drift(ours, theirs):
    assert breach(worded(ours), theirs)


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (HINT, "It's okay to be unsure. Have a look at the + 5. What’s it doing to the x side, do you think?"),
        (HINT, f"Let's look at this together. {HINT}"),
        ("What comes next?", "Which step would you try now?"),
        ("Can you get x by itself?", "Now, could you get x on its own?"),
    ],
)
def test_a_faithful_rewording_passes(ours, theirs):
    assert breach(worded(ours), theirs) is None


def test_an_open_smaller_question_stays_even_when_its_words_are_plain():
    draft = draft_for("idk")
    work, ask = draft.state.work, "What is the first part?"
    work = work.helped(question=replace(work.help.question, ask=ask))
    assert not breach(worded(ask), "What comes next?")
    assert breach(replace(draft, wording=ask, state=replace(draft.state, work=work)), "What comes next?")


def test_a_model_cannot_point_at_an_option():
    draft = worded("What comes next?")
    work = replace(draft.state.work, problem=Problem((Part(Choice(("the line", "the curve"), "the line")),)))
    choosing = replace(draft, state=replace(draft.state, work=work))
    for pointing in ("Let's try the first. What comes next?", "Look at the line. What comes next?"):
        assert breach(choosing, pointing) and not breach(draft, pointing)


@pytest.mark.parametrize("lesson", ["two-step-equations", "net-force", "forces-and-motion", "add-subtract-fractions"])
def test_every_reply_on_offer_may_be_repeated_and_none_gives_more_than_the_default(lesson):
    tutor, offered = Tutor.for_lesson(lesson), 0
    for message in ["ok", "idk", "77", "hint", "why", "just tell me", "hint", "idk", "hint", "hint", "idk", "idk"]:
        menu = menu_for(propose(tutor.state, message, Context()))
        for draft in menu.values():
            assert breach(draft, draft.wording) is None, draft.wording
            assert draft.level <= menu["A"].level and not draft.revealed
        offered += len(menu)
        tutor.say(message)
    assert offered
