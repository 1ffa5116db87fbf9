"""Why the tutor said what it did. A trace holds no maths that the learner was not shown."""

from dataclasses import asdict, dataclass

from tutoros_tui.language.meaning import Meaning


@dataclass(frozen=True)
class Trace:
    message: str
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

    def rows(self) -> list[tuple[str, str]]:
        values = {name: ", ".join(value) if isinstance(value, tuple) else value for name, value in asdict(self).items()}
        return [(name, str(value)) for name, value in values.items() if value not in (None, "")]


def reading_of(meaning: Meaning) -> str:
    move = f"{meaning.move.action} {meaning.move.amount}" if meaning.move else ""
    return " ".join(filter(None, (meaning.intent, meaning.maths, meaning.unit, meaning.direction, meaning.topic, move)))
