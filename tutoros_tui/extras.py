"""Says how to add an extra, such as speech, in the way that suits how TutorOS itself was installed."""

import sys
from importlib.util import find_spec
from pathlib import Path

from tutoros_tui.settings import BUNDLE_FILES
from tutoros_tui.words import Phrasebook

_SOURCE = Path(__file__).parent.parent
_said = Phrasebook("extras")


def how_to_add(extra: str) -> str:
    if BUNDLE_FILES.is_dir():
        return _said("in_a_bundle", extra=extra)
    # With the package already there, its name fetches only what the extra needs.
    wanted = f'-e "{_SOURCE}[{extra}]"' if (_SOURCE / "pyproject.toml").is_file() else f'"tutoros-tui[{extra}]"'
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    return _said("with_pip" if find_spec("pip") else "with_uv", python=python, wanted=wanted)
