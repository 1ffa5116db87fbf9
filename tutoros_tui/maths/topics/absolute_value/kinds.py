"""An absolute value that is asked for in words."""

from random import Random
from typing import ClassVar

from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Kind
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.expressions.kinds import Simplifying


class AbsoluteValue(Simplifying):
    slots: ClassVar = {"number": slots.maths(lambda node: slots.is_expression(node) and not tree.letters(node))}

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        return {"number": f"−{chance.randint(2, 40)}"}

    @property
    def start(self) -> Node:
        return tree.Applied(self.node("number"), "absolute_value")


KINDS: dict[str, type[Kind]] = {"absolute_value": AbsoluteValue}
