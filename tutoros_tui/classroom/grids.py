"""The markbook's tables, which the screen, the terminal and the printed page each draw in their own way."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date
from statistics import fmean

from tutoros_tui.classroom.history import History, names
from tutoros_tui.classroom.markbook import Hard, Markbook, average
from tutoros_tui.classroom.results import Question, Result, Status, verdict_on
from tutoros_tui.classroom.wording import told
from tutoros_tui.learner.assignment import Assignment
from tutoros_tui.regional import in_local_notation

LOW, HIGH = 0.4, 0.7
"""Shares of the marks: under the first a pupil needs the teacher, and from the second they are doing well."""


@dataclass(frozen=True)
class Cell:
    text: str = ""
    shade: str = ""
    """high, middle, low, missing, or empty for none."""
    about: str = ""


@dataclass(frozen=True)
class Column:
    heading: str
    about: str = ""
    work: Assignment | None = None
    short: str = ""
    """What tells it apart, for a narrow column."""


@dataclass(frozen=True)
class Grid:
    title: str
    columns: list[Column]
    rows: list[tuple[History, list[Cell]]]
    totals: list[Cell]
    """The class's row."""
    key: str


def by_assignment(book: Markbook) -> Grid:
    """The newest first, after each pupil's average and time."""
    works = book.assignments[::-1]
    columns = [Column(told(f"marks.{name}"), told(f"marks.{name}_about")) for name in ("average", "minutes")]
    columns += [
        Column(work.code, f"{book.title(work)}: {summary_of(book, work)}", work, _short(book, work)) for work in works
    ]
    rows, theirs = [], {pupil.id: book.results_of(pupil) for pupil in book.pupils}
    for pupil in book.pupils:
        spent = Cell(str(minutes(theirs[pupil.id])))
        marks = (_mark(book.results(work).get(pupil.id)) for work in works)
        rows.append((pupil, [_percent(average(theirs[pupil.id])), spent, *marks]))
    everything = [result for results in theirs.values() for result in results]
    each = (_percent(average(book.results(work).values())) for work in works)
    totals = [_percent(average(everything)), _usual_time(map(minutes, theirs.values())), *each]
    return Grid(told("marks.title"), columns, rows, totals, told("marks.key"))


def by_question(book: Markbook, work: Assignment) -> Grid:
    results, questions = book.results(work), book.questions(work)
    columns = [Column(told("marks.mark"), summary_of(book, work)), Column(told("marks.minutes"))]
    columns += [Column(label_of(work, question), _asked(results.values(), question)) for question in questions]
    rows = [
        (pupil, [_mark(result), Cell(str(minutes([result]))), *(_answer(result, question) for question in questions)])
        for pupil in book.pupils
        if (result := results.get(pupil.id))
    ]
    goes = ([r.answers[question] for r in results.values() if question in r.answers] for question in questions)
    each = (_percent(fmean(verdict_on(piece) == "right" for piece in pieces)) for pieces in goes)
    totals = [_percent(average(results.values())), _usual_time(minutes([r]) for r in results.values()), *each]
    return Grid(f"{book.title(work)} ({work.code})", columns, rows, totals, told("marks.question_key"))


def by_standard(book: Markbook) -> Grid:
    titles = {
        name: ", ".join(book.cards[lesson].title for lesson in lessons) for name, lessons in book.standards.items()
    }
    rows = [(pupil, [_learned(pupil, lessons) for lessons in book.standards.values()]) for pupil in book.pupils]
    shares = ([learned(pupil, lessons) / len(lessons) for pupil in book.pupils] for lessons in book.standards.values())
    totals = [Cell(_percent(fmean(each or [0])).text) for each in shares]
    columns = [Column(*item) for item in titles.items()]
    return Grid(told("marks.standards"), columns, rows, totals, told("marks.standard_key"))


def summary_of(book: Markbook, work: Assignment) -> str:
    results = book.results(work).values()
    overdue, today = sum(result.overdue for result in results), book.now.toordinal()
    facts = (
        told("assign.handed_in", done=sum(result.is_done for result in results), count=len(results)),
        overdue and told("assign.overdue", count=overdue),
        work.opens > today and told("assign.opens", day=date.fromordinal(work.opens)),
        *terms_of(work),
    )
    return ", ".join(fact for fact in facts if fact and isinstance(fact, str))


