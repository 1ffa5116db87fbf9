"""A learner's own record: on the progress screen, in plain lines, as JSON and as worked notes."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict, replace
from functools import cache, cached_property, partial
from itertools import groupby
from typing import Any

from tutoros_tui.kernel.state import Attempt, Line
from tutoros_tui.kernel.view import seen
from tutoros_tui.learner import history
from tutoros_tui.learner.map import STRUGGLING
from tutoros_tui.learner.records import OWN_PROBLEMS, Record
from tutoros_tui.regional import to_local
from tutoros_tui.sittings.classwork import is_secret
from tutoros_tui.sittings.home.model import Home, Row
from tutoros_tui.sittings.school import School
from tutoros_tui.sittings.wording import listed, said
from tutoros_tui.storage.codec import to_json
from tutoros_tui.storage.sittings import Sitting
from tutoros_tui.words import printable

_MOST_TO_WATCH, _HELP_WINDOW, _QUIZZES_SHOWN, _LESSONS_NAMED = 4, 8, 3, 3
_READ_AT_A_GLANCE, _LATEST = 1000, 100

_JSON_FORMAT = 1
"""Of what `progress --json` prints, which other programs read. The stored format has its own number."""


class Report:
    """`lesson` narrows it to one lesson. With `brief`, a long history is cut to its latest problems."""

    def __init__(self, school: School, lesson: str | None = None, brief: bool = False) -> None:
        assert school.progress
        self._progress, self._home, self._lesson = school.progress, Home(school), lesson
        self._preferences = school.preferences
        self._is_secret = cache(partial(is_secret, school))
        self._is_cut = brief and not lesson and self.is_long

    @property
    def is_long(self) -> bool:
        """Whether reading the records will take long enough to be noticed."""
        return sum(standing.attempts for standing in self._home.map.standings.values()) > _READ_AT_A_GLANCE

    @cached_property
    def records(self) -> list[Record]:
        """The learner's records, leaving out a set quiz until its marks are released."""
        records = self._progress.attempts(self._progress.latest(_LATEST) if self._is_cut else None)
        return [r for r in records if self._lesson in (None, r.lesson) and not self._is_secret(r.task)]

    @cached_property
    def _unfinished(self) -> list[Sitting]:
        return [sitting for sitting in self._progress.sittings.all() if not self._is_secret(sitting.task)]

    @cached_property
    def _attempts(self) -> list[Attempt]:
        return [record.attempt for record in self.records if record.attempt]

    @cached_property
    def rows(self) -> list[Row]:
        rows = []
        for row in self._home.rows():
            standing = self._home.map[row.lesson]
            if self._lesson in (None, row.lesson) and (standing.attempts or row.state not in ("not_started", "locked")):
                quizzed = said("progress.only_quizzed", alone=standing.alone, attempts=standing.attempts)
                rows.append(replace(row, note=quizzed) if row.state == "not_started" else row)
        return sorted(rows + self._other_work(), key=lambda row: row.state == "placed" and not row.note)

    def _other_work(self) -> list[Row]:
        """Own problems and lessons that have gone, so that the rows add up to the totals."""
        done = [(r.lesson, r.attempt.alone) for r in self.records if r.attempt and r.lesson not in self._home.map.cards]
        tried, alone = Counter(lesson for lesson, _ in done), Counter(lesson for lesson, was in done if was)
        return [
            Row(name, self._title(name), "", "not_started", said("state.counts", alone=alone[name], attempts=count))
            for name, count in tried.items()
        ]

    @cached_property
    def _held(self) -> set[str]:
        lessons = self._home.map
        return {name for name in lessons.cards if lessons[name].memory and self._lesson in (None, name)}

    @cached_property
    def quizzes(self) -> list[history.Quiz]:
        """The latest that are over. One that is under way gives no marks yet."""
        in_part = {sitting.id for sitting in self._unfinished}
        # Where the history is cut, a quiz may have lost its first questions.
        in_part |= {record.sitting for record in self.records[:1] if self._is_cut}
        over = [record for record in self.records if record.sitting not in in_part]
        return history.quizzes(over, self._home.map.today)[:_QUIZZES_SHOWN]

    def quiz_line(self, quiz: history.Quiz) -> str:
        score = said("progress.quiz", right=quiz.right, count=quiz.count, when=when(quiz))
        missed = [self._title(lesson) for lesson, _ in Counter(quiz.missed).most_common()]
        more = [said("progress.more", count=len(missed) - _LESSONS_NAMED)] * (len(missed) > _LESSONS_NAMED)
        return f"{score} {said('progress.missed', lessons=listed(missed[:_LESSONS_NAMED] + more))}" if missed else score

    @cached_property
    def growth(self) -> list[history.Point]:
        return history.growth(self.records, self._held, self._home.map.today)

    def totals(self) -> list[str]:
        held = [self._home.map[name] for name in self._held]
        return [
            said("progress.totals", alone=sum(attempt.alone for attempt in self._attempts), count=len(self._attempts)),
            said("progress.skills", mastered=len(held), retained=sum(standing.retained for standing in held)),
        ]

    def to_watch(self) -> list[str]:
        """Possible problems. What was seen is stated as fact, and its cause is only suggested."""
        return list(self._patterns())[:_MOST_TO_WATCH] or [said("progress.nothing_to_watch")]

    def overview(self) -> Iterator[str]:
        yield f"{said('progress.title')}: {self._progress.learner.called}"
        if self._is_cut:
            yield said("progress.only_latest", count=len(self.records))
        yield from self.totals() if self.records or self._is_cut else [said("progress.empty")]
        if not self.records and not self.rows:
            return
        for _, same in groupby([] if self._is_cut else self.growth, lambda point: (point.alone, point.mastered)):
            if (point := next(same)).alone:
                yield said("progress.growth_said", when=when(point), alone=point.alone, mastered=point.mastered)
        if self.quizzes:
            yield from ("", said("progress.quizzes"), *(f"  {self.quiz_line(quiz)}" for quiz in self.quizzes))
        yield from ("", said("progress.watch"), *(f"  {maybe}" for maybe in self.to_watch()))
        yield from ("", said("progress.lessons"))
        yield from (f"  {row.title}: " + ", ".join(filter(None, (row.label, row.note))) for row in self.rows)

    def everything(self) -> Iterator[str]:
        yield from self.overview()
        yield from ("", said("progress.work"))
        for record, attempt in zip(self.records, self._attempts, strict=True):
            yield f"  {self._title(record.lesson)}, {_caption(record, attempt)}"
            yield from (f"    {line}" for line in _working(attempt.problem, attempt.lines))
        for sitting in self._unfinished:
            if (work := sitting.state.work) and self._lesson in (None, sitting.state.lesson):
                yield from ("", f"{said('progress.unfinished')}: {sitting.state.title}")
                yield from (f"    {line}" for line in _working(work.problem.text, work.lines))
                yield from (f"    {'<' if m.from_tutor else '>'} {m.text}" for m in sitting.as_stored.state.chat)
        yield from ("", said("progress.stored_in", path=self._progress.learner.folder))

    def as_json(self) -> dict[str, Any]:
        learner, standings, ids = self._progress.learner, self._home.map.standings, {r.id for r in self.records}
        return {
            "format": _JSON_FORMAT,
            "learner": {"id": learner.id, "name": learner.name},
            "preferences": asdict(self._preferences),
            "lessons": [
                {"id": name, "title": self._title(name), "mastery": standing.mastery, **asdict(standing)}
                for name, standing in sorted(standings.items())
                if not name.startswith("_") and self._lesson in (None, name)
            ],
            "records": [
                to_json(r)
                for r in self._progress.records()
                if r.id in ids or (not r.attempt and self._lesson in (None, r.lesson))
            ],
            "unfinished": [to_json(s) for s in self._unfinished if self._lesson in (None, s.state.lesson)],
        }

    def as_notes(self) -> Iterator[str]:
        """Markdown. Working goes in indented blocks, where no sign in it can turn into formatting."""
        yield "# " + _escaped(said("progress.notes_title", name=self._progress.learner.called))
        for lesson in dict.fromkeys(record.lesson for record in self.records):
            yield from ("", f"## {_escaped(self._title(lesson))}")
            for record in self.records:
                if record.lesson == lesson and (attempt := record.attempt):
                    yield from ("", _escaped(_caption(record, attempt)), "")
                    working = _working(attempt.problem, (*attempt.lines, *attempt.method))
                    yield from (f"    {printable(line).replace(chr(10), ' ')}" for line in working)

    def _patterns(self) -> Iterator[str]:
        lately, lessons = self._attempts[-history.LATELY :], self._home.map
        for quiz in self.quizzes[:1]:
            if quiz.went_badly and not self._held.issuperset(quiz.missed):
                worst = next(name for name, _ in Counter(quiz.missed).most_common() if name not in self._held)
                yield said("watch.quiz", right=quiz.right, count=quiz.count, lesson=self._title(worst))
        for count, line in history.repeated_mistakes(lately):
            note = line.note and f" ({line.note})"
            yield to_local(said("watch.mistake", count=count, line=line.text.strip(), note=note))
        for row in (row for row in self.rows if row.lesson in lessons.cards):
            if lessons[row.lesson].without_success >= STRUGGLING or lessons[row.lesson].recheck:
                yield said("watch.recheck" if lessons[row.lesson].recheck else "watch.stuck", lesson=row.title)
        if (guessed := sum(attempt.guessed for attempt in lately)) > 1:
            yield said("watch.guessed", count=guessed)
        last = lately[-_HELP_WINDOW:]
        if (helped := sum(bool(attempt.help_level) for attempt in last)) >= _HELP_WINDOW - 2:
            yield said("watch.help", count=helped, total=len(last))

    def _title(self, lesson: str) -> str:
        return said("progress.own") if lesson == OWN_PROBLEMS else self._home.titles([lesson]) or lesson


def when(point: history.Point | history.Quiz) -> str:
    return said("progress.growth_from", count=point.days_ago) if point.days_ago else said("progress.growth_to")


def _caption(record: Record, attempt: Attempt) -> str:
    shown = seen(attempt)
    return f"{record.at:%Y-%m-%d}: {shown.result}; {shown.help}"


def _working(problem: str, lines: tuple[Line, ...]) -> Iterator[str]:
    yield to_local(problem)
    for line in lines:
        remarks = ("" if line.right else said("progress.wrong"), line.note, said("progress.by_tutor") * line.by_tutor)
        yield to_local(line.text.strip() + (f"    [{'; '.join(filter(None, remarks))}]" if any(remarks) else ""))


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>#!|~&]", r"\\\g<0>", " ".join(printable(text).split()))
