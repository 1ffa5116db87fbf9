"""A process that writes one sentence to a sound file and ends. pyttsx3 cannot be trusted with a second, or to stop."""

import sys
from threading import Event
from typing import Any

from tutoros_tui.speech.child import connect

UNKNOWN_VOICE, UNKNOWN_LANGUAGE = 3, 4
_PATIENCE = 20


def main() -> None:
    import pyttsx3

    orders, _ = connect()
    engine, finished = pyttsx3.init(), Event()
    order = next(orders)
    if voice := _named(engine, order["voice"]) if order["voice"] else _speaking(engine, order["language"]):
        engine.setProperty("voice", voice)
    engine.setProperty("rate", order["rate"])
    engine.connect("finished-utterance", lambda **_: finished.set())
    engine.save_to_file(order["text"], order["path"])
    engine.runAndWait()
    # Windows has written the file by now, and never says so. Elsewhere it is still being written.
    if sys.platform != "win32":
        finished.wait(_PATIENCE)


def _named(engine: Any, name: str) -> Any:
    voices = (voice.id for voice in engine.getProperty("voices") if name.lower() in f"{voice.name} {voice.id}".lower())
    return next(voices, None) or sys.exit(UNKNOWN_VOICE)


def _speaking(engine: Any, language: str) -> Any:
    """A voice for the region, or else for the language. None keeps the system's own, which goes before others."""
    try:
        voices, usual = engine.getProperty("voices"), engine.getProperty("voice")
    except ValueError:
        # pyttsx3 cannot list a Windows voice that has two languages.
        return None
    spoken = {voice.id: [str(code).lower().replace("_", "-") for code in voice.languages] for voice in voices}
    for wanted in (language.lower(), language.partition("-")[0]):
        if fitting := [
            voice for voice, codes in spoken.items() if any(f"{c}-".startswith(f"{wanted}-") for c in codes)
        ]:
            return None if usual in fitting else min(fitting, key=lambda voice: wanted not in spoken[voice])
    return sys.exit(UNKNOWN_LANGUAGE) if any(spoken.values()) else None


if __name__ == "__main__":
    main()
