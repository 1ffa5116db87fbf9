"""What Show Me puts on the board, a page at a time. The examples are drawn from the learner's own kind of problem."""

from dataclasses import replace

from tutoros_tui.curriculum.problem import Part
from tutoros_tui.curriculum.schema import Frame, KeyIdea, Lesson
from tutoros_tui.kernel.goals import goal_of, posed
from tutoros_tui.kernel.guard import MAX_WORDS, word_count
from tutoros_tui.kernel.show_me.telling import move_in, with_its_lead_in
from tutoros_tui.kernel.state import Context, Line, Page, State, Work
from tutoros_tui.kernel.twins import twin_of
from tutoros_tui.kernel.voice import sentences, split_sentences
from tutoros_tui.maths.step import Expects, Step
from tutoros_tui.words import Phrasebook

said = Phrasebook("kernel/show_me")
_LONGEST_NOTE = 8


def page_at(place: int, state: State, work: Work, context: Context) -> Page | None:
    """The first page that there is from this place on. None at the end."""
    lesson = context.lesson_named(work.problem.lesson)
    count = len(lesson.frames) if lesson else 0
    if lesson and place < count:
        return frame_page(lesson, place)
    if place == count and (idea := key_idea_of(lesson)):
        return _key_idea_page(place, idea)
    place = max(place, count + 1)
    if place > count + 2 or not (part := _twin(state, work, context)):
        return None
    return _worked_page(place, part) if place == count + 1 else _half_worked_page(place, part)


def frame_page(lesson: Lesson, place: int) -> Page:
    frame: Frame = lesson.frames[place]
    heading = said("headings.frame", number=place + 1, count=len(lesson.frames))
    expects, hint_expects = (Expects(table.right, table.wrong) for table in (frame.expects, frame.hint_expects))
    page = Page("frame", place, heading, frame.says, frame.ask, frame.figure, expects, frame.hint, frame.then)
    return replace(page, hint_expects=hint_expects)


def hinted(page: Page) -> str:
    """A hint that asks a question of its own waits for the reply to that."""
    hint = page.hint or said("look_again")
    return hint if page.hint_expects.right else sentences(hint, asked_again(page))


def asked_again(page: Page) -> str:
    """Without the sentence that led up to the question, which has been heard."""
    if page.kind == "worked":
        return said("next_of_mine" if steps_left(page) else "when_ready")
    return split_sentences(page.ask)[-1] if page.kind == "half" else page.ask


def key_idea_of(lesson: Lesson | None) -> KeyIdea | None:
    """A lesson with none makes do with its introduction."""
    return lesson.key_idea or (KeyIdea(says=lesson.intro) if lesson.intro else None) if lesson else None


def in_words(idea: KeyIdea) -> str:
    return sentences(said("key_idea", says=idea.says), *(f"{line}." for line in idea.maths))


def steps_left(page: Page) -> list[Step]:
    assert page.part
    if page.kind == "worked":
        return goal_of(page.part).steps[len(page.lines) :]
    return goal_of(page.part, tuple(line.text for line in page.lines)).steps


def with_step(page: Page, step: Step) -> Page:
    """The reason is said in the chat, so only a short one is repeated on the board."""
    note = step.reason if len(step.reason.split()) <= _LONGEST_NOTE else ""
    if step.question and not step.final and step.line.isdigit() and len(step.question.ask.split()) <= _LONGEST_NOTE:
        note = step.question.ask
    if step.final and page.part and not page.part.maths and step.frame.endswith(" = □"):
        note = step.frame.removesuffix(" = □")
    return replace(page, lines=(*page.lines, Line(step.line, note=note, by_tutor=True)), missed=False)


def introduced(page: Page, before: str = "") -> str:
    """What is said of the last page, the new idea and its question each get a paragraph."""
    ask = asked_again(page) if page.kind == "half" else page.ask * page.is_open
    ways = ((page.says, page.ask), (page.says, ask), (f"{page.heading}.", page.ask))
    return the_first_that_fits(*("\n\n".join(filter(None, (before, *way))) for way in ways))


def the_first_that_fits(*texts: str) -> str:
    return next((text for text in texts if word_count(text) < MAX_WORDS), texts[-1])


def asking(page: Page) -> Page:
    """A half-worked page, with the question for its next blank."""
    steps = steps_left(page)
    step, has_lines = steps[0], bool(page.part and page.part.maths)
    usual = said("last_line" if step.final and not has_lines else "next_line")
    ask = with_its_lead_in(step) if step.question and not has_lines else usual
    expects = Expects((step.question.answer,) if step.question and not (has_lines or step.final) else ())
    page = replace(page, hint=move_in(step), hint_expects=Expects(), slip="", missed=False, tried=False)
    return replace(page, ask=ask, expects=expects, blanks=len(steps))


def _key_idea_page(place: int, idea: KeyIdea) -> Page:
    page = Page("key_idea", place, said("headings.key_idea"), in_words(idea), said("press_enter"), idea.figure)
    return replace(page, caption="" if idea.figure else idea.says, lines=tuple(map(Line, idea.maths)))


def _worked_page(place: int, part: Part) -> Page:
    says = said("worked", problem=_as_a_sentence(part))
    return Page("worked", place, said("headings.worked"), says, figure=part.figure, part=part)


def _half_worked_page(place: int, part: Part) -> Page:
    page = Page("half", place, said("headings.half"), "", figure=part.figure, part=part)
    steps = goal_of(part).steps
    for step in steps[: len(steps) // 2]:
        page = with_step(page, step)
    says = sentences(said("half", problem=_as_a_sentence(part)), said("started") * bool(page.lines))
    return asking(replace(page, says=says))


def _twin(state: State, work: Work, context: Context) -> Part | None:
    """The half-worked example is never the worked one again."""
    shown = state.page.part if state.page else None
    waiting = (*state.waiting, replace(work, problem=replace(work.problem, parts=(shown,)))) if shown else state.waiting
    twin = twin_of(replace(state, waiting=waiting), work, context)
    return twin.parts[min(work.part_index, len(twin.parts) - 1)] if twin else None


def _as_a_sentence(part: Part) -> str:
    return (text := posed(part)) + ("" if text[-1] in ".?!" else ".")
