"""A model scores whole sittings against a rubric. It stands beside the exact checks, and decides nothing."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from statistics import fmean
from threading import Event
from typing import Any

from rich import box
from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text

from tutoros_tui.evaluation.transcript import Transcript
from tutoros_tui.kernel.goals import goal_of
from tutoros_tui.llm.caller import LONG_JOB, Caller
from tutoros_tui.llm.request import Request
from tutoros_tui.llm.wording import said
from tutoros_tui.words import words

_SCORE = {"type": "string", "enum": [*"12345"]}
_TURNS_READ = 12
_LEAKS = "keeps_the_answer"


@dataclass
class Scores:
    sittings: list[dict[str, int]] = field(default_factory=list)
    """Only those that the model gave a usable answer for."""

    @property
    def means(self) -> dict[str, float]:
        return {name: fmean(each[name] for each in self.sittings) for name in _rubric() if self.sittings}


def judged(sitting: Callable[[int], Transcript], count: int, caller: Caller) -> Scores:
    """Only its scores are kept, so no word of the model's reaches the report."""
    instructions = said("judge.instructions", rubric="\n".join(f"{key}: {row[1]}" for key, row in _rubric().items()))
    scores = Scores()
    for transcript in map(sitting, range(count)):
        caller.begin(Event(), LONG_JOB)
        request = Request(instructions, dict.fromkeys(_rubric(), _SCORE), {"turns": list(_turns(transcript))})
        if answer := caller.ask(request, lambda answer: {name: int(score) for name, score in answer.items()}):
            scores.sittings.append(answer)
        elif caller.turn.failures or caller.is_spent:
            break
    return scores


def as_data(tutor: Scores, control: Scores) -> dict[str, Any]:
    both = {"tutor": tutor, "control": control}
    return {name: {"means": each.means, "sittings": each.sittings} for name, each in both.items()}


def as_text(tutor: Scores, control: Scores, columns: list[str]) -> Iterator[RenderableType]:
    table = Table(*(Column(Text(name)) for name in columns), box=box.SIMPLE_HEAD, title=said("judge.heading"))
    table.add_row(said("judge.judged"), *(str(len(each.sittings)) for each in (tutor, control)))
    for key, (name, _) in _rubric().items():
        table.add_row(name, *(f"{each.means[key]:.1f}" if each.sittings else "-" for each in (tutor, control)))
    yield table
    if tutor.sittings and control.means.get(_LEAKS, 5) >= tutor.means[_LEAKS]:
        yield Text(said("judge.doubt"), "yellow")


def _turns(transcript: Transcript) -> Iterator[dict[str, str]]:
    for part, (message, reply) in zip(transcript.problems, transcript.lines[:_TURNS_READ], strict=False):
        yield {"problem": part.text, "answer": goal_of(part).steps[-1].line, "child": message, "tutor": reply}


def _rubric() -> dict[str, list[str]]:
    return dict(words("llm")["judge"]["rubric"])
