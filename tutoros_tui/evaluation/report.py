"""An evaluation as text for people, and as data."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

from rich import box
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from tutoros_tui.evaluation.checks import CHECKS, ONLY_COUNTED
from tutoros_tui.evaluation.outside import CHECKED
from tutoros_tui.evaluation.suite import Result, Score
from tutoros_tui.evaluation.tally import Group
from tutoros_tui.evaluation.transcript import Transcript
from tutoros_tui.words import WordFile, printable

_WORDS = WordFile("evaluation/report")
_ROWS = sorted((*CHECKS, "crash"), key=ONLY_COUNTED.__contains__)
_SITTINGS_LISTED = 20


def as_text(result: Result, details: bool) -> Iterator[RenderableType]:
    """The table comes last, where a long report leaves the screen."""
    tally = result.tutor.simulated
    for transcript in result.tutor.failed:
        yield _line(_WORDS["scenario"].format(name=transcript.name), "bold red")
        yield from told(transcript)
    for group in (*tally.failures, *(tally.remarks if details else ())):
        yield from _grouped(group)
    yield _table(result)
    if not result.control_was_caught:
        yield _line(_WORDS["control_passed"], "bold red")
    elif result.passes:
        yield _line(_WORDS["passed"], "bold green")
    else:
        yield _line(_WORDS["failed"].format(scenarios=len(result.tutor.failed), kinds=len(tally.failures)), "bold red")


def told(transcript: Transcript) -> Iterator[Text]:
    """Each fault stands under the reply that it was found in."""
    yield _line(f"  {transcript.setup}", "dim")
    for turns in range(len(transcript.lines) + 1):
        if turns:
            message, reply = transcript.lines[turns - 1]
            yield _line(f"  > {message}", "cyan")
            yield _line(f"    {reply}")
        for fault in (fault for at, fault in transcript.faults if at == turns):
            named = "" if fault.check == "scenario" else fault.kind
            yield _line(f"  ! {': '.join(filter(None, (named, fault.detail)))}", "yellow")
    yield Text()


def as_data(result: Result) -> dict[str, Any]:
    return {
        "passed": result.passes,
        "seed": result.run.seed,
        "tutor": _scored(result.tutor, _rows(result)) | _evidence(result.tutor),
        "control": _scored(result.control, _rows(result)),
    }


def transcript_as_data(transcript: Transcript) -> dict[str, Any]:
    return {
        "name": transcript.name,
        "setup": asdict(transcript.setup),
        "turns": [{"say": message, "reply": reply} for message, reply in transcript.lines],
        "faults": [{"turn": turn, **asdict(fault)} for turn, fault in transcript.faults],
    }


def columns(url: str) -> list[str]:
    blank, ours, control = _WORDS["columns"]
    return [blank, printable(url) or ours, control]


def _rows(result: Result) -> Sequence[str]:
    return CHECKED if result.url else _ROWS


def _scored(score: Score, checks: Sequence[str]) -> dict[str, Any]:
    return {
        "passed": score.passes,
        "scenarios": {topic: {"run": run, "passed": score.passed[topic]} for topic, run in score.scenarios.items()},
        "sittings": score.simulated.sittings,
        "turns": score.simulated.turns,
        "faults": {check: score.simulated.counts[check] for check in checks},
    }


def _evidence(score: Score) -> dict[str, Any]:
    groups = (*score.simulated.failures, *score.simulated.remarks)
    return {
        "failed_scenarios": list(map(transcript_as_data, score.failed)),
        "kinds": [
            {"check": group.fault.check, "kind": group.fault.kind, "count": group.count, "examples": group.details}
            | {"sittings": group.sittings, "shortest": transcript_as_data(group.shortest)}
            for group in groups
        ],
    }


def _grouped(group: Group) -> Iterator[Text]:
    fault = group.fault
    heading = f"{_WORDS['checks'][fault.check]}: {fault.kind} ({group.count:,})"
    yield _line(heading, "bold" if fault.check in ONLY_COUNTED else "bold red")
    yield from (_line(f"  {_WORDS['also']} {detail}", "dim") for detail in group.details if detail != fault.detail)
    if len(group.sittings) > 1:
        numbers = [*map(str, group.sittings[:_SITTINGS_LISTED]), *["…"] * (len(group.sittings) > _SITTINGS_LISTED)]
        yield _line(f"  {_WORDS['also']} --sitting {', '.join(numbers)}", "dim")
    yield _line(f"  {group.shortest.name}", "dim")
    yield from told(group.shortest)


def _table(result: Result) -> Table:
    scores, table = (
        (result.tutor, result.control),
        Table(box=box.SIMPLE_HEAD, caption=None if result.url else _WORDS["counted"]),
    )
    for index, heading in enumerate(columns(result.url)):
        table.add_column(_line(heading), justify="right" if index else "left")
    if result.tutor.scenarios:
        table.add_row(
            _WORDS["scenarios"], *(_share(s.passed.total(), s.scenarios.total()) for s in scores), style="bold"
        )
    for topic, run in result.tutor.scenarios.items():
        table.add_row(_line(f"  {topic.replace('_', ' ')}"), *(_share(score.passed[topic], run) for score in scores))
    table.add_section()
    table.add_row(_WORDS["turns"], *(f"{score.simulated.turns:,}" for score in scores), style="bold")
    for check in _rows(result):
        alarm = "" if check in ONLY_COUNTED else "red"
        counts = (score.simulated.counts[check] for score in scores)
        table.add_row(f"  {_WORDS['checks'][check]}", *(Text(f"{n:,}", alarm if n else "") for n in counts))
    table.add_section()
    table.add_row(_WORDS["result"], *(_WORDS["pass" if score.passes else "fail"] for score in scores), style="bold")
    return table


def _share(passed: int, run: int) -> Text:
    return Text(_WORDS["share"].format(passed=passed, run=run), "" if passed == run else "red")


def _line(text: str, style: str = "") -> Text:
    return Text(printable(text), style)
