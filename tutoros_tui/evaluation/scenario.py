"""The format of a scenario file: a scripted learner, and what must be true after each message."""

import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Literal, Self, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from tutoros_tui.errors import TutorError
from tutoros_tui.evaluation.tutors import Setup
from tutoros_tui.kernel.labels import Mastery, Move, Revealed
from tutoros_tui.language.meaning import Intent
from tutoros_tui.maths.verdict import Verdict

BUILT_IN = Path(__file__).parent / "scenarios"
_MAX_BYTES = 1_000_000

T = TypeVar("T")
OneOrMore = Annotated[list[T], BeforeValidator(lambda given: given if isinstance(given, list) else [given])]
Times = Annotated[int, Field(ge=1, le=100)]


class _Table(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


class Expected(_Table):
    """Whatever is left out is not checked. docs/evaluation.md explains each."""

    intent: OneOrMore[Intent] | None = None
    verdict: OneOrMore[Verdict | Literal["none"]] | None = None
    move: OneOrMore[Move] | None = None
    rung: OneOrMore[int] | None = None
    revealed: OneOrMore[Revealed | Literal["none"]] | None = None
    mastery: OneOrMore[Mastery] | None = None
    mistake: OneOrMore[str] | None = None
    figure: OneOrMore[str] | None = None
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
    says: OneOrMore[str] | None = None
    never_says: OneOrMore[str] | None = None
    mentions: OneOrMore[str] | None = None
    never_mentions: OneOrMore[str] | None = None
    max_words: int | None = None


class Cue(Expected):
    say: str | None = None
    do: Literal["right_line", "answer", "wrong_line", "right_move", "check", "missed_check"] | None = None
    """A message worked out from the board, for problems whose numbers are generated."""
    times: Times = 1
    within: Times | None = None
    """Says it up to this many times, until what is expected holds."""

    @model_validator(mode="after")
    def _has_one_message(self) -> Self:
        if (self.say is None) == (self.do is None):
            raise ValueError("give either `say` or `do`")
        return self


class Scenario(_Table):
    name: str
    lesson: str = ""
    problem: str = ""
    policy: str | None = None
    tone: Literal["curious", "coach", "examiner"] = "curious"
    seed: int = 0
    turns: list[Cue] = Field(min_length=1)

    @model_validator(mode="after")
    def _has_one_opening(self) -> Self:
        if bool(self.lesson) == bool(self.problem):
            raise ValueError("give either `lesson` or `problem`")
        return self

    @property
    def setup(self) -> Setup:
        return Setup(self.lesson, self.problem, self.policy, self.tone, self.seed)


class _File(_Table):
    scenarios: list[Scenario] = Field(min_length=1)


def load_scenarios(paths: Iterable[Path] = (BUILT_IN,)) -> list[tuple[str, Scenario]]:
    """Each scenario in these files and folders, with the name of its file as its topic."""
    return [(file.stem, scenario) for path in paths for file in _files(path) for scenario in _read(file)]


def _files(path: Path) -> list[Path]:
    if files := sorted(path.rglob("*.toml")) if path.is_dir() else [path]:
        return files
    raise TutorError(f"{path} holds no .toml files; name a scenario file, or a folder of them.")


def _read(file: Path) -> list[Scenario]:
    try:
        if file.stat().st_size > _MAX_BYTES:
            raise TutorError(f"{file} is larger than 1 MB; split it into several files.")
        return _File.model_validate(tomllib.loads(file.read_text(encoding="utf-8-sig"))).scenarios
    except OSError as error:
        raise TutorError(f"{file} cannot be opened ({error.strerror}); check the name.") from None
    except UnicodeDecodeError:
        raise TutorError(f"{file} is not UTF-8 text; save it again as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        raise TutorError(f"{file} is not valid TOML ({error}); correct that line.") from None
    except ValidationError as error:
        first = error.errors()[0]
        place = " ".join(str(key + 1 if isinstance(key, int) else key) for key in first["loc"][:5])
        problem = "no such key" if first["type"] == "extra_forbidden" else first["msg"].removeprefix("Value error, ")
        raise TutorError(f"{file}, {place}: {problem}; docs/evaluation.md lists the keys.") from None
