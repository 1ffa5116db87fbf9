"""An open class: it shows a page, does what is chosen there, and shows the page again."""

from collections import defaultdict
from contextlib import suppress

from tutoros_tui.classroom import access, assigning, grids, wishes
from tutoros_tui.classroom.history import History, Written, gather
from tutoros_tui.classroom.report import ClassReport, Reteach
from tutoros_tui.classroom.room import Room
from tutoros_tui.classroom.wishes import Wish
from tutoros_tui.classroom.wording import told
from tutoros_tui.errors import TutorError
from tutoros_tui.learner.assignment import Assignment
from tutoros_tui.storage.progress import Clock
from tutoros_tui.ui.teacher import rows
from tutoros_tui.ui.teacher.asking_app import Left, Talk
from tutoros_tui.ui.teacher.board import PAGES, Board, Place, room_for_a_table
from tutoros_tui.ui.teacher.entering import Entrance
from tutoros_tui.ui.teacher.heatmap import Heatmap
from tutoros_tui.ui.teacher.live import live_rows
from tutoros_tui.ui.teacher.rows import Choice, Manage, Move, Practice, Questions, Visit
from tutoros_tui.ui.teacher.setting import Setting
from tutoros_tui.ui.teacher.syncing import Syncing
from tutoros_tui.ui.teacher.table import MarksTable, PupilTable
from tutoros_tui.ui.teacher.tasks import Tasks
from tutoros_tui.ui.teacher.wording import shown


