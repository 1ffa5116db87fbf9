"""A learner's own sums and equations, and the end: their answer, tested in the story."""

from collections.abc import Sequence
from dataclasses import replace

from tutoros_tui.curriculum.problem import Part
from tutoros_tui.kernel.assess import Assessment, assess
from tutoros_tui.kernel.coaching.session import Story
from tutoros_tui.kernel.goals import goal_in, goal_of
from tutoros_tui.kernel.labels import Outcome
from tutoros_tui.language.meaning import Meaning
from tutoros_tui.maths.answers.numerals import sides_of
from tutoros_tui.maths.goals.coached import CoachedGoal, values_in
from tutoros_tui.maths.goals.goal import Offer
from tutoros_tui.maths.goals.specs import Figure
from tutoros_tui.maths.stories import doubts
from tutoros_tui.maths.stories.set_up import equations_in, problem_from, unknowns_in
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.amounts import read_with_units
from tutoros_tui.maths.syntax.numbers import numbers_in
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.verdict import NOT_FOLLOWED, Verdict


def own_line(story: Story, meaning: Meaning) -> Assessment | None:
    """None leaves it to be judged as any line is: a false sum is wrong, and one that cannot be read costs nothing."""
    if _is_a_division(story, meaning):
        return set_up(story, [meaning.maths.replace("/", " ÷ ")])
    if values_in(meaning.maths):
        return _claimed(story, meaning)
    if equations := equations_in(meaning.maths):
        return _equations(story, equations)
    check = goal_in(story.work).judge(meaning.offer)
    if check.verdict is Verdict.PROGRESS:
        line = check.accepted[-1].line
        sides = [side for side in reversed(sides_of(read_with_units(line))) if not unknowns_in(side)]
        result, *_, worked = sorted(sides, key=lambda side: len(tree.pieces(side)))
        story, doubt = story.new_doubt(doubts.about_a_line(story.text, story.results, worked))
        return reached(story.with_line(line), show(result), story.say("holds"), doubt)
    is_a_sum = check.verdict is Verdict.UNSUPPORTED and not unknowns_in(read_with_units(meaning.maths.lstrip("= ")))
    return set_up(story, [meaning.maths.strip("= ")]) if is_a_sum else None


def another_set_up(story: Story, meaning: Meaning) -> Assessment | None:
    """While one is being worked, a line that tells the story afresh is a change of mind, and no slip."""
    equations, part = equations_in(meaning.maths), story.work.part
    if not equations and "=" in meaning.maths and part.manner == "simplify":
        is_apart = goal_in(story.work).judge(meaning.offer).verdict is Verdict.ASIDE and not _is_a_piece(
            story, meaning.maths
        )
        return own_line(story.home(), meaning) if is_apart else None
    check = goal_in(story.work).judge(meaning.offer) if equations and not values_in(meaning.maths) else None
    if not check or check.verdict not in NOT_FOLLOWED:
        return None
    letters = frozenset().union(*(unknowns_in(read(line)) for line in equations))
    has_new_letters = not {letter.lower() for letter in letters} <= {
        each.lower() for each in goal_in(story.work).letters
    }
    if has_new_letters and (followed := _in_the_old_letter(story, meaning, equations)):
        return followed
    is_a_partner = has_new_letters and not letters.isdisjoint(goal_in(story.work).letters)
    if is_a_partner and problem_from([part.maths, *equations]):
        return set_up(story.home(), [part.maths, *equations])
    # Solving uses numbers up, so a line that has all the old ones and another from the story is no try at a next line.
    old, new = numbers_in(part.maths), numbers_in(meaning.maths)
    is_fuller = old < new <= doubts.known_numbers(story.text, story.results) and not check.mistake
    if has_new_letters or meaning.corrects or (is_fuller and not story.work.accepted):
        return _equations(story.home(), equations, story.say("changed"))
    return None


def _is_a_division(story: Story, meaning: Meaning) -> bool:
    """`139/45`, where both are the story's numbers, is a sum to do and no guess at the answer."""
    top, _, bottom = meaning.maths.partition("/")
    if "=" in meaning.maths or len(parts := [*values_in(top), *values_in(bottom)]) != 2:
        return False
    is_a_result = meaning.maths.replace(" ", "") in " ".join((story.text, *story.results))
    is_solved = goal_in(story.work).judge(meaning.offer).verdict is Verdict.SOLVED
    return doubts.known_numbers(story.text, story.results).issuperset(parts) and not (is_a_result or is_solved)


def _in_the_old_letter(story: Story, meaning: Meaning, equations: list[str]) -> Assessment | None:
    """`22x = 88` after `35 + 22n = 123` is a next line, with the unknown called something else."""
    goal, line = goal_in(story.work), read(equations[0])
    if not len(equations) == len(goal.letters) == len(unknowns_in(line)) == 1:
        return None
    renamed = tree.renamed(line, dict(zip(unknowns_in(line), goal.letters, strict=True)))
    found = assess(story.work, goal, replace(meaning, maths=show(renamed)))
    return None if found.verdict in NOT_FOLLOWED else found


