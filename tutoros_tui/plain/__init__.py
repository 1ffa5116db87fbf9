"""The same tutor, line by line: for screen readers, pipes and dumb terminals."""

import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from importlib import import_module
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from tutoros_tui.errors import TutorError
from tutoros_tui.llm.photo_names import photo_named
from tutoros_tui.locales import switch_to
from tutoros_tui.plain.lesson import PlainLesson
from tutoros_tui.plain.signing_in import check_pin, who_is_learning
from tutoros_tui.sittings.home import course, preferences, quiz
from tutoros_tui.sittings.home.after import after
from tutoros_tui.sittings.home.model import Home, Row
from tutoros_tui.sittings.home.offers import Place, Preference, Sheet, chosen, home_offer
from tutoros_tui.sittings.home.report import Report
from tutoros_tui.sittings.school import Opening, School
from tutoros_tui.sittings.telling_the_teacher import answer_to_offer, can_tell, tell_teacher
from tutoros_tui.sittings.wording import Concern, command_for, said
from tutoros_tui.storage.people import People
from tutoros_tui.tutor import Tutor

if TYPE_CHECKING:
    from tutoros_tui.plain.syncing import Syncing

_SHORT_LIST = 12


class Plain(PlainLesson):
    """The home screen and the pages off it. Each shows itself, reads a line and says where to go next."""

    def __init__(self, school: School, seed: int = 0, syncing: "Syncing | None" = None) -> None:
        super().__init__(school.personalised(), syncing)
        self._seed = seed

    def run(self, opening: Opening | None) -> None:
        """One sitting, or with none the home screen until the learner leaves."""
        if sys.stdin.isatty():
            # Gives `input` the arrow keys. Windows has no such module, and its console does this by itself.
            with suppress(ImportError):
                import_module("readline")
        try:
            self._sit(opening) if opening else self.home()
        except Concern as concern:
            self._reply_to(concern)

    def home(self) -> None:
        place: Place = "home"
        while place != "quit":
            home = Home(self._school)
            try:
                place = self._visit(place, home)
            except TutorError as error:
                self._reply_to(error) if isinstance(error, Concern) else self._write(str(error))
                place = "prompt"

    def _reply_to(self, concern: Concern) -> None:
        self._write(str(concern))
        if can_tell(self._school):
            self._write(said("tell.offer"))
            self._write(answer_to_offer(self._school, self._read() or "") or said("tell.declined"))

    def _tell(self, home: Home) -> Place:
        self._write(tell_teacher(self._school))
        return "prompt"

    def _visit(self, place: Place, home: Home) -> Place:
        if isinstance(place, Sheet):
            return self._choose(place)
        if isinstance(place, Preference):
            return preferences.keep(self._school, place)
        if not isinstance(place, str):
            return self._sit(place)
        pages: dict[str, Callable[[Home], Place]] = {
            "home": self._front,
            "help": self._front,
            "prompt": self._prompt,
            "lessons": lambda home: self._list(home, home.rows()),
            "next": lambda home: home.next_up.offer.leads_to,
            "review": lambda home: School.review,
            "map": self._map,
            "quiz": self._quiz,
            "progress": self._progress,
            "learner": self._learner,
            "tell": self._tell,
        }
        return pages[place](home) if place in pages else preferences.SHEETS[place](self._school)

    def _front(self, home: Home) -> Place:
        next_up = home.next_up
        self._write(*home.notices(), *(self._rows(home, home.rows()) if len(home.map.cards) <= _SHORT_LIST else ()))
        self._write(*(said("class.plain_set", title=row.title, code=row.note) for row in home.set_rows()))
        self._write(*([week.label + "."] if (week := home.week) and week.done else ()))
        self._write(f"{said('home.next_up')}: {next_up.title}. {next_up.reason}", said("home.plain"))
        if names := preferences.languages_on_offer(self._school):
            self._write(said("home.plain_languages", names=", ".join(names)))
        return "prompt"

    def _prompt(self, home: Home) -> Place:
        if (typed := self._read()) is None:
            return "quit"
        # A sync may have brought work while the line was awaited.
        home = Home(self._school) if self._syncing else home
        if command := command_for(typed) if typed.strip() else "next":
            return command
        if photo := photo_named(typed):
            return self._from_a_photo(home, photo)
        if len(rows := self._named(home, typed)) == 1:
            return home.door(rows[0].lesson)
        return self._list(home, rows) if rows else home.own_problem(typed, self._seed)

    def _from_a_photo(self, home: Home, photo: Path) -> Place:
        from tutoros_tui.llm import wording
        from tutoros_tui.llm.caller import Caller
        from tutoros_tui.llm.photo import question_on

        caller = Caller(self._school.settings)
        self._write(wording.said("photo.sending", host=caller.address.host))
        self._write(question := question_on(photo, caller), wording.said("photo.confirm_plainly"))
        if (typed := self._read()) is None:
            return "quit"
        return command_for(typed) or home.own_problem(typed.strip() or question, self._seed)

    def _list(self, home: Home, rows: list[Row]) -> Place:
        self._write(*self._rows(home, rows), said("home.plain_found"))
        return "prompt"

    def _sit(self, opening: Opening) -> Place:
        self._school.last_ended = None
        if not self.teach(Tutor(self._school, opening(self._school, self._seed))):
            return "quit"
        offers = after(self._school).offers
        return Sheet("", (), offers) if len(offers) > 1 else "home"

    def _choose(self, sheet: Sheet) -> Place:
        offers = (f"{number}. {offer.label}" for number, offer in enumerate(sheet.offers, 1))
        self._write(*filter(None, (sheet.title, *sheet.sentences)), *offers, said("home.choose") + ".")
        while (typed := self._read()) is not None:
            self._school.heed(typed)
            if place := chosen(sheet.offers, typed):
                return place
            self._write(self._words["not_a_choice"].format(count=len(sheet.offers)))
        return "quit"

    def _quiz(self, home: Home) -> Place:
        lessons = quiz.suggested(home)
        self._write(said("quiz.about"), said("quiz.plain_lessons", lessons=home.titles(lessons)))
        if (typed := self._read()) is None or command_for(typed):
            return command_for(typed or "quit") or "quit"
        self._school.heed(typed)
        if typed.strip().lower() == said("quiz.typed.all"):
            lessons = list(home.map.cards)
        elif typed.strip():
            lessons = [lesson for part in typed.split(",") if part.strip() for lesson in self._for_quiz(home, part)]
        return Sheet(said("quiz.title"), (home.titles(lessons),), (*quiz.lengths(lessons), home_offer()))

    def _for_quiz(self, home: Home, typed: str) -> list[str]:
        parts = typed.split() if typed.replace(" ", "").isdecimal() else [typed]
        if not (rows := [row for part in parts for row in self._named(home, part)]):
            raise TutorError(said("quiz.no_match", text=typed.strip()[:40]))
        return [row.lesson for row in rows]

    def _map(self, home: Home) -> Place:
        self._write(*course.in_words(home))
        return "prompt"

    def _progress(self, home: Home) -> Place:
        self._write(*Report(self._school).overview(), "")
        return "home"

    def _learner(self, home: Home) -> Place:
        settings = self._school.machine_settings
        self._write(who_is_learning(people := People(settings.data_dir)))
        if (name := self._read()) is None:
            return "quit"
        if name.strip() and not command_for(name):
            check_pin(settings.data_dir, people.named(name))
            switch_to(settings.language)
            self._school = School.for_learner(settings, name).personalised()
        return command_for(name) or "home"

    def _named(self, home: Home, typed: str) -> list[Row]:
        """By number, by exact title or id, or by search."""
        word = typed.strip(" .").casefold()
        exact = [row for n, row in enumerate(home.rows(), 1) if word in (str(n), row.lesson, row.title.casefold())]
        return exact or home.rows(typed)

    def _rows(self, home: Home, rows: list[Row]) -> Iterator[str]:
        numbers = {lesson: number for number, lesson in enumerate(home.map.cards, 1)}
        for strand, members in groupby(sorted(rows, key=lambda row: numbers[row.lesson]), lambda row: row.strand):
            yield strand
            for row in members:
                state = ", ".join(filter(None, (row.label, row.note)))
                yield f"{numbers[row.lesson]}. {row.title}" + (f" ({state})" if state else "")
