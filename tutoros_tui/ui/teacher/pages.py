"""An open class: it shows a page, does what is chosen there, and shows the page again."""

from collections import defaultdict
from contextlib import suppress

from tutoros_tui.classroom.history import History, Written, gather
from tutoros_tui.classroom.report import ClassReport, Reteach
from tutoros_tui.classroom.room import Room
from tutoros_tui.errors import TutorError
from tutoros_tui.learner.assignment import Assignment
from tutoros_tui.storage.progress import Clock
from tutoros_tui.ui.teacher import rows
from tutoros_tui.ui.teacher.board import PAGES, Board, Place
from tutoros_tui.ui.teacher.entering import Entrance
from tutoros_tui.ui.teacher.rows import Choice, Manage, Move, Visit
from tutoros_tui.ui.teacher.talk import Left, Talk
from tutoros_tui.ui.teacher.tasks import Tasks
from tutoros_tui.ui.teacher.wording import shown


class Pages:
    def __init__(self, app: Talk, entrance: Entrance, clock: Clock | None) -> None:
        self._app, self._entrance, self._clock = app, entrance, clock
        self._page, self._hide_names = PAGES[0], False
        self._visit: Visit | None = None
        self._places: dict[str | Visit, Place] = defaultdict(lambda: (0, 0))

    async def browse(self, room: Room) -> None:
        await self._load(room)
        while True:
            board = self._board()
            choice = await self._app.push_screen_wait(board)
            self._places[self._visit or self._page] = board.place
            if not self._turn_to(choice):
                with suppress(Left):
                    await self._act(choice)

    async def _load(self, room: Room) -> None:
        self._histories: list[History] = await self._app.slowly(room.register.name, lambda track: gather(room, track))
        self._room = room
        self._report = ClassReport(room, self._histories, self._hide_names)
        for notice in dict.fromkeys(room.notices):
            self._app.warn(notice)

    def _board(self) -> Board:
        report, visit = self._report, self._visit
        if visit and (pupil := next((pupil for pupil in report.pupils if pupil.id == visit.pupil), None)):
            return Board(
                report, self._page, [*rows.work_of(pupil, report, visit.lesson)], self._places[visit], pupil.name
            )
        self._visit = None
        pages = {
            "tomorrow": rows.tomorrow(report),
            "pupils": rows.pupils(report, self._room, show_pins=not self._hide_names),
            "assignments": rows.assignments(report),
        }
        return Board(report, self._page, list(pages.get(self._page, ())), self._places[self._page])

    def _turn_to(self, choice: Choice) -> bool:
        """Changes what is on show. False if the choice is a task instead."""
        match choice:
            case Visit():
                self._visit = choice
            case "back":
                self._visit = None
            case "next" | "previous":
                self._turn_to(PAGES[(PAGES.index(self._page) + (1 if choice == "next" else -1)) % len(PAGES)])
            case str() if choice in PAGES:
                self._page, self._visit = choice, None
            case "names":
                self._hide_names = not self._hide_names
                self._report = ClassReport(self._room, self._histories, self._hide_names)
            case "help":
                self._app.tell(shown("help"))
            case "quit":
                self._app.exit()
            case _:
                return False
        return True

    async def _act(self, choice: Choice) -> None:
        try:
            room = await self._entrance.any_room() if choice == "classes" else self._room
            await self._do(choice, Tasks(self._app, room, self._report))
            await self._load(Room(self._app.settings, room.key, self._clock))
        except TutorError as error:
            self._app.warn(str(error))

    async def _do(self, choice: Choice, tasks: Tasks) -> None:
        match choice:
            case Reteach():
                await tasks.topic(choice)
            case Written():
                await tasks.rule(choice)
            case Assignment():
                await tasks.assignment(choice)
            case Manage(pupil):
                await tasks.pupil(pupil)
            case Move(pupil, piece):
                await tasks.move(pupil, piece)
            case "sync":
                await self._entrance.sync()
            case "assign":
                work = await tasks.assign()
                await self._load(self._room)
                await tasks.assignment(work)
            case "unlock" | "add" | "pins" | "export" | "worksheet":
                await getattr(tasks, choice)()
