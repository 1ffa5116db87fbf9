"""What this terminal can show, and the one way that commands print."""

import os
import sys
from contextlib import suppress

from tutoros_tui.errors import TutorError
from tutoros_tui.settings import load_settings
from tutoros_tui.words import printable


def is_ascii() -> bool:
    if os.environ.get("TERM") == "linux" or not sys.stdout.encoding.lower().startswith("utf"):
        return True
    # A broken config file is reported by whatever needs it, and `doctor` must still be able to print.
    with suppress(TutorError):
        return load_settings().ascii
    return False


def say(*lines: str) -> None:
    if lines:
        print(printable("\n".join(lines), is_ascii()), flush=True)


def warn(*lines: str) -> None:
    for line in dict.fromkeys(lines):
        print(printable(line), file=sys.stderr)
