"""What a teacher does in a class, each as a short conversation."""

from collections.abc import Callable
from pathlib import Path

from tutoros_tui.classroom import access, assigning, export, manage, marks_export, pages, wishes
from tutoros_tui.classroom.history import Piece, Written
from tutoros_tui.classroom.report import ClassReport, Reteach
from tutoros_tui.classroom.room import Room
from tutoros_tui.classroom.wishes import Wish
from tutoros_tui.classroom.wording import told
from tutoros_tui.errors import TutorError
from tutoros_tui.learner.assignment import Assignment
from tutoros_tui.storage.register import Pupil
from tutoros_tui.ui.teacher import rows
from tutoros_tui.ui.teacher.asking_app import Talk
from tutoros_tui.ui.teacher.entering import ask_names, path_typed, show_recovery_code
from tutoros_tui.ui.teacher.setting import lessons_from
from tutoros_tui.ui.teacher.wording import shown
from tutoros_tui.ui.text import text


class Tasks:
    def __init__(self, app: Talk, room: Room, report: ClassReport) -> None:
        self._app, self._room, self._report = app, room, report
        self._names = {history.id: history.name for history in report.pupils}

    async def wish(self, wish: Wish) -> None:
        name = self._names[wish.pupil]
        options = [(shown("rule.back"), False), (shown("talked"), True)]
        if await self._app.pick(told("talk.asked", name=name, day=wish.day), options, told("talk.about")):
            wishes.mark_talked(self._room, wish)
            self._app.done("talk.done", name=name)

    async def slips(self) -> None:
        page = access.slips(self._room, self._room.pupils)
        await self._save(shown("do.slips"), page, "slips.html", told("slips.after"))

    async def recovery(self) -> None:
        await show_recovery_code(self._app, self._room)

    async def unlock(self, *pupils: Pupil) -> None:
        everything = await self._app.pick(shown("do.unlock"), [(shown("all_lessons"), True), (shown("some"), False)])
        lessons = list(self._room.library.cards) if everything else await self._lessons(shown("do.unlock"))
        assigning.lift_locks(self._room, lessons, pupils)
        self._app.done("lifted")

    async def add(self) -> None:
        names = await ask_names(self._app, shown("do.add"))
        added = manage.add_pupils(self._room, names if len(names) == 1 else manage.newcomers(self._room, names))
        self._app.done("added", count=len(added))
        for caution in manage.lookalikes(self._room, added):
            self._app.warn(caution)

    async def pins(self) -> None:
        on = await self._app.pick(shown("do.pins"), [(shown("pins_on"), True), (shown("pins_off"), False)])
        access.reset_pins(self._room, self._room.pupils, on)
        self._app.tell(f"{shown('pins_given' if on else 'pins_gone')} {told('takes_sync')}")

    async def export(self, work: Assignment | None = None) -> None:
        report = self._report
        makers: dict[str, Callable[[], str]] = {
            "report.html": lambda: export.as_html(report),
            "report.csv": lambda: export.as_csv(report),
            "marks.html": lambda: marks_export.as_html(report.marks),
            "marks.csv": lambda: marks_export.as_sheet([report.marks]),
            "standards.csv": lambda: marks_export.as_sheet([report.marks], standards=True),
            "calendar.ics": lambda: marks_export.as_calendar([report.marks]),
        }
        if work:
            makers = {
                "questions.html": lambda: marks_export.as_html(report.marks, work),
                "questions.csv": lambda: marks_export.as_sheet([report.marks], work),
            }
        name = await self._app.pick(shown("export"), [(shown(f"exports.{name}"), name) for name in makers])
        await self._save(shown("export"), makers[name](), name.replace(".", f"-{report.date}."), shown("export_about"))

    async def worksheet(self) -> None:
        from tutoros_tui.classroom.worksheet import as_html, make_sheets

        title, library, seed = shown("do.worksheet"), self._room.library, int(self._room.clock().timestamp()) % 10_000
        lessons = [library.lesson(name) for name in await self._lessons(title)]
        page = await self._app.slowly(title, lambda track: as_html(make_sheets(lessons, None, seed, track=track)))
        await self._save(title, page, f"{lessons[0].id}-{seed}.html", shown("worksheet_about"))

    async def topic(self, topic: Reteach) -> None:
        options = [(rows.quoted(written), written) for written in topic.lines]
        await self.rule(await self._app.pick(topic.name, options, topic.idea, text(topic.counts, "faint")))

    async def rule(self, written: Written) -> None:
        options = [(shown("rule.back"), None), (shown("rule.right"), True), (shown("rule.wrong"), False)]
        title = f"{written.pupil.name}, {self._report.title(written.piece.record.lesson)}"
        right = await self._app.pick(title, options, rows.working(written.piece, written.index))
        if right is not None:
            manage.rule(self._room, written.pupil.id, written.piece.record, written.index, right)
            self._app.done("ruled_right" if right else "ruled_wrong", line=export.quoted(written))

    async def move(self, identity: str, piece: Piece) -> None:
        pupil, finished = self._room.register.pupils[identity], self._room.progress(identity).attempts()
        problems = [record for record in finished if manage.sat_together(record, piece.record)]
        if not problems:
            raise TutorError(shown("still_unfinished"))
        to = await self._another(pupil, shown("move_to", count=len(problems)))
        count = manage.move(self._room, pupil, problems, to)
        self._app.done("moved", count=count, name=self._names[pupil.id], to=self._names[to.id])

    async def pupil(self, identity: str) -> None:
        room, pupil, name = self._room, self._room.register.pupils[identity], self._names[identity]
        choices = ("rename", "new_pin", *["no_pin"] * bool(pupil.pin), "unlock", "merge", "remove")
        match await self._app.pick(name, [(shown(f"pupil.{choice}"), choice) for choice in choices]):
            case "rename":
                await self._app.ask(name, shown("new_name"), lambda typed: manage.rename(room, pupil, typed), name)
            case "new_pin" | "no_pin" as choice:
                access.reset_pins(room, [pupil], on=choice == "new_pin")
                pin = access.pin_of(room, room.register.pupils[identity]) or told("no_pin")
                self._app.tell(f"{name}: {pin}. {told('takes_sync')}")
            case "unlock":
                await self.unlock(pupil)
            case "merge":
                others = [
                    (self._names.get(who, label), who) for label, who in manage.mergeable(room) if who != identity
                ]
                label, who = await self._app.pick(shown("merge_who", name=name), [(it[0], it) for it in others])
                await self._app.confirm(name, told("merge_first", name=label, into=name))
                manage.merge(room, who, pupil)
                self._app.done("merged", name=label, into=name)
            case "remove":
                await self._app.confirm(name, told("remove_first", name=name))
                manage.remove(room, pupil)
                self._app.done("removed", name=name)

    async def _lessons(self, title: str) -> list[str]:
        return await lessons_from(self._app, self._room, title)

    async def _another(self, pupil: Pupil, title: str) -> Pupil:
        others = [(name, self._room.register.pupils[who]) for who, name in self._names.items() if who != pupil.id]
        return await self._app.pick(title, others)

    async def _save(self, title: str, content: str, name: str, about: str) -> None:
        written = await self._app.ask(
            title, about, lambda to: pages.write(path_typed(to), content), str(Path.cwd() / name)
        )
        self._app.tell(written)
