"""Puts the bundle that is running on this machine, for this account. Learners' work is kept elsewhere."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path, user_desktop_path

from tutoros_tui.bundling.placing import LAUNCHERS, place
from tutoros_tui.bundling.systems import LINUX, WINDOWS
from tutoros_tui.errors import TutorError
from tutoros_tui.settings import config_file
from tutoros_tui.storage.files import write_atomically
from tutoros_tui.words import Phrasebook

_said = Phrasebook("bundling")


def install() -> Iterator[str]:
    """Gives what to tell the person, as it goes."""
    # Only a bundle's launchers set this.
    if not (bundle := os.environ.get("TUTOROS_BUNDLE")):
        raise TutorError(_said("not_a_bundle"))
    on_windows = sys.platform == "win32"
    folder = user_data_path() / ("Programs/TutorOS" if on_windows else "tutoros-program")
    yield _said("steps.installing", folder=folder)
    place(Path(sys.prefix), folder, WINDOWS if on_windows else LINUX)
    try:
        if (settings := Path(bundle) / "config.toml").is_file() and not config_file().exists():
            write_atomically(config_file(), settings.read_bytes())
            yield _said("settings_copied", path=config_file())
        _add_shortcuts(folder)
    except OSError as error:
        raise TutorError(_said("no_shortcut", folder=folder, reason=error.strerror)) from None
    yield _said("installed")


if sys.platform == "win32":

    def _add_shortcuts(folder: Path) -> None:
        from tutoros_tui.bundling.windows_links import DESKTOP, START_MENU, link, special_folder

        for name in ("tutoros", "teacher", "commands"):
            link(special_folder(START_MENU) / f"{_said(f'shortcuts.{name}')}.lnk", folder / f"{name}.cmd")
        link(special_folder(DESKTOP) / f"{_said('shortcuts.tutoros')}.lnk", folder / "tutoros.cmd")

else:

    def _add_shortcuts(folder: Path) -> None:
        launcher, menu = folder / "tutoros", user_data_path("applications")
        _add_entry(menu / "tutoros.desktop", _said("shortcuts.tutoros"), launcher)
        _add_entry(menu / "tutoros-teacher.desktop", _said("shortcuts.teacher"), launcher, "class")
        if user_desktop_path().is_dir():
            _add_entry(user_desktop_path() / "tutoros.desktop", _said("shortcuts.tutoros"), launcher)
        (commands := Path.home() / ".local" / "bin").mkdir(parents=True, exist_ok=True)
        with suppress(FileExistsError):
            (commands / "tutoros").symlink_to(launcher)


def _add_entry(path: Path, name: str, launcher: Path, *arguments: str) -> None:
    # A desktop entry is unescaped twice: as a string, and then as a command.
    quoted = re.sub(r'["`$\\]', r"\\\g<0>", str(launcher)).replace("\\", "\\\\").replace("%", "%%")
    command = " ".join(["sh", f'"{quoted}"', *arguments])
    entry = (LAUNCHERS / "tutoros.desktop").read_text(encoding="ascii").format(name=name, command=command)
    write_atomically(path, entry.encode())
    path.chmod(0o755)
