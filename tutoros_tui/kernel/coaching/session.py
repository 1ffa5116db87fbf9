"""One story being coached: what is known of it so far, and how to answer with a change to that."""

import re
from dataclasses import dataclass, replace
from typing import Any

from tutoros_tui.curriculum.problem import Part
from tutoros_tui.kernel.assess import Assessment, Told
from tutoros_tui.kernel.labels import Outcome
from tutoros_tui.kernel.state import Coaching, Help, Line, Work
from tutoros_tui.kernel.voice import sentences
from tutoros_tui.maths.goals.specs import Coached
from tutoros_tui.maths.verdict import Verdict
from tutoros_tui.words import words

HOME = 0
"""The story's own part. Each set-up is a later one."""
_FILE = "stories/coaching"


def is_coached(work: Work) -> bool:
    return isinstance(work.problem.parts[HOME].goal, Coached)


def says(message: str, key: str) -> bool:
    return bool(re.search(words(_FILE)["heard"][key], message.strip().replace("’", "'"), re.IGNORECASE))


@dataclass(frozen=True)
class Story:
    work: Work

    @property
    def text(self) -> str:
        return self.work.problem.parts[HOME].prompt

    @property
    def now(self) -> Coaching:
        return self.work.coaching

    @property
    def is_home(self) -> bool:
        return self.work.part_index == HOME

    @property
    def results(self) -> list[str]:
        """The true lines under the story."""
        return [line.text for line in self.work.lines if line.right and line.part == HOME]

    @property
    def value(self) -> str:
        """The latest result as an answer to the story, which has no use for the letter in `n = 55`."""
        return re.sub(r"^[^\W\d_] ?= ?(?!.*=)", "", self.now.result)

    def say(self, key: str, **facts: object) -> str:
        entry = words(_FILE)[key]
        return str(entry[self.work.replies % len(entry)] if isinstance(entry, list) else entry).format(**facts)

    def at(self, stage: str, **changes: Any) -> "Story":
        return Story(replace(self.work, coaching=replace(self.now, stage=stage, **changes)))

    def with_line(self, text: str, note: str = "", right: bool = True) -> "Story":
        lines = (*self.work.lines, Line(text, right, note, part=HOME))
        return Story(replace(self.work, lines=lines, checks=self.work.checks + right))

    def on(self, part: Part) -> "Story":
        """Working on a set-up, as on any other problem."""
        problem = replace(self.work.problem, parts=(*self.work.problem.parts, replace(part, set_up=True)))
        return Story(_afresh(replace(self.work, problem=problem), len(problem.parts) - 1)).at("working", pending="")

    def home(self) -> "Story":
        return Story(_afresh(self.work, HOME))

    def helped(self) -> "Story":
        return Story(replace(self.work, most_help=max(self.work.most_help, 1)))

    def new_doubt(self, doubts: Any) -> tuple["Story", str]:
        """Each is raised once."""
        doubt = next((doubt for doubt in doubts if doubt not in self.now.raised), "")
        return (self.at(self.now.stage, raised=(*self.now.raised, doubt)) if doubt else self), doubt

    def tell(self, *said: str, verdict: Verdict | None = None, ends: Outcome | None = None) -> Assessment:
        """The last thing said is the question, and whatever comes before it is about the learner's work."""
        return Assessment(self.work, "story", verdict, told=Told(sentences(*said[:-1]), said[-1], ends))


def _afresh(work: Work, part: int) -> Work:
    return replace(work, part_index=part, help=Help(), pictured=False, example=None, asked="")