def _is_a_piece(story: Story, line: str) -> bool:
    """Side working on the sum in hand, as against a sum on other numbers or on all of its own."""
    in_hand = numbers_in(next(reversed(story.work.accepted), story.work.part.maths))
    return numbers_in(line.partition("=")[0]) < in_hand


def set_up(story: Story, lines: Sequence[str], opening: str = "", diagram: Figure | None = None) -> Assessment | None:
    if not (spec := problem_from(lines)):
        return None
    found = (doubt for line in lines for doubt in doubts.about_a_line(story.text, story.results, read_with_units(line)))
    story, doubt = story.new_doubt(found)
    story = story.on(part := Part(spec, story.text, diagram))
    question = doubt or story.say("start_on_it" if part.manner == "solve" else "work_it_out")
    return story.tell(opening, story.say("set_up", line=part.maths), question, verdict=Verdict.PROGRESS)


def after_a_set_up(story: Story) -> Assessment:
    """Its answer goes under the story, as one more line of the working."""
    part, answer = story.work.part, story.work.accepted[-1]
    is_a_sum = part.manner == "simplify"
    story = (
        story.home() if is_a_sum or not part.maths else story.home().with_line(part.maths, story.say("their_set_up"))
    )
    story = story.with_line(f"{part.maths} = {answer}" if is_a_sum else answer).at(
        "next", used=(*story.now.used, part.text)
    )
    return reached(story, answer, story.say("follows", answer=answer))


def reached(story: Story, result: str, holds: str, doubt: str = "") -> Assessment:
    goal = goal_of(story.work.part)
    story = story.at("next", result=result, page=0)
    if isinstance(goal, CoachedGoal) and goal.is_the_key(result):
        return Assessment(story.work, Verdict.SOLVED, Verdict.SOLVED)
    is_all_used = not doubts.unused(story.text, _working(story))
    question = doubt or story.say("which_is_it" if is_all_used else "next_step", value=story.value)
    return story.at("doubt" if doubt else "next").tell(holds, question, verdict=Verdict.PROGRESS)


def as_the_answer(story: Story, unit: str = "", opening: str = "") -> Assessment:
    """The latest result is put forward. Without a key, all that the tutor can do is ask about it."""
    result = story.now.result
    story, doubt = story.new_doubt(doubts.about_a_count(story.text, values_in(result)))
    if doubt:
        return story.at("count").tell(opening, doubt)
    if goal_of(story.work.part).knows_answer:
        story = Story(replace(story.work, slips=story.work.slips + 1)).at("next")
        return story.tell(
            opening, story.say("wrong_set_up", value=story.value), story.say("read_again"), verdict=Verdict.WRONG
        )
    story, doubt = story.new_doubt(doubts.about_an_answer(story.text, _working(story), unit))
    return story.at("answer_doubt" if doubt else "test").tell(opening, doubt or story.say("test_it", value=story.value))


def tested(story: Story) -> Assessment:
    return story.tell(story.say("done"), "", ends=Outcome.COACHED)


def _claimed(story: Story, meaning: Meaning) -> Assessment | None:
    values, goal = values_in(meaning.maths), goal_in(story.work)
    if goal.judge(Offer(meaning.maths)).verdict is Verdict.SOLVED:
        return None
    reached = [value for line in story.results for value in values_in(line) or values_in(line.rpartition("=")[2])]
    is_made_whole = values[0].denominator == 1 and any(abs(values[0] - value) < 1 for value in reached[-1:])
    if set(values) <= set(reached) or is_made_whole:
        story = story.at("next", result=meaning.maths.strip(" ?."))
        return as_the_answer(story, meaning.unit)
    if goal.knows_answer:
        return None
    return story.tell(story.say("cannot_tell"), story.say("show_the_sum"), verdict=Verdict.UNSUPPORTED)


def _equations(story: Story, equations: list[str], opening: str = "") -> Assessment:
    pending = [story.now.pending] if story.now.pending and len(equations) == 1 else []
    if found := (pending and set_up(story, [*pending, *equations], opening)) or set_up(story, equations, opening):
        return found
    is_one_of_two = len(equations) == 1 and len(unknowns_in(read(equations[0]))) == 2
    story = story.with_line(", ".join(equations), story.say("their_set_up"))
    story = story.at("next", pending=equations[0] if is_one_of_two else "", result="")
    return story.tell(
        opening, story.say("first_of_two" if is_one_of_two else "cannot_follow"), verdict=Verdict.PROGRESS
    )


def _working(story: Story) -> list[str]:
    return [*story.results, *story.now.used]
