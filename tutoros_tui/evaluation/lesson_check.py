"""`tutoros lessons check`: plays every form of a lesson over many seeds, and says what to fix."""

import difflib
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field, replace
from itertools import repeat, zip_longest
from pathlib import Path
from random import Random

from tutoros_tui import locales
from tutoros_tui.curriculum.card import LessonError
from tutoros_tui.curriculum.generate import fixed, generate, usable
from tutoros_tui.curriculum.library import Library
from tutoros_tui.curriculum.order import cycle_in
from tutoros_tui.curriculum.problem import Part, Problem
from tutoros_tui.curriculum.schema import Form, Lesson, load
from tutoros_tui.curriculum.vetting import is_awkward, lucky_mistake
from tutoros_tui.evaluation.lesson_faults import Fault, false_or_long, faults_in
from tutoros_tui.evaluation.lesson_rules import broken_by, in_show_me, short_of_a_full_lesson
from tutoros_tui.maths.goals.specs import Coached
from tutoros_tui.words import words

SEEDS = 30
ENOUGH_FORMS = 3
ENOUGH_PROBLEMS = 200
_WORTH_SHARING_OUT = 20


@dataclass
class Report:
    path: Path
    lesson: Lesson | None = None
    problems: int = 0
    """How many different ones there are, counted as far as ENOUGH_PROBLEMS."""
    faults: list[str] = field(default_factory=list)
    advice: list[str] = field(default_factory=list)
    """Where it falls short of the built-in lessons, though it works."""
    warnings: list[str] = field(default_factory=list)
    """What would be faults in a newer format."""


def check_lessons(paths: Iterable[Path], library: Library, seeds: int = SEEDS) -> Iterator[Report]:
    """Prerequisites may be among the files checked, or in the library."""
    reports = [_loaded(path) for path in paths]
    before = library.prerequisites | {
        name: (*lesson.needs, *lesson.helped_by)
        for report in reports
        if (lesson := report.lesson)
        for name in (lesson.id, *lesson.once_called)
    }
    owners: dict[str, Path] = {}
    for report in reports:
        if lesson := report.lesson:
            report.faults += [f"{report.path}, {fault}" for fault in _bad_prerequisites(lesson, before)]
            if (owner := owners.setdefault(lesson.id, report.path)) != report.path:
                report.faults.append(f"{report.path}, {LessonError('same_id', 'id', id=lesson.id, other=owner)}")
    if len(reports) < _WORTH_SHARING_OUT:
        yield from (_completed(report, seeds) for report in reports)
        return
    with ProcessPoolExecutor(initializer=locales.speak_by_default, initargs=(locales.language(),)) as workers:
        yield from workers.map(_completed, reports, repeat(seeds))


def _completed(report: Report, seeds: int) -> Report:
    if not (lesson := report.lesson):
        return report
    found = list(dict.fromkeys((*in_show_me(lesson), *_played(lesson, seeds))))
    if len(lesson.forms) == 1 and not lesson.listed:
        found.append(Fault("one_form", "forms"))
    newer = [fault for fault in found if isinstance(fault, Fault) and fault.since > lesson.format]
    unheard = [fault for fault in newer if fault.kind == "no_expects"]
    report.warnings = [f"{report.path}, {fault}" for fault in newer if fault not in unheard]
    report.warnings += [f"{report.path}: {Fault('many_unheard', '', {'count': len(unheard)})}"] * bool(unheard)
    report.faults += [f"{report.path}, {fault}" for fault in found if fault not in newer]
    report.problems = count_problems(lesson)
    report.advice = [] if report.faults else [f"{report.path}: {advice}" for advice in _advice(lesson, report.problems)]
    return report


def count_problems(lesson: Lesson, enough: int = ENOUGH_PROBLEMS) -> int:
    """Problems are the same if their first lines read the same."""
    texts: set[str] = set()
    for problems in zip_longest(*(_preferred(lesson, form) for form in lesson.forms)):
        texts.update(problem.text for problem in problems if problem)
        if len(texts) >= enough:
            return enough
    return len(texts)


def _preferred(lesson: Lesson, form: Form) -> Iterator[Problem]:
    """The problems that a learner would really be set."""
    try:
        first = generate(lesson, form, Random(0))
        yield first
        picky = not any(map(is_awkward, first.parts))
        for problem in usable(lesson, form, Random(0)) if lesson.varies(form) else ():
            if not (picky and any(map(is_awkward, problem.parts))):
                yield problem
    except LessonError:
        return


