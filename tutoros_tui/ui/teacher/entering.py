"""The ways in to a class: its passphrase, a new roster, or a stick."""

from contextlib import suppress
from pathlib import Path

from tutoros_tui.classroom.keys import Key
from tutoros_tui.classroom.removable_drives import likely_folders
from tutoros_tui.classroom.room import Room, classes_here, rooms_here
from tutoros_tui.classroom.roster import read_roster, remarks_on, roster_at
from tutoros_tui.classroom.wording import told
from tutoros_tui.errors import TutorError
from tutoros_tui.storage.progress import Clock
from tutoros_tui.ui.teacher.asking_app import Left, Talk
from tutoros_tui.ui.teacher.dialogs import AskLines, Pick
from tutoros_tui.ui.teacher.wording import shown
from tutoros_tui.ui.text import text

_LISTS = (".csv", ".tsv", ".txt", ".xls", ".xlsx", ".ods")
_REMARKS_SHOWN = 3


class Entrance:
    def __init__(self, app: Talk, clock: Clock | None) -> None:
        self._app, self._settings, self._clock = app, app.settings, clock
        self._passphrase = app.settings.passphrase

    async def first_room(self) -> Room:
        if not classes_here(self._settings):
            return await self.any_room()
        rooms = await self._unlock()
        return rooms[0] if len(rooms) == 1 else await self.any_room(rooms)

    async def any_room(self, rooms: list[Room] | None = None) -> Room:
        has_class = bool(classes_here(self._settings))
        rooms = rooms or (await self._unlock() if has_class else [])
        ways = [(shown(f"way.{way}"), way) for way in ("new", "join", "other")[: 2 + has_class]]
        options: list[tuple[str, Room | str]] = [*((room.register.name, room) for room in rooms), *ways]
        chosen = await self._app.pick(shown("classes"), options, "" if has_class else shown("welcome"))
        if isinstance(chosen, Room):
            return chosen
        if chosen == "new":
            return await self._new_class()
        if chosen == "join":
            await self.sync(self._settings.passphrase or await self._ask_passphrase())
        else:
            self._passphrase = ""
        return await self.first_room()

    def keys(self) -> list[Key]:
        return [room.key for room in rooms_here(self._settings, self._passphrase)] if self._passphrase else []

    async def sync(self, passphrase: str = "") -> None:
        from tutoros_tui.classroom.sync import sync_all

        app, folders, passphrase = self._app, likely_folders(self._settings), passphrase or self._passphrase
        passphrase = passphrase or await self._ask_passphrase()
        labels = [text(str(folder)) for folder in folders]
        answer = await app.answer(Pick(shown("sync"), labels, shown("sync_about"), open_ended=shown("sync_hint")))
        folder = folders[answer] if isinstance(answer, int) else path_typed(answer)
        results = await app.slowly(
            shown("sync"), lambda track: sync_all(self._settings, passphrase, folder, track, self._clock)
        )
        self._passphrase = passphrase
        for result in results:
            app.tell(str(result))
            for trouble in result.troubles:
                app.warn(trouble)
        if self._settings.auto_sync:
            app.tell(told("sync.by_itself"))

    async def _unlock(self) -> list[Room]:
        def rooms(passphrase: str) -> list[Room]:
            opened = rooms_here(self._settings, passphrase, clock=self._clock)
            self._passphrase = passphrase
            return opened

        if given := self._passphrase:
            self._passphrase = ""
            return rooms(given)
        return await self._app.ask(told("passphrase"), shown("passphrase_about"), rooms, secret=True)

    async def _ask_passphrase(self) -> str:
        return await self._app.ask(told("passphrase"), shown("join_about"), str, secret=True)

    async def _new_class(self) -> Room:
        from tutoros_tui.classroom import manage

        app, settings = self._app, self._settings
        name = await app.ask(shown("way.new"), shown("class_name"), lambda typed: manage.unused_name(settings, typed))
        names = await ask_names(app, name)
        self._passphrase = self._passphrase or await self._new_passphrase()
        room = manage.new_class(settings, name, names, self._passphrase, self._clock)
        with suppress(Left):
            await show_recovery_code(app, room)
        app.tell(f"{told('created', name=name, count=len(names))} {shown('created_next')}")
        return room

    async def _new_passphrase(self) -> str:
        from tutoros_tui.classroom import manage

        title = told("new_passphrase")
        first = await self._app.ask(title, shown("new_passphrase_about"), str, secret=True)

        def same(second: str) -> str:
            if second != first:
                raise TutorError(shown("not_the_same"))
            return second

        return await self._app.ask(title, " ".join([shown("again"), *manage.cautions_on(first)]), same, secret=True)


async def ask_names(app: Talk, title: str) -> list[str]:
    """From a file or a paste. The teacher sees the names that were read before anything is made of them."""
    typed, trouble = "", ""
    while True:
        typed = await app.answer(AskLines(title, shown("names_about"), text(trouble, "bad"), value=typed))
        is_file = "\n" not in typed and ("/" in typed or "\\" in typed or path_typed(typed).suffix.lower() in _LISTS)
        try:
            roster = roster_at(path_typed(typed)) if is_file else read_roster(typed)
        except TutorError as error:
            trouble = str(error)
            continue
        options = [text("▸ " + shown("names_right"), "strong"), text("▸ " + shown("names_wrong"))]
        remarks = text("\n".join(remarks_on(roster)[-_REMARKS_SHOWN:]), "faint")
        heading, trouble = shown("names_read", count=len(roster.names)), ""
        if await app.answer(Pick(heading, [*options, *(text(f"  {name}") for name in roster.names)], remarks)) == 0:
            return roster.names


async def show_recovery_code(app: Talk, room: Room) -> None:
    from tutoros_tui.classroom.access import recovery_code

    code = text(f"   {recovery_code(room)}   ", "focus")
    await app.pick(shown("do.recovery"), [(shown("written_down"), True)], code, shown("recovery_about"))


def path_typed(typed: str) -> Path:
    """A path dragged into a terminal arrives in quotes, or with a backslash before each space."""
    path = Path(typed.strip().strip("\"'").replace("\0", "").replace("\\ ", " "))
    return Path.home().joinpath(*path.parts[1:]) if path.parts[:1] == ("~",) else path
