"""Counts faults by kind, keeping the shortest transcript of each."""

from collections import Counter
from dataclasses import dataclass, field

from tutoros_tui.evaluation.checks import ONLY_COUNTED
from tutoros_tui.evaluation.transcript import Fault, Transcript

_DETAILS_KEPT = 5


@dataclass
class Group:
    """Every fault of one kind."""

    fault: Fault
    shortest: Transcript
    count: int = 0
    details: list[str] = field(default_factory=list)
    sittings: list[int] = field(default_factory=list)
    """The number of each one that had it, which `--sitting` takes."""


@dataclass
class Tally:
    sittings: int = 0
    turns: int = 0
    groups: dict[tuple[str, str], Group] = field(default_factory=dict)

    def add(self, transcript: Transcript) -> None:
        number = self.sittings
        self.sittings += 1
        self.turns += len(transcript.lines)
        for turns, fault in transcript.faults:
            so_far = Transcript(transcript.name, transcript.setup, transcript.lines[:turns], [(turns, fault)])
            group = self.groups.setdefault((fault.check, fault.kind), Group(fault, so_far))
            group.count += 1
            if number not in group.sittings[-1:]:
                group.sittings.append(number)
            if turns < len(group.shortest.lines):
                group.fault, group.shortest = fault, so_far
            if fault.detail and fault.detail not in group.details and len(group.details) < _DETAILS_KEPT:
                group.details.append(fault.detail)

    @property
    def counts(self) -> Counter[str]:
        counts: Counter[str] = Counter()
        for (check, _), group in self.groups.items():
            counts[check] += group.count
        return counts

    @property
    def failures(self) -> list[Group]:
        """Shortest transcript first."""
        return [group for group in self._in_order if group.fault.check not in ONLY_COUNTED]

    @property
    def remarks(self) -> list[Group]:
        return [group for group in self._in_order if group.fault.check in ONLY_COUNTED]

    @property
    def _in_order(self) -> list[Group]:
        return sorted(self.groups.values(), key=lambda group: len(group.shortest.lines))
