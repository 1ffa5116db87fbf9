"""Whether a spoken "stop" is heard over the tutor's own voice, in simulated rooms.

    python -m tests.benchmarks.speech_stop MODEL

Needs the speech extra and espeak-ng. Each room delays the voice, echoes it, distorts it a little, and adds hiss.
"""

import argparse
import subprocess
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy

from tutoros_tui.locales import speaking
from tutoros_tui.speech.devices import load
from tutoros_tui.speech.interruption import Interruption
from tutoros_tui.speech.recognisers import recogniser

REPLIES = {
    "en": "Look at the top of the fraction, and check each step. Which step do you start with? Step 1 is at the top.",
    "es": "Mira la pizarra y revisa cada paso. ¿Qué pasa con la parte de arriba? Empieza por el cinco.",
}
CALLS = {"en": ["stop", "stop talking", "be quiet"], "es": ["silencio", "basta", "para"]}
CALLERS = ["f3", "m3"]
CALL_LEVELS_DB = (0, -6)
ECHO_SECONDS = (0.15, 0.3, 0.5)


def voiced(text, voice):
    with TemporaryDirectory() as folder:
        subprocess.run(["espeak-ng", "-v", voice, "-s", "150", "-w", path := f"{folder}/said.wav", text], check=True)
        return load(path)


def in_a_room(samples, rate, echo_seconds, chance):
    """The echo falls by 60 dB in that time, and has a third of the direct sound's strength."""
    length = int(echo_seconds * rate)
    tail = chance.normal(size=length) * 10 ** (-3 * numpy.arange(length) / length)
    response = numpy.pad([1, *tail / numpy.linalg.norm(tail) / 3], (int(chance.uniform(0.05, 0.4) * rate), 0))
    size = 1 << (len(samples) + len(response)).bit_length()
    heard = numpy.fft.irfft(numpy.fft.rfft(numpy.tanh(samples / 32768), size) * numpy.fft.rfft(response, size))
    return heard[: len(samples)] * 12000 + chance.normal(size=len(samples)) * 20


def stops(ears, reply, sound, heard):
    interruption, place = Interruption(ears, sound[1]), 0
    for piece, _ in interruption.noting([reply], [sound]):
        if interruption.hears_stop(heard[place : (place := place + len(piece))].astype("int16")):
            return True
    return False


def measure(language, model):
    ears, chance, reply = recogniser(model), numpy.random.default_rng(0), REPLIES[language]
    samples, rate = sound = voiced(reply, language)
    rooms = [in_a_room(samples, rate, seconds, chance) for seconds in ECHO_SECONDS]
    wrongly = sum(stops(ears, reply, sound, room) for room in rooms)
    print(f"{language}: stopped by its own voice in {wrongly} of {len(rooms)} replies")
    for level in CALL_LEVELS_DB:
        missed = []
        for place, (words, caller) in enumerate(trials := [*product(CALLS[language], CALLERS)]):
            call, _ = voiced(words, f"{language}+{caller}")
            start, heard = int(chance.uniform(1, 2.5) * rate), rooms[place % len(rooms)][: 5 * rate].copy()
            heard[start : start + len(call)] += call * (abs(heard).max() / abs(call).max() * 10 ** (level / 20))
            missed += [] if stops(ears, reply, (samples[: 5 * rate], rate), heard) else [words]
        print(
            f"{language}: calls heard at {level} dB to the echo: {len(trials) - len(missed)} of {len(trials)}",
            *missed,
            sep="; ",
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("model", type=Path)
    for code in REPLIES:
        with speaking(code):
            measure(code, parser.parse_args().model)
