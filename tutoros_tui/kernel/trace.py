"""Why the tutor said what it did. A trace holds no maths that the learner was not shown."""

from dataclasses import astuple, dataclass

from tutoros_tui.language.meaning import Intent, Meaning
from tutoros_tui.words import Phrasebook, words

_said = Phrasebook("interface")


@dataclass(frozen=True)
class Usage:
    """What was asked of a model, and what came of it. Reasons are fixed labels, never the model's words."""

    calls: int = 0
    tokens_in: int = 0
    tokens_out: int = 0
    cost: float = 0.0
    """Nought unless prices are configured."""
    accepted: int = 0
    rejections: tuple[str, ...] = ()
    failures: tuple[str, ...] = ()

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(*(mine + theirs for mine, theirs in zip(astuple(self), astuple(other), strict=True)))

    def rows(self) -> dict[str, object]:
        return {
            "calls": self.calls,
            "tokens": _said("trace.tokens", tokens_in=self.tokens_in, tokens_out=self.tokens_out),
            "cost": f"{self.cost:.6f}" if self.cost else "",
            "accepted": self.accepted,
            "rejected": self.rejections,
            "failed": self.failures,
        }


@dataclass(frozen=True)
class Trace:
    message: str
    """Only its gist."""
    reading: str
    finding: str = "nothing"
    mistake: str | None = None
    learner: str = ""
    signs: tuple[str, ...] = ()
    rule: str = ""
    reason: str = ""
    reply: str = ""
    level: int = 0
    ceiling: int = 0
    blocked: tuple[str, ...] = ()
    """The replies that the guard stopped."""
    model: Usage | None = None

    def rows(self) -> list[tuple[str, str]]:
        facts = vars(self) | {"model": None} | (self.model.rows() if self.model else {})
        values = {name: ", ".join(value) if isinstance(value, tuple) else value for name, value in facts.items()}
        return [(_said(f"trace.rows.{name}"), str(value)) for name, value in values.items() if value not in (None, "")]


def reading_of(meaning: Meaning) -> str:
    move = f"{meaning.move.action} {meaning.move.amount}" if meaning.move else ""
    parts = (meaning.intent, meaning.maths, meaning.unit, meaning.direction, meaning.term or meaning.topic, move)
    return " ".join(filter(None, parts)).strip()


def gist_of(meaning: Meaning) -> str:
    """What may be kept of a message: its maths and its intent, and none of its other words."""
    if meaning.intent is Intent.LINE and (offered := (meaning.maths, meaning.unit, meaning.direction)) != ("", "", ""):
        return " ".join(filter(None, offered))
    move = f"{meaning.move.action} {meaning.move.amount}" if meaning.move and meaning.move.amount else ""
    return str(words("kernel/gists")[meaning.intent].format(move=f": {move}" if move else ""))
