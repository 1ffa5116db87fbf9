"""Something done to a side, or to both."""

from dataclasses import dataclass

from tutoros_tui.maths.lines.task import Task
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.algebra import Value, as_number
from tutoros_tui.maths.values.polynomial import ONE

INVERSE = {"+": "−", "−": "+", "×": "÷", "÷": "×"}


@dataclass(frozen=True)
class Operation:
    sign: str
    """One of + − × ÷."""
    amount: Node

    def __str__(self) -> str:
        amount = show(self.amount)
        return (
            f"{self.sign} ({amount})" if isinstance(self.amount, tree.Sum | tree.Negative) else f"{self.sign} {amount}"
        )

    def on_value(self, task: Task, value: Value) -> Value:
        algebra, amount = task.algebra, task.algebra.value(self.amount)
        if self.sign in "+−":
            return value - amount if self.sign == "−" else value + amount
        return value * amount if self.sign == "×" else algebra.over(value, amount)

    def written_on(self, side: Node) -> Node:
        """The calculation, not yet worked out."""
        if self.sign in "+−":
            return tree.Sum((*tree.terms(side), self.amount if self.sign == "+" else tree.Minus(self.amount)))
        sign, body = tree.unsigned(side)
        body = tree.Product((body, self.amount), True) if self.sign == "×" else tree.Quotient(body, self.amount, True)
        return body if sign > 0 else tree.Negative(body)

    def on_both_sides(self, task: Task, line: tree.Relation) -> tree.Relation:
        """The next line, worked out. Scaling by a negative turns an inequality."""
        algebra = task.algebra
        left, right = (
            algebra.written(self.on_value(task, algebra.value(side)), task.decimal) for side in tree.children(line)
        )
        turns = self.sign in "×÷" and algebra.value(self.amount).leading < 0
        return tree.Relation(left, tree.TURNED[line.sign] if turns else line.sign, right)


def shift(task: Task, gain: Value) -> Operation:
    """Adding `gain`, said the usual way: − 5, not + (−5)."""
    if gain.leading < 0:
        return Operation("−", task.algebra.written(-gain, task.decimal))
    return Operation("+", task.algebra.written(gain, task.decimal))


def scaling(task: Task, factor: Value) -> Operation:
    """Multiplying by `factor`, said the usual way: ÷ 3, not × 1/3."""
    algebra, size = task.algebra, as_number(factor)
    if size is None or size.denominator > 1:
        backward = algebra.written(algebra.over(ONE, factor), task.decimal)
        if not isinstance(tree.unsigned(backward)[1], tree.Quotient):
            return Operation("÷", backward)
    return Operation("×", algebra.written(factor, task.decimal))
