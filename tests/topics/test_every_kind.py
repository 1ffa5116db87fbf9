from itertools import islice
from random import Random

import pytest

from tests.sweeps import shares
from tests.topics.laws import EXAMPLES, KINDS, samples
from tutoros_tui import Tutor, check_step
from tutoros_tui.curriculum.own import lookalikes
from tutoros_tui.figures.kinds import faults
from tutoros_tui.maths.mistakes.rules import catalogue, rules
from tutoros_tui.maths.pages.marking import mark
from tutoros_tui.maths.questions.reading import read_question
from tutoros_tui.maths.syntax.tree import Node

ON_A_KIND = [
    rule.id for rule in rules(in_lines=False) if isinstance(rule.shape, type) and not issubclass(rule.shape, Node)
]
MEANINGFUL = ["twice", "not", "half", "§", "5!", "except", "inverse", "@"]


@pytest.mark.parametrize(("kind", "question", "answer"), EXAMPLES)
def test_an_example_is_taken_by_its_kind_and_solved_by_its_answer(kind, question, answer):
    assert getattr(read_question(question), "name", None) == kind
    assert check_step(question, answer).verdict == "solved"
    assert Tutor.for_problem(question).say(answer).solved


@pytest.mark.parametrize("share", shares(3))
@pytest.mark.parametrize("kind", KINDS)
def test_a_word_or_sign_that_is_not_accounted_for_leaves_no_confident_verdict(kind, share):
    for question in [question for of, question, _ in EXAMPLES if of == kind][share::3]:
        chance, words = Random(question), question.split()
        for extra in chance.sample(MEANINGFUL, 3):
            place = chance.randrange(len(words) + 1)
            changed = " ".join([*words[:place], extra, *words[place:]])
            known = read_question(changed)
            assert not known or known.goal().steps[-1].line != read_question(question).goal().steps[-1].line, changed


@pytest.mark.parametrize("share", shares(3))
@pytest.mark.parametrize("kind", KINDS)
def test_the_tutors_own_wording_reads_back_and_its_own_working_is_accepted(kind, share):
    for question in samples(kind, 5)[share::3]:
        steps, tutor = question.goal().steps, Tutor.for_problem(question.asked)
        assert tutor.knows_answer, question.asked
        assert not (question.figure and faults(question.figure)), question.asked
        assert [step.final for step in steps] == [False] * (len(steps) - 1) + [True]
        for step in steps:
            turn = tutor.say(step.line)
            assert turn.verdict in ("progress", "solved"), (question.asked, step.line, turn.text)
            if turn.solved:
                break
        assert turn.solved, question.asked


@pytest.mark.parametrize("share", shares(2))
@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_of_help_gets_past_the_guard(kind, share):
    question = samples(kind, 2, seed=1)[share]
    tutor = Tutor.for_problem(question.asked)
    for message in ("hint", "hint", "why", "hint", "show me an example", "idk", "hint", "hint"):
        turn = tutor.say(message)
        assert not turn.trace.blocked, (question.asked, message, turn.trace.blocked)


@pytest.mark.parametrize("kind", KINDS)
def test_each_mistake_that_an_idea_is_compared_with_can_be_worded(kind):
    for question in samples(kind, 2):
        assert all(known.teach for known in question.known_mistakes())


@pytest.mark.parametrize("mistake", ON_A_KIND)
def test_each_example_of_a_mistake_is_named(mistake):
    assert catalogue()[mistake]["examples"]
    for question, wrong in catalogue()[mistake]["examples"]:
        check = check_step(question, wrong)
        assert (check.verdict, check.mistake) == ("wrong", mistake)
        assert check.ask.endswith("?")


@pytest.mark.parametrize("seed", range(12))
def test_a_twin_that_its_own_kind_declines_is_passed_over(seed):
    part = Tutor.for_problem("1629 + 824").state.work.part
    assert len(list(islice(lookalikes(part, Random(seed)), 30))) == 30


@pytest.mark.parametrize("kind", KINDS)
def test_a_page_of_the_tutors_own_working_is_marked_as_solved(kind):
    for question in samples(kind, 1, seed=2):
        (working,) = mark("\n".join((question.asked, *(step.line for step in question.goal().steps))))
        assert working.solved, question.asked
