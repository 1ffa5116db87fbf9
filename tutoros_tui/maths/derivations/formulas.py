"""A table of formulas, and the shortest chain of them that leads from what is given to what is wanted."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.values import styles
from tutoros_tui.maths.values.reals import Real, exact
from tutoros_tui.maths.verdict import Refusal

_NAME = re.compile(r"\b[a-z][a-z_0-9]*(?![a-z_0-9(⁻])")


class Formula:
    """`Formula("area", "base × height ÷ 2", "halve", not_halved="base × height")`.

    `step` is its table in steps.toml. With none, it is no step of its own, and goes into the formula that needs it.
    `also` lists the values met on other routes. Each keyword is a mistake, with what is worked out in its place.
    """

    def __init__(self, finds: str, calculation: str, step: str = "", also: Sequence[str] = (), **slips: str) -> None:
        self.finds, self.calculation, self.step, self.also, self.slips = finds, calculation, step, also, slips
        self.needs: list[str] = _NAME.findall(calculation)

    def after(self, name: str) -> "Formula":
        """For a calculation whose numbers come from a value that it does not name."""
        self.needs.append(name)
        return self

    @property
    def names(self) -> set[str]:
        """With those that only a mistake uses, such as a sloping side."""
        return {self.finds, *self.needs, *_NAME.findall(" + ".join(self.slips.values()))}


def chain(formulas: Sequence[Formula], known: frozenset[str], wanted: str) -> list[Formula] | None:
    """In the order of working. Of two routes that are as short, the one that is first in the table."""
    routes: dict[str, list[Formula]] = {name: [] for name in known}
    while wanted not in routes:
        ready = [each for each in formulas if each.finds not in routes and routes.keys() >= set(each.needs)]
        if not ready:
            return None
        for formula in reversed(ready):
            before = (each for name in formula.needs for each in routes[name])
            routes[formula.finds] = [*dict.fromkeys(before), formula]
    return routes[wanted]


class Working:
    """A chain with its numbers in. Raises a Refusal for a calculation that has no value."""

    def __init__(self, route: Sequence[Formula], givens: Mapping[str, str], style: str = "decimal") -> None:
        self.route, self.givens = route, givens
        self.shown = dict(givens)
        """Each value as it stands in a later calculation."""
        self.calculations: dict[str, str] = {}
        self.values: dict[str, Real] = {}
        for formula in route:
            calculation = self.calculations[formula.finds] = filled(formula.calculation, self.shown)
            value = self.values[formula.finds] = exact(read(calculation))
            written = styles.written(value, style)
            self.shown[formula.finds] = written if formula.step and "…" not in written else calculation

    def in_one(self, slip: str = "") -> str:
        """The last value as one calculation from the givens, with this mistake made wherever it can be."""
        texts = dict(self.givens)
        for formula in self.route:
            texts[formula.finds] = filled(formula.slips.get(slip, formula.calculation), texts)
        return texts[self.route[-1].finds]

    def slipped(self, slip: str) -> Iterator[str]:
        """Nothing if the mistake cannot be made here."""
        with suppress(KeyError, Refusal):
            yield from [self.in_one(slip)] if any(slip in formula.slips for formula in self.route) else []

    def on_other_routes(self) -> Iterator[str]:
        for calculation in (each for formula in self.route for each in formula.also):
            with suppress(KeyError, Refusal):
                exact(read(text := filled(calculation, self.shown)))
                yield text


def filled(calculation: str, values: Mapping[str, str]) -> str:
    """The printer keeps only the brackets that are needed."""
    return show(read(_NAME.sub(lambda name: f"({values[name[0]]})", calculation)))
