"""Whether a line is an answer in the wanted form, what it still needs, and how far off it is."""

from typing import NamedTuple

from tutoros_tui.maths.limits import MAX_LETTERS_FACTORED
from tutoros_tui.maths.lines.solutions import NO_NUMBER, denominators
from tutoros_tui.maths.lines.task import Task
from tutoros_tui.maths.lines.tidiness import is_bracket, is_tidy, is_tidy_product
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.algebra import Value, common_denominator, is_ratio, polynomial_of, value_of
from tutoros_tui.maths.values.factors import common_factor, prime_factors
from tutoros_tui.maths.values.polynomial import Polynomial
from tutoros_tui.words import words

MOST_LINEAR_MOVES = 3
"""Gather the letter, gather the numbers, and divide. A line that needs more is not linear yet."""


class Distance(NamedTuple):
    """How far a line is from the answer. Smaller is closer, field by field."""

    moves: int = 0
    """Those still to be made on both sides of a relation."""
    has_fractions: bool = False
    brackets: int = 0
    length: int = 0
    size: int = 0
    """The sum of an expression's numbers, so that 3/4 is closer than 6/8."""

    @property
    def clutter(self) -> tuple[int, int]:
        return self.brackets, self.length


def is_finished(task: Task, line: Node) -> bool:
    if not isinstance(line, tree.Relation):
        return is_in_form(task, line) and not (line == task.start and _asks_for_its_other_form(task, line))
    answer = answer_in(task, line)
    if answer is None or task.solutions == NO_NUMBER:
        return False
    # A formula may keep its brackets and its decimals: C = 5(F − 32)/9, or (F − 32)/1.8.
    return is_in_form(task, answer) or (bool(tree.letters(answer)) and _is_tidy_formula(task, answer))


def answer_in(task: Task, line: tree.Relation) -> Node | None:
    """What the unknown is said to be, once it stands alone."""
    for alone, other in ((line.left, line.right), (line.right, line.left)):
        if isinstance(alone, tree.Letter) and alone.name == task.unknown and alone.name not in tree.letters(other):
            return other
    return None


def is_in_form(task: Task, node: Node) -> bool:
    body = node.operand if isinstance(node, tree.Negative) else node
    if isinstance(node, tree.Ratio):
        return task.form == "ratio" and _is_simplest_ratio(task, node)
    match task.form:
        case "simplest":
            return is_tidy(node) or _is_percent(body)
        case "expanded":
            return is_tidy(node) and (not tree.brackets(node) or is_ratio(task.algebra.value(node)))
        case "factored":
            return _is_factored(task, node)
        case "decimal":
            return isinstance(body, tree.Number | tree.Recurring) and is_tidy(node)
        case "percent":
            return _is_percent(body)
        case "fraction" | "improper" | "mixed":
            return is_tidy(node) and _is_fraction(task, body)
    if not isinstance(body, tree.Quotient) or body.signed or not task.denominator:
        return False
    top = tree.unsigned(body.top)[1]
    return tree.whole(body.bottom) == task.denominator and is_tidy(top) and is_whole(task, top)


def still_needed(task: Task, line: Node) -> str:
    """The wanted form, explained, for a line that gives the right value and only lacks that form."""
    answer = answer_in(task, line) if isinstance(line, tree.Relation) else line
    if answer is None or is_finished(task, line) or (task.unknown and not task.solutions.factors):
        return ""
    key, body = task.form.partition(":")[0], tree.unsigned(answer)[1]
    if key == "factored" and _has_a_fraction_inside(task, answer):
        key = "factored_unevenly"
    elif key == "factored" and is_tidy_product(answer):
        key = "factored_further"
    elif key in ("simplest", "expanded") and not task.unknown and is_tidy_product(answer):
        key = "expanded"
    elif not (is_single_number(answer) or isinstance(answer, tree.Ratio) or is_tidy(answer)):
        return ""
    elif key in ("simplest", "fraction") and isinstance(body, tree.Quotient) and not is_whole(task, body):
        key = "lowest_terms"
    return str(words("maths/notes")["unfinished"][key]).format(denominator=task.denominator)


def distance(task: Task, line: Node) -> Distance:
    pieces = tree.pieces(line)
    length, brackets = len(pieces) - [*map(type, pieces)].count(tree.Minus), len(tree.brackets(line))
    if isinstance(line, tree.Relation):
        return Distance(*_moves_needed(task, line), brackets, length)
    digits = sum(piece.value.numerator for piece in pieces if isinstance(piece, tree.Number))
    return Distance(brackets=brackets, length=length, size=digits)


