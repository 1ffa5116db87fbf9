"""How a sitting starts, and how it moves from one problem to the next."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random

from tutoros_tui.curriculum.generate import fixed, generate
from tutoros_tui.curriculum.problem import Problem
from tutoros_tui.curriculum.schema import Form, Lesson
from tutoros_tui.kernel.goals import goal_of, posed, prompt_of
from tutoros_tui.kernel.guard import MAX_WORDS, word_count
from tutoros_tui.kernel.labels import Outcome, Stage
from tutoros_tui.kernel.show_me.pages import frame_page, introduced
from tutoros_tui.kernel.state import Attempt, Context, Guess, Line, Message, State, Work
from tutoros_tui.kernel.voice import label, phrase, sentences
from tutoros_tui.maths.goals.specs import Coached
from tutoros_tui.words import Phrasebook

_coaching = Phrasebook("stories/coaching")


def start_lesson(lesson: Lesson, context: Context, seed: int = 0, policies: Iterable[str] = ()) -> State:
    """A newcomer gets Show Me first. A lesson seen before opens on fresh problems."""
    chance, seen = Random(f"{lesson.id} {seed} {len(context.seen)}"), set(context.seen)
    openings = [] if seen else [fixed(lesson, opening) for opening in lesson.opening]
    works = []
    for index, (stage, form) in enumerate(_running_order(lesson, chance, first_time=not seen)):
        problem = openings[index] if index < len(openings) else generate(lesson, form, chance, seen)
        works.append(Work(problem, stage, fresh=problem.text not in seen))
        seen.add(problem.text)
    state = start(lesson.title, works, context, lesson.intro, lesson=lesson.id, seed=seed, policies=policies)
    state = replace(state, used_for=lesson.used_for)
    if lesson.frames and not context.seen:
        page = frame_page(lesson, 0)
        state = replace(state, page=page, chat=(Message(introduced(page), from_tutor=True),))
    if context.seen or not (guess := lesson.guess):
        return state
    # The introduction would give the guess away, so it waits until the guess is made.
    asked = Message(sentences(phrase("guess_intro", state), guess.ask), from_tutor=True)
    return replace(state, chat=(asked,), guess=Guess(guess.ask, guess.options, guess.revisit, lesson.intro))


def _running_order(lesson: Lesson, chance: Random, first_time: bool) -> list[tuple[Stage, Form]]:
    """One problem for each of the three stages, or the whole of a plain list."""
    if lesson.listed:
        return [(Stage.ALONE if index else Stage.TOGETHER, form) for index, form in enumerate(lesson.forms)]
    usual = [form for form in lesson.forms if not form.challenge] or list(lesson.forms)
    twists = [form for form in lesson.forms if form.challenge] or list(lesson.forms[1:] or usual)
    first = usual[0] if first_time else chance.choice(usual)
    second = _best(usual, first, chance)
    return [(Stage.TOGETHER, first), (Stage.ALONE, second), (Stage.CHALLENGE, _best(twists, second, chance))]


def _best(forms: list[Form], previous: Form, chance: Random) -> Form:
    """Another form than the last, and one that cannot be guessed, since these two stages are the evidence."""

    def faults(form: Form) -> tuple[bool, bool]:
        return form is previous, form.guessable

    return chance.choice([form for form in forms if faults(form) == min(map(faults, forms))])


def start_problems(problems: Iterable[Problem], context: Context, seed: int = 0, policies: Iterable[str] = ()) -> State:
    """What a learner brought: one question, or a page of them."""
    return start(
        label("own_title"), [Work(problem, Stage.OWN) for problem in problems], context, seed=seed, policies=policies
    )


def start(
    title: str,
    works: list[Work],
    context: Context,
    intro: str = "",
    *,
    lesson: str = "",
    seed: int = 0,
    policies: Iterable[str] = (),
) -> State:
    state = State(title, works[0], tuple(works[1:]), lesson=lesson, seed=seed, policies=tuple(policies))
    opening = sentences(intro, first_question(state, works[0], context))
    if word_count(opening) >= MAX_WORDS:
        opening = sentences(intro, phrase("first_on_board", state))
    return replace(state, chat=(Message(opening, from_tutor=True),))


def first_question(state: State, work: Work, context: Context) -> str:
    part = work.part
    if isinstance(part.goal, Coached) and work.stage is not Stage.QUIZ:
        return sentences(_coaching("opening_with_a_key" if part.goal.answer else "opening"), _coaching("ask_what"))
    if not part.maths or work.stage is Stage.QUIZ:
        return posed(part)
    if prompt_of(part):
        return sentences(
            posed(part) + ("" if posed(part)[-1] in ".?!" else "."), phrase("first_step", state, context.tone)
        )
    return sentences(
        phrase("here_is", state, context.tone, problem=part.maths), phrase("first_step", state, context.tone)
    )


def finish(state: State, work: Work, outcome: Outcome, then: tuple[Work, ...] = ()) -> State:
    """Records the problem and brings up the next, with `then` going first."""
    attempt = Attempt(
        # A learner's own problem may borrow a lesson's hints, but they chose its numbers, so it is no evidence there.
        lesson="" if work.stage is Stage.OWN else work.problem.lesson,
        form=work.problem.form,
        problem=work.problem.text,
        stage=work.stage,
        outcome=outcome,
        lines=work.lines,
        help_level=work.most_help,
        slips=work.slips,
        fresh=work.fresh,
        guessable=all(goal_of(part).options for part in work.problem.parts),
        guessed=work.guessed,
        flagged=work.flagged,
        method=_method(work) if work.stage is Stage.QUIZ and outcome is not Outcome.SOLVED else (),
    )
    following, *waiting = (*then, *state.waiting) or (None,)
    return replace(state, work=following, waiting=tuple(filter(None, waiting)), finished=(*state.finished, attempt))


def _method(work: Work) -> tuple[Line, ...]:
    steps = ((index, step) for index, part in enumerate(work.problem.parts) for step in goal_of(part).steps)
    return tuple(Line(step.line, note=step.reason, part=index, by_tutor=True) for index, step in steps)
