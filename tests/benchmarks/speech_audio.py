"""Records the benchmark's sentences in the Piper voices under FOLDER/voices, into FOLDER/audio.

Run it with a Python that has piper-tts, which is GPL and so no dependency of ours; see tests/benchmarks/speech.py.
"""

import argparse
import os
import re
import tomllib
import wave
from itertools import cycle, product
from pathlib import Path

SENTENCES = tomllib.loads(Path(__file__).with_name("speech_sentences.toml").read_text("utf-8"))
OFF_TOPIC = SENTENCES.pop("off_topic")
TIMED = "four x plus three equals nineteen"


def add_arguments(parser):
    parser.add_argument("folder", type=Path)
    sets = f"{', '.join(SENTENCES)}, or a file of sentences that is laid out as they are"
    parser.add_argument("--set", default="report", help=sets)
    parser.add_argument("--every-voice", action="store_true", help="each sentence in every voice, not in one")


def rows(name):
    """The problem, what is said, and what would have been typed."""

    def under(problem, table):
        for key, value in table.items():
            yield from under(key, value) if isinstance(value, dict) else [(problem, key, value or key)]

    return list(under("", SENTENCES.get(name) or tomllib.loads(Path(name).read_text("utf-8"))))


def in_voices(given, sentences):
    voices = sorted(path.stem for path in given.folder.glob("voices/**/*.onnx"))
    return product(voices, sentences) if given.every_voice else zip(cycle(voices), sentences)


def recording(folder, voice, said):
    return folder / "audio" / voice / (re.sub(r"\W+", "-", said.lower()) + ".wav")


def record(given):
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    from piper import PiperVoice

    models = {path.stem: PiperVoice.load(path) for path in given.folder.glob("voices/**/*.onnx")}
    for_every_set = [TIMED, *OFF_TOPIC["tuning"], *OFF_TOPIC["report"]]
    for voice, said in (*in_voices(given, [said for _, said, _ in rows(given.set)]), *product(models, for_every_set)):
        if not (path := recording(given.folder, voice, said)).exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            with wave.open(str(path), "wb") as out:
                models[voice].synthesize_wav(f"{said}.", out)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    add_arguments(parser)
    record(parser.parse_args())
