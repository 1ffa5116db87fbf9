"""Everything the tutor says or listens for is TOML beside the code that uses it, so a translation needs no code."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any


@cache
def words(path: str) -> dict[str, Any]:
    """The tables of a word file, named from the top of the package: `words("maths/notes")`."""
    return tomllib.loads((Path(__file__).parent / f"{path}.toml").read_text(encoding="utf-8"))
