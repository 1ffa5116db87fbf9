"""What coaching puts on the board: the story's numbers marked, the things to pick, and the diagram being filled in."""

from dataclasses import replace

from tutoros_tui.kernel.board import Board
from tutoros_tui.kernel.coaching.session import Story
from tutoros_tui.kernel.state import Work
from tutoros_tui.maths.goals.coached import values_in
from tutoros_tui.maths.stories.givens import givens_of
from tutoros_tui.maths.stories.kinds import UNKNOWN, StoryKind


def with_coaching(board: Board, work: Work) -> Board:
    story, now = Story(work), work.coaching
    board = replace(board, marks=tuple(given.span for given in givens_of(story.text) if board.prompt == story.text))
    if not story.is_home:
        return replace(board, coming=story.say("yours"))
    if now.stage == "kind":
        return replace(board, options=(*(name for _, name in now.offered), story.say("something_else")), lettered=True)
    if now.stage == "fill":
        kind = None if now.form else StoryKind(now.kind)
        may_be_unknown = kind and not kind.has_its_own_unknowns and UNKNOWN not in now.filled
        options = (*_numbers(story), *([story.say("unknown")] if may_be_unknown else []))
        return replace(board, options=options, figure=kind.diagram(now.filled) if kind else None, coming=now.form)
    has_a_result = now.result and now.stage in ("next", "doubt")
    return replace(board, options=(story.say("my_answer"), story.say("another_step"))) if has_a_result else board


def _numbers(story: Story) -> dict[str, None]:
    """The story's own, and those that the working has reached."""
    reached = (line.rpartition("=")[2].strip() for line in story.results if values_in(line.rpartition("=")[2]))
    return dict.fromkeys((*(given.label for given in givens_of(story.text)), *reached))
