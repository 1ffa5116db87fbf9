"""The problems on each version of a printed sheet. No version repeats a problem of another while there are new ones."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count, cycle, islice
from random import Random

from tutoros_tui.curriculum.generate import generate
from tutoros_tui.curriculum.own import lookalikes
from tutoros_tui.curriculum.problem import Part, Problem
from tutoros_tui.curriculum.schema import Form, Lesson
from tutoros_tui.errors import TutorError
from tutoros_tui.kernel.goals import goal_of
from tutoros_tui.maths.goals.specs import Posed, Simplify, Solve

_TRIES = 25


def versions_of(lessons: Sequence[Lesson], length: int, seed: int) -> Iterator[list[Problem]]:
    """Without end. A teacher's own list comes first as it was written, and then on other numbers."""
    chance, seen = Random(f"worksheet {seed}"), set[str]()
    for version in count():
        problems: dict[str, Problem] = {}
        for place, lesson in enumerate(lessons):
            for form in _forms(lesson, len(range(place, length, len(lessons)))):
                problem = generate(lesson, form, chance, seen)
                if problem.text in seen and (version or lesson.varies(form)):
                    others = _others(lesson, problem, chance, seen)
                    problem = next((other for other in others if other.text not in seen), problem)
                seen.add(problem.text)
                problems[repr(problem.parts)] = problem
        yield list(problems.values())


def _forms(lesson: Lesson, length: int) -> list[Form]:
    """Every form before any is repeated, with the challenges last. A form with fixed numbers comes once."""
    varied = cycle([form for form in lesson.forms if lesson.varies(form)])
    forms = [*lesson.forms[:length], *islice(varied, max(0, length - len(lesson.forms)))]
    return sorted(forms, key=lambda form: form.challenge)


def _others(lesson: Lesson, problem: Problem, chance: Random, seen: set[str]) -> Iterator[Problem]:
    """Stand-ins for a problem whose form has no new numbers left."""
    if lesson.listed and len(problem.parts) == 1:
        yield from (replace(problem, parts=(part,)) for part in _alike(problem.parts[0], chance, seen))
    varied = [form for form in lesson.forms if lesson.varies(form) and form.name != problem.form]
    yield from (generate(lesson, form, chance, seen) for form in chance.sample(varied, len(varied)))


def _alike(part: Part, chance: Random, seen: set[str]) -> list[Part]:
    """Best first: another answer, written like this one, and reached by the same steps."""
    if not isinstance(part.goal, Solve | Simplify | Posed):
        return []
    ours, ranked = goal_of(part).steps, list[tuple[tuple[bool, ...], Part]]()
    for other in islice(lookalikes(part, chance), _TRIES):
        with suppress(TutorError):
            if other.text not in seen and (theirs := goal_of(other).steps):
                answer, new = ours[-1].line, theirs[-1].line
                is_longer = [step.kind for step in ours] != [step.kind for step in theirs]
                ranked.append((faults := (answer == new, _shape(answer) != _shape(new), is_longer), other))
                if not any(faults):
                    break
    return [other for _, other in sorted(ranked, key=lambda entry: entry[0])]


def _shape(answer: str) -> str:
    return re.sub("[0-9]+", "0", answer)
