"""The steps that a teacher would take on a pair of equations, given what has been written so far."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from tutoros_tui.maths.goals.cases import step_to
from tutoros_tui.maths.lines.plan import steps_from
from tutoros_tui.maths.lines.task import task_for
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.simultaneous.pair import Pair, Row, added, put_into, scaled, subject_of
from tutoros_tui.maths.values.roots import in_lowest_terms


def steps(pair: Pair, written: Sequence[Node], found: frozenset[str], method: str) -> list[Step]:
    known = [line for line in (*pair.equations, *written) if any((pair.row(line) or (0, 0))[:2])]
    planned: list[Step] = []
    if not found:
        if not (single := _in_one_letter(known, frozenset(pair.letters))):
            planned += _one_letter_gone(pair, known, method)
            single = read(planned[-1].line)
        planned += _solving(single)
        found = tree.letters(single)
    if not (single := _in_one_letter(known, frozenset(pair.letters) - found)):
        letter = tree.Letter(min(found))
        both = [line for line in known if all((pair.row(line) or (0, 0))[:2])]
        easiest = min(both or known, key=lambda line: _effort(pair, line, letter.name))
        single = read(show(put_into(easiest, letter, pair.value(letter.name))))
        other = min(set(pair.letters) - found)
        planned.append(step_to(single, "simultaneous.put_back", letter=letter, other=other, equation=easiest))
    *earlier, last = (*planned, *_solving(single))
    return [*earlier, replace(last, line=pair.answer)]


def _in_one_letter(known: Sequence[Node], letters: frozenset[str]) -> Node | None:
    return next(
        (line for line in reversed(known) if len(tree.letters(line)) == 1 and tree.letters(line) <= letters), None
    )


def _solving(line: Node) -> Iterator[Step]:
    return (replace(step, focus=None) for step in steps_from(task_for(line), line))


def _effort(pair: Pair, line: Node, known: str) -> tuple[object, ...]:
    subject, row = subject_of(line), pair.row(line) or ()
    return not subject or subject[0].name == known, abs(row[1 - pair.letters.index(known)]), len(show(line))


def _one_letter_gone(pair: Pair, known: Sequence[Node], method: str) -> Iterator[Step]:
    rows = [(line, row) for line in reversed(known) if (row := pair.row(line))]
    couples = [(a, b) for b, a in combinations(rows, 2) if a[1][0] * b[1][1] != a[1][1] * b[1][0]]
    for (first, _), (second, _) in couples if method != "elimination" else ():
        for source, target in ((first, second), (second, first)):
            if subject := subject_of(source):
                yield _substituting(source, target, *subject)
                return
    if method == "substitution":
        choices = (
            (abs(row[n]), -row[n], place, n) for place, (_, row) in enumerate(couples[-1]) for n in (0, 1) if row[n]
        )
        *_, place, index = min(choices)
        (source, _), (target, _) = couples[-1][place], couples[-1][1 - place]
        letter = tree.Letter(pair.letters[index])
        source_line = read(steps_from(task_for(source, letter.name), source)[-1].line)
        yield step_to(source_line, "simultaneous.subject", f"{letter.name} = □", letter=letter, equation=source)
        yield _substituting(source_line, target, letter, tree.children(source_line)[1])
    else:
        yield from min((list(_eliminating(pair, *couple)) for couple in couples[:12]), key=len)


def _substituting(source: Node, target: Node, letter: tree.Letter, value: Node) -> Step:
    line = show(read(show(put_into(target, letter, value))))
    return step_to(line, "simultaneous.substitute", letter=letter, value=value, source=source, target=target)


def _eliminating(pair: Pair, *couple: tuple[Node, Row]) -> Iterator[Step]:
    rows = []
    for line, row in couple:
        tidy = row if all(size.denominator == 1 for size in row) else in_lowest_terms(row)
        left, right = tree.children(line)
        if tidy != row or tree.letters(right) or len(tree.terms(left)) > 2 or tree.brackets(left):
            tidy = scaled(tidy, -1 if tidy[0] < 0 else 1)
            yield step_to(pair.written(tidy), "simultaneous.line_up", equation=line)
        rows.append(tidy)
    first, second = rows
    usable = [n for n in (1, 0) if first[n] and second[n]]
    if len(usable) < 2:
        return
    sizes = {n: math.lcm(int(first[n]), int(second[n])) for n in usable}
    index = min(usable, key=lambda n: (sum(sizes[n] != abs(row[n]) for row in rows), sizes[n]))
    letter, size = pair.letters[index], sizes[index]
    first, second = (scaled(row, size / abs(row[index])) for row in rows)
    for old, new in zip(rows, (first, second), strict=True):
        if old != new:
            facts = {"letter": letter, "size": size, "by": size / abs(old[index]), "equation": pair.written(old)}
            yield step_to(pair.written(new), "simultaneous.scale", f"{show(pair.written(new).left)} = □", **facts)
    is_alike = first[index] == second[index]
    if is_alike and first[1 - index] < second[1 - index]:
        first, second = second, first
    result = pair.written(added(first, scaled(second, -1 if is_alike else 1)))
    facts = {"letter": letter, "first": pair.written(first), "second": pair.written(second)}
    yield step_to(result, f"simultaneous.{'subtract' if is_alike else 'add'}", f"{show(result.left)} = □", **facts)