class Pages:
    def __init__(self, app: Talk, entrance: Entrance, clock: Clock | None) -> None:
        self._app, self._entrance, self._clock = app, entrance, clock
        self._page, self._hide_names = PAGES[0], False
        self._code = ""
        """Of the assignment whose questions are on show."""
        self._wishes: list[Wish] = []
        self._visit: Visit | None = None
        self._places: dict[str | Visit, Place] = defaultdict(lambda: (0, 0))
        self._syncing: Syncing | None = None
        self._is_stale = self._has_heard = self._has_wishes = False

    async def browse(self, room: Room) -> None:
        await self._load(room)
        for caution in access.weak_points(room) if not room.register.recovery else ():
            self._app.warn(caution)
        while True:
            if self._is_stale and not self._is_live:
                await self._act("reload")
            board = self._board()
            choice = await self._app.push_screen_wait(board)
            self._places[self._visit or self._code or self._page] = board.place
            if not self._turn_to(choice):
                with suppress(Left):
                    await self._act(choice)

    async def _load(self, room: Room) -> None:
        self._is_stale = False
        self._histories: list[History] = await self._app.slowly(room.register.name, lambda track: gather(room, track))
        self._room = room
        self._report = ClassReport(room, self._histories, self._hide_names)
        if any(wish not in self._wishes for wish in self._report.wishes) and self._page != "live":
            self._turn_to(PAGES[0])
            self._places.pop(PAGES[0], None)
        self._wishes, self._has_wishes = self._report.wishes, bool(self._report.wishes)
        self._sync_with(room)
        for notice in dict.fromkeys(room.notices):
            self._app.warn(notice)

    def _sync_with(self, room: Room) -> None:
        if self._syncing and self._syncing.class_id == room.log.id:
            return
        if self._syncing:
            self._syncing.dismiss()
        for news in assigning.send_edits(room):
            self._app.warn(news)
        self._syncing = Syncing(self._app, room, self._entrance.keys() or [room.key], self._hear)

    def _hear(self, kind: str) -> None:
        """Other pages are made again when a stick has been read, or else when the teacher next turns to one."""
        is_first_news, board = kind == "arrived" and not self._has_heard, self._app.screen
        if kind == "arrived":
            self._is_stale, self._has_heard, self._has_wishes = True, True, bool(wishes.waiting(self._room))
        if not isinstance(board, Board):
            return
        if self._is_live:
            board.show_rows(self._live_rows())
        elif self._is_stale and board.is_idle and (is_first_news or kind in ("done", "back")):
            board.action_choose("reload")

    @property
    def _is_live(self) -> bool:
        return self._page == "live" and not self._visit

    def _live_rows(self) -> list[rows.Row]:
        seats, width = self._syncing.seats if self._syncing else None, room_for_a_table(self._app.size.width)
        return list(live_rows(self._report, seats, self._has_wishes, width))

    def _board(self) -> Board:
        report, visit = self._report, self._visit
        if visit and (pupil := next((pupil for pupil in report.pupils if pupil.id == visit.pupil), None)):
            body = list(rows.work_of(pupil, report, visit.lesson))
            # From the live page, the teacher has come to look at the latest wrong line.
            place = (rows.latest_slip(body), 0) if self._page == "live" else self._places[visit]
            return Board(report, self._page, body, place, pupil.name)
        self._visit = None
        if work := self._in_view:
            grid = grids.by_question(report.marks, work)
            return Board(report, self._page, MarksTable(grid), self._places[work.code], grid.title)
        return Board(report, self._page, self._body(), self._places[self._page])

    def _body(self) -> list[rows.Row] | PupilTable:
        report, book = self._report, self._report.marks
        match self._page:
            case "skills":
                return Heatmap(report, room_for_a_table(self._app.size.width))
            case "marks":
                return MarksTable(grids.by_assignment(book), told("marks.nothing_set") * (not book.assignments))
            case "standards":
                return MarksTable(grids.by_standard(book), told("marks.no_standards") * (not book.standards))
            case "pupils":
                return list(rows.pupils(report, self._room, show_pins=not self._hide_names))
            case "assignments":
                return list(rows.assignments(report))
            case "live":
                return self._live_rows()
        return list(rows.tomorrow(report))

    @property
    def _in_view(self) -> Assignment | None:
        return self._room.register.assignments.get(self._code)

    def _turn_to(self, choice: Choice) -> bool:
        """Changes what is on show. False if the choice is a task instead."""
        match choice:
            case Visit():
                self._visit = choice
            case Questions(code):
                self._code = code
            case "back":
                self._visit, self._code = None, self._code if self._visit else ""
            case "practice":
                self._app.tell(shown("practice_how"))
            case "next" | "previous":
                self._turn_to(PAGES[(PAGES.index(self._page) + (1 if choice == "next" else -1)) % len(PAGES)])
            case str() if choice in PAGES:
                self._page, self._visit, self._code = choice, None, ""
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
            await self._do(choice)
            if self._syncing and choice != "reload":
                self._syncing.hurry()
            await self._load(Room(self._app.settings, room.key, self._clock))
        except TutorError as error:
            self._app.warn(str(error))

    async def _do(self, choice: Choice) -> None:
        tasks, setting = Tasks(self._app, self._room, self._report), Setting(self._app, self._room, self._report)
        match choice:
            case Wish():
                await tasks.wish(choice)
            case Reteach():
                await tasks.topic(choice)
            case Written():
                await tasks.rule(choice)
            case Assignment():
                if await setting.assignment(choice) == "questions":
                    self._code = choice.code
            case Manage(pupil):
                await tasks.pupil(pupil)
            case Move(pupil, piece):
                await tasks.move(pupil, piece)
            case "sync":
                await self._entrance.sync()
            case "assign" | Practice():
                work = setting.practice(choice.topic) if isinstance(choice, Practice) else await setting.assign()
                await self._load(self._room)
                await self._do(work)
            case "import":
                from tutoros_tui.ui.teacher.importing import import_sheet

                await import_sheet(self._app, self._room)
            case "groups":
                await setting.groups()
            case "export":
                await tasks.export(self._in_view)
            case "unlock" | "add" | "pins" | "slips" | "recovery" | "worksheet":
                await getattr(tasks, choice)()
