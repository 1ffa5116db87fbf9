"""An app that can ask and wait, so that each of the teacher's tasks reads as the conversation that it is."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from textual.content import Content

from tutoros_tui.classroom.wording import Track, told
from tutoros_tui.errors import TutorError
from tutoros_tui.ui.shell import Shell
from tutoros_tui.ui.teacher.dialogs import Ask, Busy, Dialog, Pick
from tutoros_tui.ui.teacher.wording import shown
from tutoros_tui.ui.text import text

T = TypeVar("T")
R = TypeVar("R")
_UPDATES = 50


class Left(Exception):
    """The teacher backed out of a question."""


class Talk(Shell):
    on_leaving: Callable[[], object] | None = None
    """Called once the terminal is back to normal."""

    def launch(self) -> None:
        try:
            super().launch()
        finally:
            if self.on_leaving:
                self.on_leaving()

    async def answer(self, dialog: Dialog[T]) -> T:
        if (answer := await self.push_screen_wait(dialog)) is None:
            raise Left
        return answer

    async def ask(self, title: str, about: str, take: Callable[[str], T], value: str = "", secret: bool = False) -> T:
        """Asks again, with the reason, for as long as `take` refuses the answer."""
        trouble = ""
        while True:
            value = await self.answer(Ask(title, about, text(trouble, "bad"), value=value, secret=secret))
            try:
                return take(value)
            except TutorError as error:
                trouble, value = str(error), "" if secret else value

    async def pick(self, title: str, options: Sequence[tuple[str | Content, T]], *about: str | Content) -> T:
        labels = [text(label) if isinstance(label, str) else label for label, _ in options]
        return options[int(await self.answer(Pick(title, labels, *about)))][1]

    async def tick(self, title: str, options: Sequence[tuple[str, T]], about: str) -> list[T]:
        """Any number of them, in the order that they were ticked."""
        ticked: list[int] = []
        start = 1
        while True:
            boxes = [
                (text("[✓] ", "heading") if place in ticked else text("[ ] ", "faint")) + text(label)
                for place, (label, _) in enumerate(options)
            ]
            done = text("▸ " + shown("ticked", count=len(ticked)), "strong" if ticked else "faint")
            place = int(await self.answer(Pick(title, [done, *boxes], about, start=start))) - 1
            if place >= 0:
                ticked = [other for other in ticked if other != place] + [place] * (place not in ticked)
                # Most often one is all that is wanted. After that, the list stays where it is.
                start = 0 if len(ticked) == 1 else place + 1
            elif ticked:
                return [options[place][1] for place in ticked]

    async def confirm(self, title: str, question: str) -> None:
        if not await self.pick(title, [(shown("no"), False), (shown("yes"), True)], question):
            raise Left

    async def slowly(self, title: str, job: Callable[[Track], R]) -> R:
        """Runs a job off the screen's thread, behind a progress bar."""
        await self.push_screen(busy := Busy(title))

        def track(items: Sequence[T], doing: str, /) -> Iterator[T]:
            for done, item in enumerate(items):
                if done % (len(items) // _UPDATES + 1) == 0 and self.is_running:
                    self.call_from_thread(busy.show, doing, done, len(items))
                yield item

        try:
            return await asyncio.to_thread(job, track)
        finally:
            if busy.is_current:
                await self.pop_screen()

    def done(self, key: str, **facts: object) -> None:
        self.tell(f"{told(key, **facts)} {told('takes_sync')}")

    def tell(self, news: str) -> None:
        self.notify(text(news).plain, timeout=6, markup=False)
