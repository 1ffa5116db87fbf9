"""Marks on the board the maths that a spoken sentence names, as a teacher would point at it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from tutoros_tui.kernel.state import Line
from tutoros_tui.kernel.view import Board
from tutoros_tui.maths.syntax.operators import Role
from tutoros_tui.maths.syntax.span import Span
from tutoros_tui.maths.syntax.tokens import NUMERALS, Token, tokens_in

_PROSE = (Role.WORD, Role.STOP, Role.COMMA, Role.COLON, Role.UNKNOWN)


def pointed(board: Board, sentence: str) -> Board:
    """The longest piece that is on the board wins. The board is unchanged if the sentence names none."""
    for piece in _maths_in(sentence):
        if lines := _marked(board.lines, piece):
            return replace(board, lines=lines, focus=None)
        if board.example and (lines := _marked(board.example.lines, piece)):
            return replace(board, example=replace(board.example, lines=lines), focus=None)
        if any(token.role in NUMERALS for token in piece) and (span := _place(piece, board.prompt)):
            return replace(board, marks=(span,), focus=None)
    return board


def _maths_in(sentence: str) -> list[list[Token]]:
    runs = (list(run) for is_prose, run in groupby(tokens_in(sentence), lambda t: t.role in _PROSE) if not is_prose)
    # A bracket at the end opens some words.
    pieces = (run[:-1] if run[-1].role is Role.OPEN else run for run in runs)
    return sorted(filter(None, pieces), key=len, reverse=True)


def _marked(lines: Sequence[Line], piece: list[Token]) -> tuple[Line, ...]:
    """With the piece marked in the latest right line that has it, or else empty. A wrong line keeps its own mark."""
    for place in reversed(range(len(lines))):
        if lines[place].right and (span := _place(piece, lines[place].text)):
            return (*lines[:place], replace(lines[place], span=span), *lines[place + 1 :])
    return ()


def _place(piece: list[Token], text: str) -> Span | None:
    tokens, wanted = tokens_in(text), [token.text for token in piece]
    runs = (tokens[start : start + len(piece)] for start in range(len(tokens)))
    return next(((run[0].start, run[-1].end) for run in runs if [token.text for token in run] == wanted), None)