def _moves_needed(task: Task, line: tree.Relation) -> tuple[int, bool]:
    if answer_in(task, line) is not None:
        return 0, False
    letter, sides = task.unknown or "", (value_of(line.left), value_of(line.right))
    linear = [side for side in sides if not is_ratio(side) and side.degree(letter) < 2]
    if len(linear) < 2:
        return MOST_LINEAR_MOVES + 1 + len(denominators(line, letter)), False
    varying = [[letters for letters in side.tops if letter in letters] for side in linear]
    rests = [len(side.tops) > len(terms) for side, terms in zip(linear, varying, strict=True)]
    fractions = linear[0].bottom * linear[1].bottom > 1
    if all(varying):
        return 2 + all(rests), fractions
    place = 0 if varying[0] else 1
    is_bare = varying[place] == [letter] and linear[place].tops[letter] == linear[place].bottom
    moves = rests[place] + (not is_bare) if varying[place] else 0
    return moves, fractions and moves > 0


def is_single_number(node: Node) -> bool:
    """A number with no sum to do, in lowest terms or not."""
    body = node.operand if isinstance(node, tree.Negative) else node
    if isinstance(body, tree.Quotient):
        return not body.signed and tree.whole(body.top) is not None and tree.whole(body.bottom) is not None
    body = body.operand if isinstance(body, tree.Percent) else body
    return isinstance(body, tree.Number | tree.Recurring | tree.Mixed)


def is_whole(task: Task, node: Node) -> bool:
    value = task.algebra.value(node)
    return not is_ratio(value) and common_denominator([value]) == 1


def further_factors(value: Polynomial) -> list[Polynomial]:
    """The brackets that a polynomial breaks into, or nothing if it is one already."""
    if value.degree() < 2 or len(value.letters) > MAX_LETTERS_FACTORED:
        return []
    found = [factor for factor, times in prime_factors(value) for _ in range(times)]
    return found if len(found) > 1 else []


def _asks_for_its_other_form(task: Task, start: Node) -> bool:
    """`x/4 + 3/4` is a fine answer to another question, but set as the question it asks for `(x + 3)/4`, and back."""
    bodies = [tree.unsigned(term)[1] for term in tree.terms(start)]
    if task.form == "fraction":
        return isinstance(bodies[0], tree.Mixed)
    fractions = task.form == "simplest" and all(isinstance(body, tree.Quotient) for body in bodies)
    return fractions and (len(bodies) > 1 or (bool(tree.brackets(start)) and not is_ratio(task.algebra.value(start))))


def _is_tidy_formula(task: Task, answer: Node) -> bool:
    parts = tree.terms(answer)
    if isinstance(answer, tree.Quotient) and isinstance(answer.bottom, tree.Number) and answer.bottom.places:
        return task.decimal and is_tidy(answer.top)
    if is_tidy(answer) or not all(is_tidy(part) or is_tidy_product(part) for part in parts):
        return is_tidy(answer)
    written = sum(isinstance(piece, tree.Letter) for piece in tree.pieces(answer))
    return len(parts) == 1 or (written == len(tree.letters(answer)) and sum(not tree.letters(p) for p in parts) < 2)


def _is_percent(body: Node) -> bool:
    return isinstance(body, tree.Percent) and is_single_number(body) and is_tidy(body.operand)


def _is_fraction(task: Task, body: Node) -> bool:
    if tree.has_decimals(body) or isinstance(body, tree.Recurring):
        return False
    if isinstance(body, tree.Mixed):
        return task.form != "improper"
    if task.form == "mixed" and isinstance(body, tree.Quotient) and not tree.letters(body):
        return abs(value_of(body).leading) < 1
    return isinstance(body, tree.Quotient) or is_whole(task, body)


def _is_simplest_ratio(task: Task, ratio: tree.Ratio) -> bool:
    if tree.has_decimals(ratio) or not all(is_tidy(part) and is_whole(task, part) for part in ratio.parts):
        return False
    return common_factor(*map(polynomial_of, ratio.parts)) == 1


def _is_factored(task: Task, node: Node) -> bool:
    if not (is_tidy(node) or is_tidy_product(node)):
        return False
    return not _has_a_fraction_inside(task, node) and all(
        is_ratio(value) or (common_factor(value) == 1 and not further_factors(value))
        for value in _bracket_values(task, node)
    )


def _has_a_fraction_inside(task: Task, node: Node) -> bool:
    """`n(4 + 6/n)` and `12(p + 1.5)` take out what is not a factor of every term."""
    inside = _bracket_values(task, node) if not isinstance(node, tree.Sum | tree.Ratio) else []
    if not inside or is_ratio(task.algebra.value(node)):
        return False
    return any(map(is_ratio, inside)) or (is_whole(task, node) and common_denominator(inside) > 1)


def _bracket_values(task: Task, node: Node) -> list[Value]:
    inside = (factor for factor in tree.factors(tree.unsigned(node)[1]) if is_bracket(factor))
    return [task.algebra.value(part.base if isinstance(part, tree.Power) else part) for part in inside]
