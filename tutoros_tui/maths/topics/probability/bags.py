"""Things of several colours, of which one or two are picked."""

from collections.abc import Sequence
from typing import ClassVar

from tutoros_tui.maths.derivations.formulas import Formula
from tutoros_tui.maths.derivations.sizes import OWNER
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Declined
from tutoros_tui.maths.topics.probability.chance import Chance, one_event, said

_GROUPS = range(1, 6)
_SLOTS = {
    **dict.fromkeys((*(f"count_{place}" for place in _GROUPS), "in_all", "trials"), slots.WHOLE),
    **dict.fromkeys((*(f"kind_{place}" for place in _GROUPS), "thing", "pick", "other"), slots.NOUN),
    "name": OWNER,
}


class Bag(Chance):
    slots: ClassVar = _SLOTS

    @property
    def counts(self) -> dict[str, int]:
        groups = [
            (self.facts[f"kind_{n}"], int(self.facts[f"count_{n}"])) for n in _GROUPS if f"kind_{n}" in self.facts
        ]
        if "rest" in self.facts and (rest := int(self.facts["in_all"]) - groups[0][1]) > 0:
            groups.append((said("wording.rest"), rest))
        counts, picks = dict(groups), [self.facts[name] for name in ("pick", "other") if name in self.facts]
        total = sum(counts.values())
        is_whole = int(self.facts.get("in_all", total)) == total > 1 and len(counts) == len(groups)
        if (
            not is_whole
            or not counts.keys() >= set(picks)
            or {self.facts.get("thing"), self.facts.get("name")} & counts.keys()
        ):
            raise Declined
        return counts

    def to_the_chance(self) -> Sequence[Formula]:
        picks, counts = {self.facts["pick"], self.facts.get("other")}, self.counts
        ways = [str(count) for kind, count in counts.items() if (kind in picks) != ("not" in self.facts)]
        *counting, last = one_event(" + ".join(ways) or "0", " + ".join(map(str, counts.values())))
        last.slips = {**last.slips, "colours_taken_as_equally_likely": f"{len(ways)}/{len(counts)}"}
        last.slips["one_out_of_its_own_kind"] = "1 ÷ ways"
        return *counting, last

    @property
    def contents(self) -> str:
        groups = (said("wording.group", count=count, kind=kind) for kind, count in self.counts.items())
        return said("wording.bag", contents=", ".join(groups))

    @property
    def story(self) -> tuple[str, str]:
        pick, other = self.facts["pick"], self.facts.get("other")
        if "not" in self.facts:
            return self.contents, said("wording.neither" if other else "wording.not", one=pick, other=other, event=pick)
        return self.contents, said(
            "wording.getting", event=said("wording.either", one=pick, other=other) if other else pick
        )


class TwoPicks(Bag):
    """`order` is `then` for one colour and then another, `any` for one of each, or `same` for a match."""

    def to_the_chance(self) -> Sequence[Formula]:
        counts, order = self.counts, self.facts["order"]
        total, gone = sum(counts.values()), int(self.facts["replaced"] == "no")
        if order == "same":
            paths = [f"{count}/{total} × {max(0, count - gone)}/{total - gone}" for count in counts.values()]
            slip = " + ".join(
                f"{count}/{total} × {max(0, count - 1 + gone)}/{total - 1 + gone}" for count in counts.values()
            )
            return [Formula("chance", " + ".join(paths), "add_paths", paths, replacement_mixed_up=slip)]
        pick, other = self._picks
        is_alike = pick == other
        if not counts[pick] or (is_alike and order == "any"):
            raise Declined
        left = counts[other] - gone * is_alike
        slips = {"replacement_mixed_up": f"{counts[other] - (1 - gone) * is_alike}/{total - 1 + gone}"}
        slips |= {"total_not_reduced": f"{left}/{total}", "count_not_reduced": f"{counts[other]}/{total - gone}"}
        return (
            Formula(
                "first",
                f"{counts[pick]}/{total}",
                "first_pick",
                [str(total), str(total - gone), f"{counts[other]}/{total}"],
            ),
            Formula("second", f"{left}/{total - gone}", "second_pick" if gone else "second_pick_replaced", **slips),
            both("path" if order == "any" else "chance"),
            Formula(
                "chance", "2 × path", "either_order", [f"{counts[pick]}/{total - gone}"], other_order_forgotten="path"
            ),
        )

    @property
    def _picks(self) -> tuple[str, str]:
        if "pick" in self.facts:
            return self.facts["pick"], self.facts.get("other", self.facts["pick"])
        if len(self.counts) != 2:
            raise Declined
        one, other = self.counts
        return one, other

    @property
    def story(self) -> tuple[str, str]:
        one, other = ("", "") if self.facts["order"] == "same" else self._picks
        event = said(f"wording.order.{self.facts['order']}", one=one, other=other)
        return f"{self.contents} {said('wording.replaced.' + self.facts['replaced'])}", event


def both(finds: str = "chance") -> Formula:
    return Formula(finds, "first × second", "both", probabilities_added="first + second", second_event_ignored="first")
