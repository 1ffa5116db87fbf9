"""Bringing in a teacher's own worksheet: the file, a look at each question and its key, and the lesson."""

from contextlib import suppress

from textual.content import Content

from tutoros_tui.classroom.room import Room
from tutoros_tui.classroom.wording import Track
from tutoros_tui.curriculum.sheets.draft import Draft
from tutoros_tui.curriculum.sheets.files import sheet_at, sheet_in
from tutoros_tui.curriculum.sheets.saving import save
from tutoros_tui.curriculum.sheets.sheet import said
from tutoros_tui.errors import TutorError
from tutoros_tui.ui.teacher.asking_app import Left, Talk
from tutoros_tui.ui.teacher.dialogs import AskLines, Pick
from tutoros_tui.ui.teacher.entering import path_typed
from tutoros_tui.ui.text import text

_SUFFIXES = (".docx", ".doc", ".odt", ".rtf", ".pdf", ".txt", ".md", ".png", ".jpg", ".jpeg")


async def import_sheet(app: Talk, room: Room) -> None:
    draft, name = await _read(app)
    for place in range(len(draft.questions)):
        if draft.needs_the_teacher(place):
            await _change(app, draft, place)
    await _check(app, draft)
    path = save(draft, name, room.settings.lesson_folders[-1], room.library)
    saved = said("report.saved", count=len(draft.forms), id=path.stem)
    app.tell(" ".join([saved, *draft.shortfalls(), said("screen.assign")]))


async def _read(app: Talk) -> tuple[Draft, str]:
    def read(track: Track) -> tuple[Draft, str]:
        path = path_typed(typed)
        is_file = "\n" not in typed and path.suffix.lower() in _SUFFIXES
        sheet = sheet_at(path) if is_file else sheet_in(typed.encode(errors="replace"))
        draft = Draft(sheet, lambda questions: track(questions, said("command.reading")))
        return draft, path.stem if is_file else draft.title

    title, typed, trouble = said("screen.title"), "", ""
    while True:
        typed = await app.answer(AskLines(title, said("screen.about"), text(trouble, "bad"), value=typed))
        try:
            return await app.slowly(title, read)
        except TutorError as error:
            trouble = str(error)


async def _check(app: Talk, draft: Draft) -> None:
    """Returns when the teacher chooses to save."""
    chosen = 0
    while True:
        rows = [_row(draft, place) for place in range(len(draft.questions))]
        done = text(f"▸ {said('screen.save', count=len(draft.forms))}", "strong")
        remarks = [text(f" {remark}", "faint") for remark in draft.remarks()]
        questions = Pick(draft.title, [done, *rows, *remarks], said("screen.check"), start=chosen)
        try:
            chosen = int(await app.answer(questions))
        except Left:
            if await app.pick(said("screen.leave"), [(said("screen.stay"), False), (said("screen.go"), True)]):
                raise
            continue
        if chosen in range(1, len(rows) + 1):
            await _change(app, draft, chosen - 1)
        elif not chosen and draft.forms:
            return
        elif not chosen:
            app.warn(said("report.nothing"))


async def _change(app: Talk, draft: Draft, place: int) -> None:
    """Goes on for as long as each change leaves something to ask."""
    with suppress(Left):
        while True:
            title = f"{draft.labels[place]}  {draft.asked(place)}"
            options = [*((each.label, each) for each in draft.changes(place)), (said("change.keep"), None)]
            if not (change := await app.pick(title, options, draft.query(place))):
                return
            if change.asks:
                await app.ask(title, change.asks, change.make, change.offered)
            else:
                change.make("")
            if not draft.needs_the_teacher(place):
                return


def _row(draft: Draft, place: int) -> Content:
    label = draft.labels[place].ljust(max(map(len, draft.labels)) + 2)
    sign, style = ("?", "bad") if draft.needs_the_teacher(place) else ("→", "faint")
    key = text(f" {' ' * len(label)}{sign} {draft.key(place)}", style)
    return Content("\n").join([text(label, "heading") + text(draft.asked(place)), key])
