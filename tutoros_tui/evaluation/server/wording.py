"""What the endpoint says, from words.toml, and what it listens for, from cues.toml."""

import re

from tutoros_tui.words import Phrasebook, words

said = Phrasebook("evaluation/server/replies")


def cue(key: str) -> re.Pattern[str]:
    return re.compile(words("evaluation/server/cues")[key], re.IGNORECASE | re.VERBOSE)
