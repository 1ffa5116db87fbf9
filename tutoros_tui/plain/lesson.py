"""One sitting, line by line."""

import signal
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import replace
from threading import Event
from typing import TYPE_CHECKING

from tutoros_tui.figures.explore import Explorer, explorer_for
from tutoros_tui.figures.fields import say
from tutoros_tui.kernel.view import Board
from tutoros_tui.sittings.board_in_words import changes, options, summary
from tutoros_tui.sittings.home.after import after
from tutoros_tui.sittings.school import School
from tutoros_tui.sittings.wording import Concern, said
from tutoros_tui.speech.by_line import VoiceByLine
from tutoros_tui.tutor import Tutor
from tutoros_tui.words import command_in, printable, words

if TYPE_CHECKING:
    from tutoros_tui.plain.syncing import Syncing


class PlainLesson:
    def __init__(self, school: School, syncing: "Syncing | None" = None) -> None:
        self._school, self._syncing = school, syncing
        self._tutor: Tutor | None = None
        self._shared, self._words = words("interface"), words("plain")
        self._voice = VoiceByLine(school.settings, self._read, self._write)
        self._tips_given: set[str] = set()

    def teach(self, tutor: Tutor) -> bool:
        """Runs one sitting. False if the learner wants to leave altogether."""
        try:
            return self._teach(tutor)
        finally:
            self._tutor = None

    def _teach(self, tutor: Tutor) -> bool:
        self._introduce(tutor)
        while tutor.problem is not None:
            if (text := self._next_line(tutor)) is None or (command := command_in(text)) == "quit":
                self._leave(tutor)
                return False
            if command == "menu":
                self._leave(tutor)
                return True
            if command == "restart":
                tutor = tutor.restarted()
                self._introduce(tutor)
            elif command == "board":
                self._read_out(tutor)
            elif command == "trace":
                self._write(*self._trace(tutor))
            elif _word(text) in self._words["asks_for_commands"]:
                self._write(*(() if tutor.is_quiz else self._words["help_commands"]), *self._words["commands"])
            else:
                self._turn(tutor, text)
        self._write(*summary(tutor.view.summary or ()), *after(self._school).sentences)
        return True

    def _introduce(self, tutor: Tutor) -> None:
        self._tutor, view = tutor, tutor.view
        self._write(view.title, *tutor.notices())
        if tutor.state.turns > bool(tutor.first_turn):
            self._write(self._shared["welcome_back"])
        if tutor.state.work:
            self._write(*self._once("how_in_quiz" if tutor.is_quiz else "how"))
        if view.board.heading:
            self._write(f"{self._words['problem']}: {tutor.problem}", self._words["how_in_show_me"])
        self._show(tutor, view.chat[-1].text, Board())
        self._voice.follow(tutor)

    def _turn(self, tutor: Tutor, text: str) -> None:
        before, finished = tutor.view.board, len(tutor.state.finished)
        with _stopped_by_ctrl_c(tutor) as stop:
            turn = tutor.say(text, tutor.consult(text, stop))
        board = tutor.view.board
        is_new = len(tutor.state.finished) > finished or (board.prompt, board.guess) != (before.prompt, before.guess)
        is_new = is_new or board.heading != before.heading
        self._show(tutor, turn.text, Board() if is_new else before, reply_first=is_new and not board.heading)
        self._write(*tutor.notices())
        self._voice.follow(tutor, turn)

    def _show(self, tutor: Tutor, reply: str, before: Board, reply_first: bool = False) -> None:
        """Prints the reply and the changes to the board. A story is printed once, and options come last."""
        board, spoken = tutor.view.board, f"{self._shared['tutor']}: {reply}"
        known = replace(before, prompt=board.prompt) if board.prompt.rstrip(".") in reply else before
        news = list(changes(board, known, not tutor.is_quiz))
        self._write(*((spoken, *news) if reply_first else (*news, spoken)), *options(board, before))
        self._write(*(self._once("can_explore") if _explorer(tutor) else ()))

    def _read_out(self, tutor: Tutor) -> None:
        board = tutor.view.board
        self._write(*changes(board, Board(), not tutor.is_quiz), *filter(None, [board.guess]), *options(board, Board()))

    def _next_line(self, tutor: Tutor) -> str | None:
        """The next line that is not for the explorer. A command or a worrying message closes the explorer."""
        explorer = None
        while (text := self._voice.read()) is not None:
            if (command := command_in(text)) == "explore":
                explorer = self._opened(_explorer(tutor))
            elif not explorer or command or self._is_worrying(text):
                break
            elif _word(text) in self._words["leaves_explorer"]:
                explorer = None
                self._read_out(tutor)
            else:
                explorer, reply = explorer.told(text)
                self._write(reply, *([self._words["exploring"]] if reply == explorer.instructions else []))
        return text

    def _opened(self, explorer: Explorer | None) -> Explorer | None:
        if explorer:
            heading = f"{explorer.title}. {say('explorer', 'own_numbers')}"
            self._write(heading, explorer.instructions, self._words["exploring"], explorer.in_words)
        else:
            self._write(self._shared["lesson"]["nothing_to_explore"])
        return explorer

    def _is_worrying(self, text: str) -> bool:
        try:
            self._school.heed(text)
        except Concern:
            return True
        return False

    def _leave(self, tutor: Tutor) -> None:
        """If the last save failed, tries once more, since disk space may have been freed since."""
        self._voice.leave()
        if tutor.notices():
            self._school.notebook.save(tutor.sitting)
            self._write(*([self._words["left_unsaved"]] if tutor.notices() else []))

    def _once(self, tip: str) -> list[str]:
        is_new = tip not in self._tips_given
        self._tips_given.add(tip)
        return [self._words[tip]] * is_new

    def _trace(self, tutor: Tutor) -> list[str]:
        if not self._school.settings.trace:
            return [self._shared["trace"]["off"]]
        rows = tutor.traces[-1].rows() if tutor.traces else ()
        return [f"{name}: {value}" for name, value in rows] or [self._shared["trace"]["empty"]]

    def _read(self) -> str | None:
        try:
            with self._open_to_news():
                return input("> " if sys.stdin.isatty() else "")
        except (EOFError, KeyboardInterrupt):
            # Leaves the shell a line of its own.
            print(end="\n" if sys.stdin.isatty() else "")
            return None

    def _open_to_news(self) -> AbstractContextManager[None]:
        if not (self._syncing and self._school.progress):
            return nullcontext()
        self._syncing.on_arrival = self._hear_from_class
        pupil = self._school.progress.learner.id if self._school.register else None
        self._syncing.seat(pupil, self._tutor.state if self._tutor else None)
        return self._syncing.waiting()

    def _hear_from_class(self) -> None:
        before = self._school.to_do()
        self._school.hear_from_class()
        if self._tutor and self._tutor.heed_teacher():
            self._write(f"{self._shared['tutor']}: {self._tutor.view.chat[-1].text}")
        for task in () if self._tutor else (task for task in self._school.to_do() if task not in before):
            self._write(
                said("class.plain_set", title=task.title(self._school.library.cards), code=task.assignment.code)
            )

    def _write(self, *lines: str) -> None:
        for line in lines:
            print(printable(line, self._school.settings.ascii), flush=True)


@contextmanager
def _stopped_by_ctrl_c(tutor: Tutor) -> Iterator[Event]:
    """While a model is asked, Ctrl+C ends only the wait, so that the line is still judged and saved."""
    stop = Event()
    if not tutor.assistant:
        yield stop
        return
    usual = signal.signal(signal.SIGINT, lambda *_: stop.set())
    try:
        yield stop
    finally:
        signal.signal(signal.SIGINT, usual)


def _explorer(tutor: Tutor) -> Explorer | None:
    return None if tutor.is_quiz else explorer_for(tutor.view.board.figure)


def _word(text: str) -> str:
    return text.strip(" .!?/").lower()
