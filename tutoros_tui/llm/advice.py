"""What a model made of a turn. It is apart from the rest, so that a tutor with no model loads none of that."""

from dataclasses import dataclass

from tutoros_tui.kernel.situation import Draft
from tutoros_tui.kernel.trace import Usage
from tutoros_tui.language.meaning import Meaning


@dataclass(frozen=True)
class Advice:
    """Empty advice leaves the turn to the kernel."""

    meaning: Meaning | None = None
    choice: Draft | None = None
    usage: Usage | None = None
