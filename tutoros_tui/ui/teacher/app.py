"""The teacher's app. It asks for a class before loading what it takes to report on one."""

from tutoros_tui.classroom.room import Room
from tutoros_tui.errors import TutorError
from tutoros_tui.settings import Settings
from tutoros_tui.storage.progress import Clock
from tutoros_tui.ui.teacher.asking_app import Left, Talk
from tutoros_tui.ui.teacher.entering import Entrance


class TeacherApp(Talk):
    def __init__(self, settings: Settings, clock: Clock | None = None) -> None:
        super().__init__(settings)
        self._entrance, self._clock = Entrance(self, clock), clock

    def on_mount(self) -> None:
        self.run_worker(self._session())

    async def _session(self) -> None:
        try:
            room = await self._enter()
            from tutoros_tui.ui.teacher.pages import Pages

            await Pages(self, self._entrance, self._clock).browse(room)
        except (Left, TutorError) as reason:
            self.exit(reason if isinstance(reason, TutorError) else None)

    async def _enter(self) -> Room:
        while True:
            try:
                return await self._entrance.first_room()
            except TutorError as error:
                self.warn(str(error))