def terms_of(work: Assignment) -> list[str]:
    terms = (
        work.due and told("assign.due", day=date.fromordinal(work.due)),
        work.closing and told("assign.closes", time=work.closing),
        work.group and told("assign.group", name=work.group),
        work.until and told("assign.until", count=work.until),
        work.is_held and told("assign.held"),
        not work.questions and work.policy,
        told("assign.different" if work.different else "assign.same"),
    )
    return [term for term in terms if term and isinstance(term, str)]


def hard_lines(hard: Hard) -> tuple[str, str]:
    """The question, and how it went."""
    answers = "; ".join(told("marks.given", answer=answer, count=count) for answer, count in hard.wrong_answers)
    went = told("assign.score", right=hard.right, count=hard.tried)
    question = hard.example if hard.is_one_question else told("marks.like", question=hard.example)
    return question, f"{went}. {told('marks.commonest', answers=answers)}" if answers else f"{went}."


def overdue_lines(book: Markbook, works: list[Assignment]) -> Iterator[str]:
    for work in works:
        results = book.results(work)
        if late := [pupil for pupil in book.pupils if pupil.id in results and results[pupil.id].overdue]:
            yield f"{book.title(work)} ({work.code}): {names(late)}"


def machine_lines(book: Markbook) -> Iterator[str]:
    awaited = book.awaited(next((w for w in book.assignments[::-1] if w.opens <= book.now.toordinal()), None))
    for machine in book.machines:
        users = [pupil.name for pupil in book.pupils if pupil.id in machine.pupils]
        who = "; ".join(users[:3]) + told("marks.and_more", count=len(users) - 3) * (len(users) > 3)
        facts = told("marks.heard", name=machine.name, time=machine.at.astimezone(book.now.tzinfo))
        yield facts + told("marks.awaited") * (machine in awaited) + told("marks.used_by", names=who) * bool(who)


def label_of(work: Assignment, question: Question) -> str:
    sitting, place = question
    return told("marks.question", number=f"{sitting + 1}." * (len(work.tasks) > 1) + str(place + 1))


def minutes(results: Iterable[Result]) -> int:
    """Any time at all is a minute."""
    seconds = sum(result.seconds for result in results)
    return max(1, round(seconds / 60)) if seconds else 0


def learned(pupil: History, lessons: list[str]) -> int:
    return sum(bool(pupil[lesson].memory) for lesson in lessons)


def _short(book: Markbook, work: Assignment) -> str:
    title = book.title(replace(work, questions=0))
    return told("marks.quiz", title=title) if work.questions else title


def _mark(result: Result | None) -> Cell:
    if not result:
        return Cell(about=told("marks.not_set"))
    about = str(result)
    if result.share is None:
        return Cell(told(f"short.{'overdue' if result.overdue else result.status}"), "missing" * result.overdue, about)
    note = told(f"short.{result.status}") if result.status is not Status.DONE else ""
    return Cell(f"{result.right}/{result.out_of} {note}".strip(), _shade(result.share), about)


def _answer(result: Result, question: Question) -> Cell:
    if not (piece := result.answers.get(question)):
        return Cell()
    verdict, lines = verdict_on(piece), piece.attempt.lines
    written = next((line for line in reversed(lines) if not line.right), lines[-1] if lines else None)
    shown = in_local_notation(piece.attempt.problem + (f"  →  {written.text}" if written else ""))
    about = f"{told(f'verdict.{verdict}')}: {shown}"
    return Cell(told(f"sign.{verdict}"), {"right": "high", "helped": "middle"}.get(verdict, "low"), about)


def _asked(results: Iterable[Result], question: Question) -> str:
    asked = {result.answers[question].attempt.problem for result in results if question in result.answers}
    return asked.pop() if len(asked) == 1 else told("marks.own_numbers")


def _learned(pupil: History, lessons: list[str]) -> Cell:
    count, begun = learned(pupil, lessons), bool(pupil.lessons.intersection(lessons))
    shade = "high" if count == len(lessons) else "middle" if count else ""
    about = told("marks.learned", learned=count, count=len(lessons))
    return Cell(f"{count}/{len(lessons)}" if begun else told("short.not_started"), shade, about)


def _percent(share: float | None) -> Cell:
    return Cell() if share is None else Cell(f"{share:.0%}", _shade(share))


def _usual_time(each: Iterable[int]) -> Cell:
    return Cell(f"{fmean(spent):.0f}") if (spent := [time for time in each if time]) else Cell()


def _shade(share: float) -> str:
    return "low" if share < LOW else "middle" if share < HIGH else "high"
