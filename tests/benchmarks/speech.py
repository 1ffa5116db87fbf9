"""How often a spoken sentence means what the typed one does, how soon a reply is heard, and the memory it takes.

    python -m tests.benchmarks.speech FOLDER [--set tuning] [--misses] [--model VOSK_MODEL]

Needs the dev and speech extras, and Linux with pulseaudio for the delay. Make the recordings once, elsewhere:

    python -m venv FOLDER/piper && FOLDER/piper/bin/pip install piper-tts huggingface_hub
    FOLDER/piper/bin/hf download rhasspy/piper-voices --local-dir FOLDER/voices \\
        en/en_US/{john/medium/en_US-john,ljspeech/medium/en_US-ljspeech}-medium.onnx{,.json} \\
        en/en_GB/cori/high/en_GB-cori-high.onnx{,.json}
    FOLDER/piper/bin/python -P tests/benchmarks/speech_audio.py FOLDER

Piper never says a sentence the same way twice, so new recordings move the figures a little.
"""

import argparse
import os
import re
import time
from contextlib import closing, suppress
from dataclasses import asdict, replace
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy
import soundfile

from tests.benchmarks.speech_audio import SENTENCES, recording
from tests.speech.sound_card import SoundCard, until
from tutoros_tui import Tutor
from tutoros_tui.language.meaning import Hearing, Intent
from tutoros_tui.language.understand import understand
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.verdict import Refusal
from tutoros_tui.settings import Settings
from tutoros_tui.speech.jobs import Jobs
from tutoros_tui.speech.topic import Topic
from tutoros_tui.speech.voice import Voice

CHATTER_DB = 15
REPLIES = 10


def meaning(text, hearing):
    """Everything the tutor takes from a message, with its maths in one spelling."""
    found = understand(text, hearing)
    with suppress(Refusal):
        return replace(found, maths=show(read(found.maths)))
    return found


def rows(name):
    for problem, sentences in SENTENCES[name].items():
        letters = frozenset(re.findall(r"(?<![a-z])[a-z](?![a-z])", problem))
        hearing = Hearing(letters, wants_quantity=problem == "quantity")
        yield from ((said, typed or said, hearing) for said, typed in sentences.items())


class Room:
    """Hears recordings through the real speech process, with half a second before and after, as a key would give."""

    def __init__(self, folder, jobs, scratch):
        self.folder, self.jobs, self.path = folder, jobs, Path(scratch) / "heard.wav"
        self.voices = sorted(path.name for path in (folder / "audio").iterdir())
        self.chance = numpy.random.default_rng(0)

    def hear(self, voice, said, hearing, noisy=False):
        samples, rate = soundfile.read(recording(self.folder, voice, said))
        sound = numpy.pad(samples, rate // 2)
        if noisy:
            sound += self.chatter(voice, len(sound)) * samples.std() / 10 ** (CHATTER_DB / 20)
        soundfile.write(self.path, sound / 2, rate)
        topic = Topic(tuple(sorted(hearing.letters)))
        return topic.written(self.jobs.start("hear", topic=asdict(topic), path=self.path).result())

    def chatter(self, voice, length):
        """Six other people talking at once."""
        others, lines = [other for other in self.voices if other != voice], SENTENCES["off_topic"]["tuning"]
        talkers = (recording(self.folder, self.chance.choice(others), self.chance.choice(lines)) for _ in range(6))
        mixed = sum(
            numpy.resize(numpy.roll(soundfile.read(path)[0], self.chance.integers(50_000)), length) for path in talkers
        )
        return mixed / mixed.std()


def accuracy(room, name, noisy, show_misses):
    sentences, total = list(rows(name)), 0
    for voice in room.voices:
        heard = [(typed, room.hear(voice, said, hearing, noisy), hearing) for said, typed, hearing in sentences]
        missed = [(typed, got) for typed, got, hearing in heard if meaning(got, hearing) != meaning(typed, hearing)]
        total += (same := len(heard) - len(missed))
        print(f"  {voice}: {same} of {len(heard)}", *(missed if show_misses else ()), sep="\n    ", flush=True)
    count = len(sentences) * len(room.voices)
    where = f"chatter {CHATTER_DB} dB down" if noisy else "quiet"
    print(f"Same meaning as typed, {where}: {total} of {count} ({total / count:.1%})")


def off_topic(room, name):
    hearing = Hearing(frozenset("x"))
    heard = [room.hear(voice, said, hearing) for voice in room.voices for said in SENTENCES["off_topic"][name]]
    as_maths = sum(understand(text, hearing).intent in (Intent.LINE, Intent.MOVE) for text in heard)
    print(f"Talk of other things offered as a line or a move: {as_maths} of {len(heard)}")


def peak_memory(pid):
    """In MiB, with any processes that it has started."""
    own = int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024
    children = [
        child for task in Path(f"/proc/{pid}/task").iterdir() for child in (task / "children").read_text().split()
    ]
    return own + sum(map(peak_memory, children))


def delays(settings):
    tutor, starts, stops = Tutor.for_lesson("two-step-equations"), [], []
    with SoundCard.running() as card:
        os.environ.update(card.variables)
        voice = Voice(settings, lambda _: None)
        voice.sound = True
        for _ in range(1 + REPLIES):
            with card.recording() as speaker:
                turn, asked = tutor.say("3x = 25"), time.monotonic()
                voice.follow(tutor, turn)
                until(lambda: speaker.first_sound and speaker.last_sound > speaker.first_sound + 0.3)
                stopped = time.monotonic()
                voice.stop()
                time.sleep(1)
            starts.append(speaker.first_sound - asked)
            stops.append(max(speaker.last_sound - stopped, 0))
        print(f"First sound: {starts[0]:.2f} s the first time, then {median(starts[1:]):.2f} s (median of {REPLIES})")
        print(f"Silence after Stop: {median(stops):.2f} s")
        print(f"Memory for speaking: {peak_memory(voice.jobs.child.process.pid):.0f} MiB")
        voice.jobs.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--set", choices=["report", "tuning"], default="report")
    parser.add_argument("--misses", action="store_true")
    parser.add_argument("--model", type=Path)
    given = parser.parse_args()
    with TemporaryDirectory() as scratch:
        settings = Settings(Path(scratch), speech_model=given.model)
        delays(settings)
        with closing(Jobs(settings)) as jobs:
            room = Room(given.folder, jobs, scratch)
            for noisy in (False, True):
                accuracy(room, given.set, noisy, given.misses)
            off_topic(room, given.set)
            print(f"Memory for listening: {peak_memory(jobs.child.process.pid):.0f} MiB")


if __name__ == "__main__":
    main()
