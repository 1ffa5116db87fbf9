"""Replies to a learner who asks to be taught, or for a harder or an easier kind of problem."""

from dataclasses import replace
from random import Random

from tutoros_tui.curriculum.generate import generate
from tutoros_tui.curriculum.schema import Form, Lesson
from tutoros_tui.kernel.goals import posed, prompt_of
from tutoros_tui.kernel.key_ideas import key_idea_for
from tutoros_tui.kernel.labels import Move, Outcome, Stage
from tutoros_tui.kernel.ladder import Level
from tutoros_tui.kernel.show_me.pages import in_words, introduced, page_at, said, the_first_that_fits
from tutoros_tui.kernel.sitting import finish
from tutoros_tui.kernel.situation import Draft, Situation
from tutoros_tui.kernel.state import Example, Line, Work
from tutoros_tui.kernel.voice import sentences


def show_me(now: Situation) -> Draft | None:
    if not (page := page_at(0, now.state, now.work, now.context)):
        return None
    draft = _teaching(now, now.work, introduced(page))
    return replace(draft, move=Move.RETEACH, state=replace(draft.state, page=replace(page, begun=True)))


def key_idea(now: Situation) -> Draft | None:
    """Puts the key idea on the board above the learner's working, where it stays."""
    if not (idea := key_idea_for(now.work, now.context)):
        return None
    lines = tuple(Line(line, by_tutor=True) for line in idea.maths)
    example = Example(said("headings.key_idea"), "" if lines else idea.says, lines)
    text = the_first_that_fits(sentences(in_words(idea), now.open_question), in_words(idea))
    return _teaching(now, replace(now.work, example=example), text)


def harder_form(now: Situation) -> Draft:
    lesson, forms = _forms(now)
    if lesson and (harder := forms[_place(now, forms) + 1 :]):
        # One who finds it easy is not walked through every form between.
        return _swapped(now, lesson, harder[(len(harder) - 1) // 2], "harder")
    return now.reply(Move.WAIT, said("hardest" if lesson else "no_harder"))


def easier_form(now: Situation) -> Draft | None:
    lesson, forms = _forms(now)
    return _swapped(now, lesson, forms[place - 1], "easier") if lesson and (place := _place(now, forms)) else None


def _teaching(now: Situation, work: Work, text: str) -> Draft:
    """Being taught counts as help, except before the first problem has been started."""
    is_help = work.stage is not Stage.TOGETHER or bool(work.lines)
    work = replace(work, most_help=max(work.most_help, int(Level.IDEA) * is_help))
    return replace(now.reply(Move.EXPLAIN, text, work, text), level=Level.MOVE)


def _forms(now: Situation) -> tuple[Lesson | None, list[Form]]:
    """Easiest first. None where the problems are not the tutor's to change."""
    work, lesson = now.work, now.context.lesson_named(now.state.lesson)
    if not lesson or lesson.listed or work.problem.lesson != lesson.id or not lesson.form(work.problem.form):
        return None, []
    return lesson, lesson.by_difficulty


def _place(now: Situation, forms: list[Form]) -> int:
    return [form.name for form in forms].index(now.work.problem.form)


def _swapped(now: Situation, lesson: Lesson, form: Form, way: str) -> Draft:
    """A problem that was worked on stays on record, so that asking never hides help or a wrong line."""
    state, work = now.state, now.work
    seen = {*now.context.seen, *(other.problem.text for other in (work, *state.waiting))}
    seen |= {attempt.problem for attempt in state.finished}
    problem = generate(lesson, form, Random(f"{state.seed} {state.turns}"), seen)
    new = Work(problem, work.stage, fresh=problem.text not in seen)
    state = finish(state, work, Outcome.SKIPPED, (new,)) if work.is_touched else replace(state, work=new)
    lead_in = said(way).removesuffix(":") + ("." if prompt_of(new.part) else ":")
    return Draft(Move.ASSESS, lead_in, state, poses=posed(new.part))
