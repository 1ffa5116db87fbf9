"""A process that writes one sentence to a sound file and ends. pyttsx3 cannot be trusted with a second, or to stop."""

import json
import sys
from threading import Event

from tutoros_tui.speech.child import connect

UNKNOWN_VOICE = 3
_PATIENCE = 20


def main() -> None:
    import pyttsx3

    connect()
    engine, finished = pyttsx3.init(), Event()
    order = json.loads(sys.stdin.buffer.readline())
    if name := order["voice"].lower():
        voices = [voice for voice in engine.getProperty("voices") if name in f"{voice.name} {voice.id}".lower()]
        if not voices:
            sys.exit(UNKNOWN_VOICE)
        engine.setProperty("voice", voices[0].id)
    engine.setProperty("rate", order["rate"])
    engine.connect("finished-utterance", lambda **_: finished.set())
    engine.save_to_file(order["text"], order["path"])
    # This returns before the file is written.
    engine.runAndWait()
    finished.wait(_PATIENCE)


if __name__ == "__main__":
    main()
