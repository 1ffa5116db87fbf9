"""What the tutor says aloud: its reply, and whatever is new on the board, so that nothing has to be read."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from string import ascii_uppercase
from typing import NamedTuple

from tutoros_tui.kernel.view import Board, Seen
from tutoros_tui.sittings.board_in_words import changes, summary
from tutoros_tui.speech.notation import sentences
from tutoros_tui.speech.wording import wording

_SENTENCE_END = re.compile(r"(?<=\S[.?!])\s+")


class Part(NamedTuple):
    shown: str
    """A sentence, as it is written."""
    said: str


def parts(texts: Iterable[str], problem: str = "") -> list[Part]:
    every_sentence = (shown for text in texts for shown in _SENTENCE_END.split(text))
    return [Part(shown, said) for shown in every_sentence for said in sentences(shown, problem)]


def for_a_reply(reply: str, board: Board, before: Board, marking: bool) -> list[Part]:
    """The board's news goes before the reply's closing question, and the options after it."""
    said = parts([reply], board.prompt)
    news = parts(changes(board, _known(reply, board, before), marking), board.prompt)
    options = parts(_options(board) if board.options != before.options else (), board.prompt)
    place = len(said) - (bool(said) and said[-1].said.endswith("?"))
    return [*said[:place], *news, *said[place:], *options]


def for_the_board(board: Board, marking: bool) -> list[Part]:
    return parts((*changes(board, Board(), marking), board.guess, *_options(board)), board.prompt)


def for_the_end(reply: str, problems: tuple[Seen, ...]) -> list[Part]:
    """How each problem went, without its working, which is indented."""
    return parts((reply, *(line for line in summary(problems) if not line.startswith(" "))))


def _options(board: Board) -> Iterator[str]:
    for place, option in enumerate(board.options):
        yield wording("aloud", "lettered" if board.lettered else "option", letter=ascii_uppercase[place], option=option)


def _known(reply: str, board: Board, before: Board) -> Board:
    """The board less its news. The learner knows their own lines, what the reply says, and a picture that moved."""
    problem = board.lines[: board.has_start]
    own = (line for line in board.lines if not line.by_tutor and line not in problem and before != Board())
    lines = (*before.lines, *own, *(line for line in board.lines if line.text in reply))
    is_told = board.example and all(line.text in reply for line in board.example.lines)
    is_redrawn = board.figure and before.figure and board.figure["kind"] == before.figure["kind"]
    return replace(
        before,
        prompt=board.prompt if board.prompt.rstrip(".") in reply else before.prompt,
        lines=lines,
        example=board.example if is_told else before.example,
        figure=board.figure if is_redrawn else before.figure,
    )
