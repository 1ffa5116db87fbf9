"""One card for what is next, a box for your own problem or a search, and the map of lessons."""

import asyncio
from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from threading import Event
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Input, OptionList, Static
from textual.widgets.option_list import Option

from tutoros_tui.errors import TutorError
from tutoros_tui.llm.photo_names import photo_named
from tutoros_tui.sittings.home.model import Home, Week
from tutoros_tui.sittings.wording import command_for, said
from tutoros_tui.ui.screens.page import Page
from tutoros_tui.ui.text import text
from tutoros_tui.ui.widgets.keys import Keys
from tutoros_tui.ui.widgets.lesson_rows import by_strand, lesson_line, title_width
from tutoros_tui.ui.widgets.picker import Picker
from tutoros_tui.ui.widgets.steering import SteeringInput


class Invitation(Vertical):
    """A card with one thing to do. Clicking it does that."""

    def __init__(self, command: str, heading: str, title: str, detail: str, action: Content) -> None:
        body = [Static(text(title, "strong"), classes="one-line")] if title else []
        body += [Static(text(detail), classes="detail"), Static(action, classes="action")]
        super().__init__(*body, id=command, classes="card")
        self.border_title = text(heading)

    async def on_click(self, event: events.Click) -> None:
        await self.app.run_action(f"go('{self.id}')")


def _week(week: Week) -> Content:
    done = min(week.done, week.goal)
    return text("●" * done, "good") + text("○" * (week.goal - done) + f" {week.label}", "faint")


class HomeScreen(Page):
    AUTO_FOCUS = "SteeringInput"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f2", "app.go('map')", "map"),
        Binding("f3", "app.go('progress')", "progress"),
        Binding("f5", "app.go('quiz')", "quiz"),
        Binding("f6", "app.go('review')", "review"),
        Binding("f7", "app.go('placement')", show=False),
        Binding("f8", "app.go('settings')", "settings"),
        Binding("f9", "app.go('language')", show=False),
        Binding("f4", "app.go('learner')", "learner"),
        Binding("ctrl+c", "app.quit", "quit", priority=True),
        Binding("escape", "clear", show=False),
        Binding("pageup", "page(-1)", show=False),
        Binding("pagedown", "page(1)", show=False),
    ]

    def __init__(self, home: Home) -> None:
        super().__init__()
        self._home, self._set_rows = home, home.set_rows()
        self._line = partial(lesson_line, width=title_width([*self._set_rows, *home.rows()]))

    def compose(self) -> ComposeResult:
        home = self._home
        self._lessons = Picker(id="lessons", classes="card picker")
        self._lessons.border_title = text(said("home.lessons"))
        self._lessons.border_subtitle = text(home.mastered_count())
        self._listed, self._unlisted = "", self._everything()
        self._lessons.add_options(islice(self._unlisted, self.app.size.height))
        with Vertical(classes="sheet"):
            with Horizontal(id="masthead"):
                yield Static(text("TutorOS  ", "heading") + text(said("home.tagline"), "faint"))
                yield Static(text(self.tutoros.learner.called if self.tutoros.learner else ""), id="who")
            with Horizontal(id="invitations"):
                next_up = home.next_up
                action = text(f" Enter ▸ {next_up.offer.label} ", "focus")
                card = Invitation("next", said("home.next_up"), next_up.title, next_up.reason, action)
                card.border_subtitle = _week(home.week) if home.week else None
                yield card
                if home.offers_placement:
                    action = text(f"F7 ▸ {said('do.placement')}", "accent")
                    yield Invitation("placement", said("home.placement_ask"), "", said("home.placement_detail"), action)
            self._own = Vertical(id="own", classes="card")
            with self._own:
                self._own.border_title = text(said("class.own" if self.tutoros.school.register else "home.own"))
                yield SteeringInput(said("home.own_placeholder"), self._lessons, optional=True)
            yield self._lessons
        yield Keys()

    def on_mount(self) -> None:
        self._lessons.highlighted = None
        self.watch(self._lessons, "highlighted", self._point)
        self.tell(*self._home.notices())
        if self.tutoros.engine.done:
            self.call_after_refresh(self.catch_up)

    def catch_up(self) -> None:
        """The first frame holds only the lessons that it shows. The rest follow once the engine has loaded."""
        from tutoros_tui.sittings.home.preferences import languages_on_offer

        self._lessons.add_options(self._unlisted)
        if names := languages_on_offer(self.tutoros.school):
            self._own.border_subtitle = text(f"F9 ▸ {' · '.join(names)}", "accent")

    def hear_from_class(self) -> None:
        now = Home(self.tutoros.school).set_rows()
        if now != self._set_rows and not self.query_one(Input).value:
            self.tutoros.go_home()

    def on_input_changed(self, event: Input.Changed) -> None:
        self._list(event.value)
        self._point()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self._list(event.value)
        picked = self._lessons.highlighted_option
        if command := command_for(event.value):
            event.input.clear()
            self.tutoros.go(command)
        elif picked and picked.id:
            self.tutoros.go(self._home.door(picked.id))
        elif photo := photo_named(event.value):
            self.run_worker(self._read(photo), exclusive=True)
        elif event.value.strip():
            self.tutoros.engine.wait()
            try:
                self.tutoros.go(self._home.own_problem(event.value, self.tutoros.seed))
            except TutorError as error:
                self.tutoros.refuse(error)
        else:
            self.tutoros.go(self._home.next_up.offer.leads_to)

    async def _read(self, photo: Path) -> None:
        """What was read goes into the box, where Enter confirms it. Esc, or leaving the page, ends the wait."""
        self.tutoros.engine.wait()
        from tutoros_tui.llm import wording
        from tutoros_tui.llm.caller import Caller
        from tutoros_tui.llm.photo import question_on

        stop = Event()
        try:
            caller = Caller(self.tutoros.settings)
            self.tell(wording.said("photo.sending", host=caller.address.host))
            question = await asyncio.to_thread(question_on, photo, caller, stop)
            self.query_one(SteeringInput).offer(question)
            # The box may be too short to show it all.
            told = [question, wording.said("photo.confirm")]
        except TutorError as error:
            told = [str(error)]
        finally:
            stop.set()
        self.clear_notices()
        self.tell(*told)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.tutoros.go(self._home.door(event.option.id or ""))

    def action_clear(self) -> None:
        self.workers.cancel_node(self)
        self.clear_notices()
        self.query_one(Input).clear()
        self._lessons.highlighted = None

    def action_page(self, pages: int) -> None:
        for _ in range(self._lessons.size.height - 2):
            self.query_one(SteeringInput).action_recall(pages)

    def _everything(self) -> Iterator[Option]:
        return by_strand([*self._home.set_rows(), *self._home.rows()], self._line)

    def _list(self, query: str) -> None:
        if query == self._listed:
            return
        self._listed, self._unlisted, rows = query, iter(()), self._home.rows(query)
        if not query.strip():
            self._lessons.set_options(self._everything())
        elif rows and not command_for(query):
            self._lessons.set_options(Option(self._line(row), row.lesson) for row in rows)
            self._lessons.highlighted = 0
        else:
            self.tutoros.engine.expect_a_question()
            note = query.strip() if command_for(query) else self._home.outlook(query)
            line = text(f" Enter ▸ {note}", "accent") if note else text(" " + said("home.nothing_found"), "faint")
            self._lessons.set_options([Option(line, disabled=True)])

    def _point(self) -> None:
        """Only one thing at a time says that Enter will choose it."""
        elsewhere = self._lessons.highlighted is not None or bool(self._listed and self._listed.strip())
        self.set_class(elsewhere, "-elsewhere")
