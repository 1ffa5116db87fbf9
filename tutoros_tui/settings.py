"""Every setting and every path: config.toml in the user config dir, overridden by TUTOROS_* variables."""

import math
import os
import sys
from contextlib import suppress
from dataclasses import dataclass, field, fields
from pathlib import Path

import tomli
from platformdirs import user_config_path, user_data_path

from tutoros_tui import locales
from tutoros_tui.errors import TutorError
from tutoros_tui.words import Phrasebook

_said = Phrasebook("settings")
TONES, THEMES = ("curious", "coach", "examiner"), ("dark", "light", "ansi")
BUNDLE_FILES = Path(sys.prefix) / "share" / "tutoros"
"""What a bundle carries beside its Python. No other kind of installation has this folder."""

_APP = "tutoros"
_YES, _NO = ("1", "true", "yes", "on"), ("0", "false", "no", "off")
_PACKAGE = Path(__file__).parent
# A wheel carries the lessons inside the package; a checkout keeps them at the top.
BUILT_IN_LESSONS = _PACKAGE / "lessons" if (_PACKAGE / "lessons").is_dir() else _PACKAGE.parent / "lessons"


@dataclass(frozen=True)
class Settings:
    data_dir: Path = field(default_factory=lambda: user_data_path(_APP, appauthor=False))
    lessons_dir: Path | None = None
    """A teacher's own lessons. The default is `lessons` in the data dir."""

    language: str = field(default_factory=locales.language, kw_only=True)
    """A code such as `en-US`, or the path of a language's folder."""

    tone: str = "curious"
    contact: str = ""
    """Who a child in trouble should talk to at this school."""

    theme: str = "dark"
    ascii: bool = False
    trace: bool = False

    passphrase: str = field(default="", repr=False)
    auto_sync: bool = field(default=True, kw_only=True)
    """Whether a machine that has joined a class syncs by itself."""

    model: str = ""
    """`anthropic:NAME` or `openai:NAME`. Nothing else turns a model on."""
    model_url: str = ""
    model_key: str = field(default="", repr=False)
    model_seconds: float = 8.0
    """For all of one turn's calls together."""
    model_calls: int = 100
    """For one sitting."""
    model_price_in: float = 0.0
    """For a million tokens, in any currency."""
    model_price_out: float = 0.0

    speech_rate: int = 160
    """Words a minute."""
    speech_voice: str = ""
    speech_model: Path | None = None
    """A Whisper or Vosk model's folder. The default is the one that `tutoros speech install` puts in the data dir."""
    speaker: str = ""
    microphone: str = ""

    def __post_init__(self) -> None:
        for name, known in (("tone", TONES), ("theme", THEMES)):
            object.__setattr__(self, name, _one_of(name, getattr(self, name), known))
        object.__setattr__(self, "language", locales.named(self.language or locales.DEFAULT))
        for name in ("data_dir", "lessons_dir", "speech_model"):
            if path := getattr(self, name):
                object.__setattr__(self, name, expanded(Path(path)))

    @property
    def error_log(self) -> Path:
        return self.data_dir / "last-error.log"

    @property
    def installed_model(self) -> Path:
        return self.data_dir / "speech" / "model"

    @property
    def recogniser_model(self) -> Path | None:
        usual = (self.installed_model, BUNDLE_FILES / "speech-model")
        return self.speech_model or next(filter(Path.is_dir, usual), None)

    @property
    def lesson_folders(self) -> tuple[Path, ...]:
        return BUILT_IN_LESSONS, self.lessons_dir or self.data_dir / "lessons"


def expanded(path: Path) -> Path:
    """With the home folder in place of a leading `~`."""
    try:
        return path.expanduser()
    except RuntimeError:
        raise TutorError(_said("no_home", path=path)) from None


def config_file() -> Path:
    return user_config_path(_APP, appauthor=False) / "config.toml"


def load_settings() -> Settings:
    given = _from_file(config_file())
    kinds = {setting.name: setting.type for setting in fields(Settings)}
    if unknown := sorted(given.keys() - kinds.keys()):
        raise TutorError(_said("unknown", path=config_file(), name=unknown[0], kinds=", ".join(kinds)))
    given |= {name: value for name in kinds if (value := os.environ.get(f"TUTOROS_{name.upper()}"))}
    return Settings(**{name: _converted(name, kinds[name], str(value)) for name, value in given.items()})  # type: ignore[arg-type]


def chosen_language() -> str:
    """Read on its own, so that a fault in any other setting can be reported in that language."""
    with suppress(TutorError):
        return str(os.environ.get("TUTOROS_LANGUAGE") or _from_file(config_file()).get("language") or locales.DEFAULT)
    return locales.DEFAULT


def _from_file(path: Path) -> dict[str, object]:
    try:
        return tomli.loads(path.read_text(encoding="utf-8-sig"))
    except FileNotFoundError:
        return {}
    except (OSError, ValueError) as error:
        raise TutorError(_said("unreadable", path=path, error=error)) from None


def _converted(name: str, kind: object, text: str) -> object:
    if kind in (Path, Path | None):
        return Path(text)
    if kind is bool:
        return _one_of(name, text, (*_YES, *_NO)) in _YES
    if kind in (int, float):
        with suppress(ValueError):
            if 0 <= (number := kind(text)) < math.inf:
                return number
        raise TutorError(_said("not_a_number", name=name, text=text))
    return text


def _one_of(name: str, text: str, known: tuple[str, ...]) -> str:
    if (word := str(text).strip().lower()) not in known:
        raise TutorError(_said("not_one_of", name=name, text=text, known=", ".join(known)))
    return word
