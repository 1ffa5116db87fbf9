"""What one learner has chosen for themselves, on a machine that others use too."""

from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from tutoros_tui import locales
from tutoros_tui.settings import THEMES, TONES, Settings
from tutoros_tui.storage import files

FILE = "preferences.json"


@dataclass(frozen=True)
class Preferences:
    """A theme, tone, rate or language of None leaves the machine's own setting."""

    year: int | None = None
    weekly_goal: int = 6
    """Problems done alone. 0 is no goal."""
    theme: str | None = None
    tone: str | None = None
    speech_rate: int | None = None
    language: str | None = None

    def over(self, settings: Settings) -> Settings:
        # On a console with 16 colours, `ansi` is what dark looks like.
        theme = None if (self.theme, settings.theme) == ("dark", "ansi") else self.theme
        rate = self.speech_rate or settings.speech_rate
        language = self.language if self.language and self.language in locales.known() else settings.language
        tone = self.tone or settings.tone
        return replace(settings, theme=theme or settings.theme, tone=tone, speech_rate=rate, language=language)


def load(folder: Path, notices: list[str]) -> Preferences:
    return files.load(folder / FILE, _parsed, notices) or Preferences()


def save(folder: Path, preferences: Preferences) -> None:
    files.save(folder / FILE, asdict(preferences))


def _parsed(data: dict[str, Any]) -> Preferences:
    preferences = Preferences(**data)
    if preferences.theme not in (None, *THEMES) or preferences.tone not in (None, *TONES):
        raise files.Damaged
    return preferences
