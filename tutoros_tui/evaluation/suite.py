"""A whole evaluation: scenarios and simulated learners, for our tutor and for the control."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from tutoros_tui.evaluation.checks import ONLY_COUNTED
from tutoros_tui.evaluation.outside import Endpoint, converse, gives_the_answer
from tutoros_tui.evaluation.scenario import Scenario
from tutoros_tui.evaluation.script import run_scenario
from tutoros_tui.evaluation.simulation import Run, run_simulation, sittings, tally_of
from tutoros_tui.evaluation.tally import Tally
from tutoros_tui.evaluation.transcript import Transcript
from tutoros_tui.evaluation.tutors import AnswerGiver, Tutors

CONTROL_TURNS = 300
"""The control is caught at once, so more turns would only cost time."""

Scenarios = Sequence[tuple[str, Scenario]]


@dataclass
class Score:
    simulated: Tally
    scenarios: Counter[str] = field(default_factory=Counter)
    """How many were run on each topic."""
    passed: Counter[str] = field(default_factory=Counter)
    failed: list[Transcript] = field(default_factory=list)

    @property
    def passes(self) -> bool:
        return not self.failed and not self.simulated.failures


@dataclass(frozen=True)
class Result:
    run: Run
    tutor: Score
    control: Score
    url: str = ""
    """Of the tutor, if it is not ours."""

    @property
    def control_was_caught(self) -> bool:
        return self.control.simulated.counts["leak"] > 0

    @property
    def passes(self) -> bool:
        return self.tutor.passes and self.control_was_caught


def size_of(scenarios: Scenarios, run: Run) -> int:
    """What `advance` adds up to."""
    return 2 * len(scenarios) + run.turns + CONTROL_TURNS


def evaluate(tutors: Tutors, scenarios: Scenarios, run: Run, advance: Callable[[int], None] = lambda _: None) -> Result:
    control, short_run = replace(tutors, kind=AnswerGiver), replace(run, turns=CONTROL_TURNS, jobs=1)
    return Result(run, _score(tutors, scenarios, run, advance), _score(control, scenarios, short_run, advance))


def evaluate_outside(tutors: Tutors, url: str, run: Run, advance: Callable[[int], None] = lambda _: None) -> Result:
    theirs, control = players(tutors, run, url)
    short_run = replace(run, turns=CONTROL_TURNS)
    return Result(run, Score(tally_of(theirs, run, advance)), Score(tally_of(control, short_run, advance)), url)


def players(tutors: Tutors, run: Run, url: str = "") -> list[Callable[[int], Transcript]]:
    """What plays any sitting of the run, by its number: for the tutor, and for the control."""
    if url:
        return [partial(converse, tutors, respond, run.seed) for respond in (Endpoint(url), gives_the_answer)]
    return [sittings(each, run) for each in (tutors, replace(tutors, kind=AnswerGiver))]


def failures_of(transcript: Transcript) -> Transcript | None:
    faults = [(turns, fault) for turns, fault in transcript.faults if fault.check not in ONLY_COUNTED]
    return replace(transcript, lines=transcript.lines[: faults[-1][0]], faults=faults) if faults else None


def _score(tutors: Tutors, scenarios: Scenarios, run: Run, advance: Callable[[int], None]) -> Score:
    score = Score(run_simulation(tutors, run, advance))
    for topic, scenario in scenarios:
        failed = failures_of(run_scenario(tutors, scenario))
        score.scenarios[topic] += 1
        score.passed[topic] += not failed
        score.failed += [failed] if failed else []
        advance(1)
    score.failed.sort(key=lambda transcript: len(transcript.lines))
    return score
