"""What a front end shows. It is built from the state alone, and obeys the same ceiling as the replies."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from tutoros_tui.figures.kinds import can_take
from tutoros_tui.kernel import buttons, ladder
from tutoros_tui.kernel.board import Board as Board
from tutoros_tui.kernel.coaching.board import with_coaching
from tutoros_tui.kernel.coaching.session import is_coached
from tutoros_tui.kernel.goals import figure_for, goal_in, goal_of, posed, prompt_of
from tutoros_tui.kernel.labels import Outcome, Stage
from tutoros_tui.kernel.ladder import RUNG_OF, Level
from tutoros_tui.kernel.moves import offered_moves
from tutoros_tui.kernel.show_me.pages import said as shown
from tutoros_tui.kernel.state import Attempt, Line, Message, Page, State, Work
from tutoros_tui.kernel.voice import label
from tutoros_tui.maths.goals.goal import Goal
from tutoros_tui.maths.syntax.span import Span
from tutoros_tui.words import counted

BLANK = "□"
_LESSON_STAGES = (Stage.TOGETHER, Stage.ALONE, Stage.CHALLENGE)
_LOWEST_LEVEL = {1: Level.NOTICE, 2: Level.IDEA, 3: Level.MOVE, 4: Level.STEP}


@dataclass(frozen=True)
class Rung:
    number: int
    name: str
    status: str
    """used, next, open or closed."""
    hint: str = ""


@dataclass(frozen=True)
class Seen:
    """One problem in "What I saw"."""

    problem: str
    result: str
    alone: bool
    counts: str
    help: str
    lines: tuple[Line, ...]
    lesson: str = ""
    working: tuple[Line, ...] = ()
    """The method, for a quiz question that was missed."""


@dataclass(frozen=True)
class View:
    title: str
    chat: tuple[Message, ...]
    stages: tuple[tuple[str, str], ...] = ()
    """Each stage's name, and whether it is done, now or to come."""
    board: Board = field(default_factory=Board)
    ladder: tuple[Rung, ...] = ()
    buttons: tuple[str, ...] = ()
    summary: tuple[Seen, ...] | None = None
    """Set once the sitting is over."""


def view_of(state: State) -> View:
    if not (work := state.work):
        return View(
            state.title, state.chat, _stages(state), summary=() if state.held else tuple(map(seen, state.finished))
        )
    return View(
        state.title, state.chat, _stages(state), _board(state, work), _ladder(state, work), _buttons(state, work)
    )


def seen(attempt: Attempt) -> Seen:
    said = label("summary")
    written = sum(not line.by_tutor for line in attempt.lines)
    counts = counted(said["lines"], written).format(count=written)
    if attempt.wrong_lines:
        counts += said["to_fix"].format(wrong=attempt.wrong_lines)
    result, given = said[_result(attempt)], said["help"][attempt.help_level]
    return Seen(attempt.problem, result, attempt.alone, counts, given, attempt.lines, attempt.lesson, attempt.method)


def _result(attempt: Attempt) -> str:
    if attempt.outcome is not Outcome.SOLVED or attempt.help_level:
        return attempt.outcome
    return "alone" if attempt.alone else "fixed" if attempt.wrong_lines else "no_help"


def _stages(state: State) -> tuple[tuple[str, str], ...]:
    if not state.lesson or (state.work and state.work.stage not in _LESSON_STAGES):
        return ()
    if state.page:
        return ((shown("stage"), "now"), *((label("stages")[stage], "to_come") for stage in _LESSON_STAGES))
    now = _LESSON_STAGES.index(state.work.stage) if state.work else len(_LESSON_STAGES)
    return tuple(
        (label("stages")[stage], "done" if index < now else "now" if index == now else "to_come")
        for index, stage in enumerate(_LESSON_STAGES)
    )


