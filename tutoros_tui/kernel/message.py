"""One message in the chat."""

import re
from dataclasses import dataclass, replace

from tutoros_tui.words import words


@dataclass(frozen=True)
class Message:
    text: str
    from_tutor: bool
    gist: str = ""
    """Of a learner's message: its maths and its intent, which are all that is stored."""

    @property
    def as_stored(self) -> "Message":
        """A message that was saved with no gist is kept only if it has no words in it."""
        if self.from_tutor:
            return self
        has_words = re.search(r"[^\W\d]{2}", self.text)
        return replace(self, text=self.gist or (words("kernel/gists")["unclear"] if has_words else self.text))
