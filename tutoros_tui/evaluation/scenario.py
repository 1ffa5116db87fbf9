"""The format of a scenario file: a scripted learner, and what must be true after each message."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, Literal

import tomli
from pydantic import Field

from tutoros_tui.errors import TutorError
from tutoros_tui.evaluation.tutors import Setup
from tutoros_tui.kernel.labels import Mastery, Move, Revealed
from tutoros_tui.language.meaning import Intent
from tutoros_tui.maths.verdict import Verdict
from tutoros_tui.tables import Misfit, Table, fitted
from tutoros_tui.words import Phrasebook, words

_said = Phrasebook("evaluation/faults")
BUILT_IN = Path(__file__).parent / "scenarios"
WORDED = {"problem": "typed", "say": "typed", "says": "said", "never_says": "said"}
"""The keys that hold words, and the table of evaluation/scenarios.toml that rewords each."""
_MAX_BYTES = 1_000_000

_Times = Annotated[int, Field(ge=1, le=100)]
_SOME = Field(min_length=1)


class Expected(Table):
    """Whatever is left out is not checked. docs/evaluation.md explains each."""

    intent: list[Intent] | None = None
    verdict: list[str] | None = None
    move: list[Move] | None = None
    rung: list[int] | None = None
    revealed: list[str] | None = None
    mastery: list[Mastery] | None = None
    mistake: list[str] | None = None
    figure: list[str] | None = None
    solved: bool | None = None
    alone: bool | None = None
    marked: bool | None = None
    diagnosed: bool | None = None
    moved_on: bool | None = None
    over: bool | None = None
    example: bool | None = None
    flagged: bool | None = None
    stored: bool | None = None
    asks: bool | None = None
    new: bool | None = None
    problem: str | None = None
    board: str | None = None
    at_fault: str | None = None
    says: list[str] | None = None
    never_says: list[str] | None = None
    mentions: list[str] | None = None
    never_mentions: list[str] | None = None
    max_words: int | None = None


_ONE_OR_MORE = {key for key, field in Expected.model_fields.items() if str(field.annotation).startswith("list")}


class Cue(Expected):
    say: str | None = None
    do: Literal["right_line", "answer", "wrong_line", "right_move", "check", "missed_check"] | None = None
    """A message worked out from the board, for problems whose numbers are generated."""
    times: _Times = 1
    within: _Times | None = None
    """Says it up to this many times, until what is expected holds."""

    def model_post_init(self, _: object) -> None:
        for key, labels in (("verdict", Verdict), ("revealed", Revealed)):
            if unknown := set(getattr(self, key) or ()) - {*labels, "none"}:
                raise ValueError(_said("scenario.bad_value", key=key, value=min(unknown)))
        if (self.say is None) == (self.do is None):
            raise ValueError(_said("scenario.say_or_do"))


class Scenario(Table):
    name: str
    lesson: str = ""
    problem: str = ""
    policy: str | None = None
    tone: Literal["curious", "coach", "examiner"] = "curious"
    seed: int = 0
    turns: Annotated[list[Cue], _SOME]

    def model_post_init(self, _: object) -> None:
        if bool(self.lesson) == bool(self.problem):
            raise ValueError(_said("scenario.lesson_or_problem"))

    @property
    def setup(self) -> Setup:
        return Setup(self.lesson, self.problem, self.policy, self.tone, self.seed)


class _File(Table):
    scenarios: Annotated[list[Scenario], _SOME]


def load_scenarios(paths: Iterable[Path] = (BUILT_IN,)) -> list[tuple[str, Scenario]]:
    """Each scenario in these files and folders, with the name of its file as its topic."""
    return [(file.stem, scenario) for path in paths for file in _files(path) for scenario in _read(file)]


def scenarios_in(table: dict[str, Any]) -> list[Scenario]:
    return fitted(_in_lists(table), _File).scenarios


def _files(path: Path) -> list[Path]:
    if files := sorted(path.rglob("*.toml")) if path.is_dir() else [path]:
        return files
    raise TutorError(_said("scenario.no_files", path=path))


def _read(file: Path) -> list[Scenario]:
    try:
        if file.stat().st_size > _MAX_BYTES:
            raise TutorError(_said("scenario.too_large", file=file))
        table = tomli.loads(file.read_text(encoding="utf-8-sig"))
        return scenarios_in(_reworded(table) if file.parent == BUILT_IN else table)
    except OSError as error:
        raise TutorError(_said("scenario.cannot_open", file=file, strerror=error.strerror)) from None
    except UnicodeDecodeError:
        raise TutorError(_said("scenario.not_utf_8", file=file)) from None
    except tomli.TOMLDecodeError as error:
        raise TutorError(_said("scenario.not_toml", file=file, error=error)) from None
    except Misfit as misfit:
        place = " ".join(str(key + 1 if isinstance(key, int) else key) for key in misfit.where[:5]) or _said(
            "scenario.top"
        )
        problem = (
            _said("scenario.unknown_key", unknown_key=misfit.unknown_key)
            if misfit.unknown_key
            else _said("scenario.missing_key", missing_key=misfit.missing_key)
            if misfit.missing_key
            else misfit.reason
        )
        raise TutorError(_said("scenario.misfit", file=file, place=place, problem=problem)) from None


def _reworded(value: Any, key: str = "") -> Any:
    """In the language's own words, so that one script serves every language."""
    if isinstance(value, dict):
        return {name: _reworded(item, name) for name, item in value.items()}
    if isinstance(value, list):
        return [_reworded(item, key) for item in value]
    return words("evaluation/scenarios")[WORDED[key]].get(value, value) if key in WORDED else value


def _in_lists(value: Any, key: str = "") -> Any:
    """Where several values are allowed, one needs no brackets."""
    if isinstance(value, dict):
        return {name: _in_lists(item, name) for name, item in value.items()}
    if isinstance(value, list):
        return list(map(_in_lists, value))
    return [value] if key in _ONE_OR_MORE else value
