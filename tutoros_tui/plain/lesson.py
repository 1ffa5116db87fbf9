"""One sitting, line by line."""

import sys
from collections.abc import Iterator

from tutoros_tui.figures.kinds import describe
from tutoros_tui.kernel.labels import Stage
from tutoros_tui.kernel.state import Line
from tutoros_tui.kernel.view import Board, Seen
from tutoros_tui.kernel.voice import label
from tutoros_tui.school import School
from tutoros_tui.school.after import after
from tutoros_tui.school.voice import said
from tutoros_tui.tutor import Tutor
from tutoros_tui.words import command_in, printable, words


class PlainLesson:
    def __init__(self, school: School) -> None:
        self._school = school
        self._words = words("interface")
        self._marking = True

    def teach(self, tutor: Tutor) -> bool:
        """Runs one sitting. False if the learner wants to leave altogether."""
        self._marking = not (tutor.state.work and tutor.state.work.stage is Stage.QUIZ)
        self._introduce(tutor)
        while tutor.problem is not None:
            if (text := self._read()) is None or (command := command_in(text)) == "quit":
                return False
            if command == "menu":
                return True
            if command == "restart":
                tutor = tutor.restarted()
                self._introduce(tutor)
            elif command == "board":
                self._write(*self._board(tutor.view.board, Board()))
            elif command == "trace":
                self._write(*self._trace(tutor))
            else:
                self._turn(tutor, text)
        self._write(*self._summary(tutor.view.summary or ()), *after(self._school).sentences)
        return True

    def _introduce(self, tutor: Tutor) -> None:
        view = tutor.view
        self._write(view.title, *tutor.notices(), *([self._words["welcome_back"]] if tutor.state.turns else []))
        self._write(*self._board(view.board, Board()), f"{self._words['tutor']}: {view.chat[-1].text}")

    def _turn(self, tutor: Tutor, text: str) -> None:
        before, finished = tutor.view.board, len(tutor.state.finished)
        turn = tutor.say(text)
        reply, board = f"{self._words['tutor']}: {turn.text}", tutor.view.board
        if len(tutor.state.finished) > finished or board.prompt != before.prompt:
            self._write(reply, *self._board(board, Board()))
        else:
            self._write(*self._board(board, before), reply)
        self._write(*tutor.notices())

    def _board(self, board: Board, before: Board) -> Iterator[str]:
        """Whatever is on the board that was not there before."""
        names = self._words["plain"]
        if board.example and board.example != before.example:
            yield f"{board.example.heading}: {board.example.prompt}".strip()
            yield from map(_worked, board.example.lines)
        if board.prompt and board.prompt != before.prompt:
            yield f"{names['problem']}: {board.prompt}"
        for line in board.lines:
            if line in before.lines:
                continue
            if line is board.lines[0] and board.has_start:
                yield f"{names['problem']}: {line.text}"
            else:
                yield self._line(line) if self._marking else _worked(line)
        if board.figure and board.figure != before.figure:
            yield f"{names['picture']}: {describe(board.figure)}"
        if board.options and board.options != before.options:
            yield f"{names['options']}: " + "; ".join(board.labelled_options)

    def _line(self, line: Line) -> str:
        mark = self._words["plain"]["right" if line.right else "wrong"]
        return f"  {mark}: {line.text.strip()}" + (f"  ({line.note})" if line.note else "")

    def _summary(self, summary: tuple[Seen, ...]) -> Iterator[str]:
        yield label("summary")["title"]
        for seen in summary:
            yield f"{seen.problem}: {seen.result}; {seen.counts}; {seen.help}."
            yield from map(self._line, seen.lines)
            if seen.working:
                yield f"  {said('after.working')}:"
                yield from map(_worked, seen.working)
        yield label("summary")["caution"]

    def _trace(self, tutor: Tutor) -> list[str]:
        if not self._school.settings.trace:
            return [self._words["trace"]["off"]]
        return (
            [f"{name}: {value}" for name, value in tutor.traces[-1].rows()]
            if tutor.traces
            else [self._words["trace"]["empty"]]
        )

    def _read(self) -> str | None:
        try:
            return input("> " if sys.stdin.isatty() else "")
        except (EOFError, KeyboardInterrupt):
            return None

    def _write(self, *lines: str) -> None:
        for line in lines:
            print(printable(line, self._school.settings.ascii), flush=True)


def _worked(line: Line) -> str:
    return f"  {line.text}" + (f"  ({line.note})" if line.note else "")