def _loaded(path: Path) -> Report:
    try:
        lesson = load(path)
    except LessonError as error:
        return Report(path, faults=[str(error)])
    return Report(path, lesson, faults=[*lesson.left_out])


def _bad_prerequisites(lesson: Lesson, before: dict[str, tuple[str, ...]]) -> Iterator[str]:
    for name in before[lesson.id]:
        if name not in before:
            near = difflib.get_close_matches(name, before, 1)
            place = "needs" if name in lesson.needs else "helped_by"
            yield str(Fault("misspelt_lesson" if near else "no_lesson", place, {"name": name, "near": "".join(near)}))
    rest = dict(before)
    while circle := cycle_in(rest):
        if lesson.id in circle:
            yield str(Fault("cycle", "needs", {"circle": " → ".join(circle)}))
            return
        rest[circle[0]] = tuple(name for name in rest[circle[0]] if name != circle[1])


def _played(lesson: Lesson, seeds: int) -> Iterator[Fault | str]:
    said = {"intro": lesson.intro, "guess": lesson.guess.ask if lesson.guess else ""}
    said["guess, revisit"] = lesson.guess.revisit if lesson.guess else ""
    yield from (str(fault) for place, text in said.items() for fault in false_or_long(place, text))
    if braced := [text for text in (*said.values(), lesson.analogy, *lesson.why) if "{" in text]:
        yield str(Fault("braces_outside", words("evaluation/lesson_check")["top_of_the_file"], {"text": braced[0]}))
    for form in lesson.forms:
        try:
            problems = [generate(lesson, form, Random(seed)) for seed in range(seeds if lesson.varies(form) else 1)]
            openings = [fixed(lesson, opening) for opening in lesson.opening if opening.form == form.name]
        except LessonError as error:
            yield str(error).removeprefix(f"{lesson.id}, ")
            continue
        for lucky in filter(None, (lucky_mistake(part) for problem in openings for part in problem.parts)):
            yield str(Fault("lucky_opening", "opening", {"mistake": lucky}))
        for number, fault in _found(lesson, [*openings, *problems]):
            if not fault.place.startswith(("analogy", "why")):
                place = [f"form “{form.name}”", f"parts {number}" if form.parts else "", fault.place]
                fault = replace(fault, place=", ".join(filter(None, place)))
            yield replace(fault, by_chance=False)


def _found(lesson: Lesson, problems: list[Problem]) -> list[tuple[int, Fault]]:
    """Each fault once, with the number of its part."""
    problems = list({repr(problem): problem for problem in problems}.values())
    counts = Counter(
        (number, fault)
        for problem in problems
        for number, part in enumerate(problem.parts, 1)
        for fault in dict.fromkeys(_every_fault(lesson, problem, part))
    )
    return [found for found, count in counts.items() if not found[1].by_chance or count > 0.7 * len(problems)]


def _every_fault(lesson: Lesson, problem: Problem, part: Part) -> list[Fault]:
    form = lesson.form(problem.form)
    if isinstance(part.goal, Coached) or (form and form.key):
        return []
    faults = list(faults_in(lesson, part))
    is_workable = not any(fault.kind == "unsolvable" for fault in faults)
    return [*faults, *(replace(fault, since=2) for fault in broken_by(part))] if is_workable else faults


def _advice(lesson: Lesson, problems: int) -> Iterator[Fault]:
    if lesson.listed:
        return
    if lesson.format > 1:
        yield from short_of_a_full_lesson(lesson)
    elif len(lesson.forms) < ENOUGH_FORMS:
        yield Fault("few_forms", "", {"enough": ENOUGH_FORMS})
    if problems < ENOUGH_PROBLEMS:
        yield Fault("few_problems", "", {"count": problems, "enough": ENOUGH_PROBLEMS})
    yield from (Fault("unwritten", "", {"key": key}) for key in ("intro", "analogy", "why") if not getattr(lesson, key))
    for form in lesson.forms:
        for key in ("steps", "mistakes"):
            if any(part.answer and not getattr(part, key) for part in form.parts or (form,)):
                yield Fault("unwritten", f"form “{form.name}”", {"key": key})