def _board(state: State, work: Work) -> Board:
    part, goal = work.part, goal_in(work)
    start = (Line(part.maths),) if part.maths else ()
    if state.guess and state.guess.made is None:
        guesses = state.guess.options
        return Board(
            prompt_of(part), start, options=guesses, has_start=bool(start), lettered=True, guess=state.guess.ask
        )
    if state.page:
        return _page(state.page, work)
    if work.stage is Stage.QUIZ:
        unmarked = (*start, *map(Line, filter(None, work.unmarked)))
        options = goal.options
        return Board(
            prompt_of(part), unmarked, figure=part.figure, options=options, has_start=bool(start), lettered=True
        )
    lines = (*start, *(line for line in work.lines if line.part == work.part_index))
    offering = work.help.level == Level.IDEA and "move" not in work.help.tried and not work.help.question
    last = state.finished[-1] if state.finished and not work.replies and not work.lines else None
    board = Board(
        prompt=prompt_of(part),
        lines=lines,
        focus=_focus(goal, lines) if work.help.focused else None,
        figure=goal.drawing or part.figure or (figure_for(goal) if work.pictured else None),
        options=goal.options or (offered_moves(goal) if offering else ()),
        example=work.example,
        has_start=bool(part.maths),
        lettered=bool(goal.options),
        just_solved=last.lines[-1].text if last and last.outcome is Outcome.SOLVED else "",
    )
    return with_coaching(board, work) if is_coached(work) else _answerable(board, [goal.steps[-1].line])


def _answerable(board: Board, answers: Sequence[str]) -> Board:
    return (
        replace(board, takes_answer=True)
        if board.figure and not board.options and can_take(board.figure, answers)
        else board
    )


def _page(page: Page, work: Work) -> Board:
    if not (part := page.part):
        coming = shown("coming", problem=posed(work.part))
        board = Board(page.caption, page.lines, figure=page.figure, heading=page.heading, coming=coming)
        return _answerable(board, page.expects.right) if page.is_open and page.expects.right else board
    start = (Line(part.maths),) if part.maths else ()
    goal = goal_of(part, tuple(line.text for line in page.lines))
    figure, lines = page.figure, (*start, *page.lines, *[Line(BLANK)] * page.blanks)
    if drawing := goal.drawing:
        # The drawing holds the earlier lines, and a small board has no room for both.
        figure, lines = drawing, (*start, *page.lines[-1:], *[Line(BLANK)] * bool(page.blanks))
    return Board(
        prompt_of(part), lines, None, figure, goal.options, has_start=bool(start), lettered=True, heading=page.heading
    )


def _focus(goal: Goal, lines: tuple[Line, ...]) -> Span | None:
    """Highlighting the whole line would point at nothing."""
    last = next((line.text for line in reversed(lines) if line.right), "")
    return goal.steps[0].focus if goal.steps[0].focus != (0, len(last)) else None


def _ladder(state: State, work: Work) -> tuple[Rung, ...]:
    reached, ceiling = RUNG_OF[work.help.level], ladder.ceiling(state, work)
    hints = {RUNG_OF[level]: text for level, text in work.help.hints}
    if work.stage is not Stage.QUIZ and goal_in(work).steps[0].final:
        ceiling = min(ceiling, Level.FRAME)

    def status(number: int) -> str:
        if number <= reached:
            return "used"
        return "closed" if _LOWEST_LEVEL[number] > ceiling else "next" if number == reached + 1 else "open"

    return tuple(
        Rung(number, name, status(number), hints.get(number, "")) for number, name in enumerate(label("rungs"), 1)
    )


def _buttons(state: State, work: Work) -> tuple[str, ...]:
    if state.page:
        return buttons.offered("show_me")
    moments = {
        "quiz": work.stage is Stage.QUIZ,
        "flagged": work.flagged,
        "helped": work.help.level,
        "wrong": work.wrong_since_accepted,
    }
    return buttons.offered(next((moment for moment, now in moments.items() if now), "fresh"))
