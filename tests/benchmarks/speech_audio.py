"""Records the benchmark's sentences in every Piper voice under FOLDER/voices, into FOLDER/audio.

Run it with a Python that has piper-tts, which is GPL and so no dependency of ours; see tests/benchmarks/speech.py.
"""

import os
import re
import sys
import tomllib
import wave
from pathlib import Path

SENTENCES = tomllib.loads(Path(__file__).with_name("speech_sentences.toml").read_text("utf-8"))


def recording(folder, voice, said):
    return folder / "audio" / voice / (re.sub(r"\W+", "-", said.lower()) + ".wav")


def record(folder):
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    from piper import PiperVoice

    models = {path.stem: PiperVoice.load(path) for path in sorted(folder.glob("voices/**/*.onnx"))}
    for name in ("tuning", "report"):
        sentences = [said for rows in SENTENCES[name].values() for said in rows] + SENTENCES["off_topic"][name]
        for voice, model in models.items():
            for said in sentences:
                if not (path := recording(folder, voice, said)).exists():
                    path.parent.mkdir(parents=True, exist_ok=True)
                    with wave.open(str(path), "wb") as out:
                        model.synthesize_wav(f"{said}.", out)


if __name__ == "__main__":
    record(Path(sys.argv[1]))
