"""Setting work from the screen, and looking after it once it is set."""

from dataclasses import replace

from tutoros_tui.classroom import assigning, grids
from tutoros_tui.classroom.history import names
from tutoros_tui.classroom.report import ClassReport, Reteach
from tutoros_tui.classroom.room import Room
from tutoros_tui.classroom.wording import told
from tutoros_tui.errors import TutorError
from tutoros_tui.learner.assignment import MOST_QUESTIONS, POLICIES, Assignment
from tutoros_tui.sittings.classwork import title_of
from tutoros_tui.ui.teacher import rows
from tutoros_tui.ui.teacher.asking_app import Left, Talk
from tutoros_tui.ui.teacher.wording import shown
from tutoros_tui.ui.text import text

_QUIZ_LENGTHS, _RIGHT_ANSWERS = (3, 5, 10, 15, 20, MOST_QUESTIONS), (3, 5, 10)


class Setting:
    def __init__(self, app: Talk, room: Room, report: ClassReport) -> None:
        self._app, self._room, self._report = app, room, report

    async def assign(self) -> Assignment:
        """Neither a refusal nor Escape from one setting loses the others."""
        work, trouble = Assignment(tuple(await lessons_from(self._app, self._room, shown("assign.which")))), ""
        while True:
            title = title_of(work, self._room.library.cards)
            what, trouble = await self._app.pick(title, rows.settings_of(work), text(trouble, "bad")), ""
            try:
                if what == "set":
                    return assigning.assign(self._room, work)
                work = await self._changed(work, what)
            except (Left, TutorError) as reason:
                trouble = str(reason)

    def practice(self, topic: Reteach) -> Assignment:
        work = assigning.assign(self._room, topic.practice())
        self._app.tell(told("assign.for", names=names([written.pupil for written in topic.unmended])))
        return work

    async def assignment(self, work: Assignment) -> str:
        """Returns what was chosen."""
        room, report = self._room, self._report
        quiz = ["closes"] * bool(work.questions)
        actions = ["done", "questions", *["release"] * work.is_held, "due", *quiz, "withdraw"]
        options = [(text(f"▸ {shown(f'work.{action}')}"), action) for action in actions]
        results = ((pupil.name, report.result_of(work, pupil)) for pupil in report.pupils)
        options += [(rows.pair(name, result), "done") for name, result in results if result]
        code, terms = text(f"   {' '.join(work.code)}   ", "focus"), text(grids.summary_of(report.marks, work), "faint")
        what = await self._app.pick(report.title_of(work), options, code, assigning.how_to_start(room, work), terms)
        match what:
            case "release":
                assigning.release(room, work.code)
                self._app.done("assign.released" if work.different else "assign.released_and_closed", code=work.code)
            case "due" | "closes":
                work = assigning.change(room, await self._changed(work, what))
                self._app.done("assign.changed", code=work.code, terms=", ".join(grids.terms_of(work)))
            case "withdraw":
                assigning.withdraw(room, work.code)
                self._app.done("assign.withdrawn", code=work.code)
        return what

    async def groups(self) -> None:
        room, title = self._room, shown("do.groups")
        saved = [(rows.pair(name, self._listed(name)), name) for name in assigning.groups(room)]
        name = await self._app.pick(title, [(text(f"▸ {shown('group.new')}"), ""), *saved])
        if name and await self._app.pick(name, [(shown(f"group.{to}"), to) for to in ("again", "forget")]) == "forget":
            assigning.save_group(room, name, [])
            self._app.tell(told("assign.group_gone", name=name))
        else:
            name = name or await self._app.ask(title, shown("group.name"), str)
            assigning.save_group(room, name, await self._ticked(name))
            self._app.tell(shown("group.saved", name=name))

    async def _changed(self, work: Assignment, what: str) -> Assignment:
        app, room, title = self._app, self._room, shown(f"assign.{what}")
        match what:
            case "kind":
                kinds = [(0, 0), *((0, count) for count in _RIGHT_ANSWERS), *((count, 0) for count in _QUIZ_LENGTHS)]
                questions, until = await app.pick(title, [(rows.kind_of(*kind), kind) for kind in kinds])
                if bool(questions) != bool(work.questions):
                    work = replace(work, different=bool(questions), held=bool(questions), closes="")
                return replace(work, questions=questions, until=until)
            case "policy":
                return replace(work, policy=await app.pick(title, [(rows.policy_of(name), name) for name in POLICIES]))
            case "opens" | "due" | "closes":
                about = shown(
                    "assign.closes_about" if what == "closes" else "assign.day_about", today=self._report.date
                )
                return await app.ask(title, about, lambda day: assigning.with_days(room, work, **{what: day}))
            case "who":
                groups = [(f"{name}: {self._listed(name)}", [name]) for name in assigning.groups(room)]
                whom = await app.pick(title, [(shown("assign.everyone"), []), *groups, (shown("assign.some"), None)])
                return assigning.for_pupils(room, work, await self._ticked(title) if whom is None else [], whom or [])
            case "answers":
                return replace(work, held=not work.held)
        return replace(work, different=not work.different)

    async def _ticked(self, title: str) -> list[str]:
        return await self._app.tick(title, [(p.name, p.id) for p in self._report.pupils], shown("tick_about"))

    def _listed(self, group: str) -> str:
        members = {pupil.id for pupil in assigning.groups(self._room)[group]}
        return names([pupil for pupil in self._report.pupils if pupil.id in members])


async def lessons_from(app: Talk, room: Room, title: str) -> list[str]:
    lessons = [(f"{card.title}  ({card.strand_name.lower()})", card.id) for card in room.library.cards.values()]
    return await app.tick(title, lessons, shown("tick_about"))
