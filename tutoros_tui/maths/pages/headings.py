"""What a heading asks of the problems under it."""

import re

from tutoros_tui.maths.limits import MAX_CHARACTERS
from tutoros_tui.maths.pages.instructions import Instruction, instruction_in


def asked_by(heading: str) -> Instruction:
    """A heading speaks of several problems, so it may be in the plural: `Write these as percentages`."""
    return instruction_in(re.sub(r"(?<=[a-z]{4})s\b", "", heading[:MAX_CHARACTERS], flags=re.IGNORECASE))
