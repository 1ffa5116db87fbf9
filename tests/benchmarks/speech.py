"""How well real and synthetic voices are heard, what is made of silence, and the time and memory that it takes.

    python -m tests.benchmarks.speech FOLDER [--model MODEL] [--set SET] [--only PART...] [--misses] [--every-voice]

Needs the dev and speech extras, a speech model, and Linux with pulseaudio for the delays. Real voices are read from
voices/ under TUTOROS_CORPUS. Make the synthetic recordings once, elsewhere:

    python -m venv FOLDER/piper && FOLDER/piper/bin/pip install piper-tts huggingface_hub
    FOLDER/piper/bin/hf download rhasspy/piper-voices --local-dir FOLDER/voices \\
        en/en_US/{john/medium/en_US-john,ljspeech/medium/en_US-ljspeech}-medium.onnx{,.json} \\
        en/en_GB/cori/high/en_GB-cori-high.onnx{,.json}
    FOLDER/piper/bin/python -P tests/benchmarks/speech_audio.py FOLDER [--set SET] [--every-voice]

Piper never says a sentence the same way twice, so new recordings move the figures a little.
"""

import argparse
import json
import os
import re
import subprocess
import time
from contextlib import closing, suppress
from dataclasses import asdict, replace
from functools import cache, partial
from itertools import cycle
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy
import psutil
import soundfile

from tests.benchmarks.speech_audio import OFF_TOPIC, TIMED, add_arguments, in_voices, recording, rows
from tests.speech.noises import RATE, noises
from tests.speech.sound_card import SoundCard, until
from tutoros_tui import Tutor
from tutoros_tui.errors import TutorError
from tutoros_tui.kernel.proposal import hearing as hearing_in
from tutoros_tui.language.heard_words import listed
from tutoros_tui.language.meaning import Hearing, Intent
from tutoros_tui.language.understand import understand
from tutoros_tui.locales import speaking
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.verdict import Refusal
from tutoros_tui.settings import Settings, load_settings
from tutoros_tui.speech.jobs import Jobs
from tutoros_tui.speech.topic import Topic
from tutoros_tui.speech.voice import Voice

CHATTER_DB = 15
REPLIES = 10
X = Hearing(frozenset("x"))


def meaning(text, hearing):
    """Everything the tutor takes from a message, with its maths in one spelling."""
    found = understand(text, hearing)
    with suppress(Refusal):
        return replace(found, maths=show(read(found.maths)))
    return found


@cache
def hearing_for(problem):
    """Units count as units where the tutor, given the problem, would want a size."""
    wants_quantity = problem == "quantity"
    with suppress(TutorError):
        wants_quantity |= hearing_in(Tutor.for_problem(problem).state).wants_quantity
    return Hearing(frozenset(re.findall(r"(?<![a-z])[a-z](?![a-z])", problem)), wants_quantity=wants_quantity)


def topic_for(problem):
    """The recogniser is given the problem's letters and words, as it is in a lesson."""
    return Topic(tuple(sorted(hearing_for(problem).letters)), () if problem == "quantity" else (problem,))


class Room:
    """Hears recordings through the real speech process, with half a second before and after, as a key would give."""

    def __init__(self, given, settings):
        self.folder, self.set, self.shows_misses = given.folder, given.set, given.misses
        self.in_voices = partial(in_voices, given)
        self.settings, self.path = settings, settings.data_dir / "heard.wav"
        self.voices = sorted(path.name for path in (self.folder / "audio").iterdir())
        self.chance = numpy.random.default_rng(0)

    def hear(self, sound, rate, problem="x"):
        soundfile.write(self.path, sound, rate)
        topic = topic_for(problem)
        return topic.written(self.jobs.start("hear", topic=asdict(topic), path=self.path).result())

    def hear_voice(self, voice, said, problem="x", noisy=False):
        samples, rate = soundfile.read(recording(self.folder, voice, said))
        sound = numpy.pad(samples, rate // 2)
        if noisy:
            sound += self.chatter(voice, len(sound)) * samples.std() / 10 ** (CHATTER_DB / 20)
        return self.hear(sound / 2, rate, problem)

    def chatter(self, voice, length):
        """Six other people talking at once."""
        others, lines = [other for other in self.voices if other != voice], OFF_TOPIC["tuning"]
        talkers = (recording(self.folder, self.chance.choice(others), self.chance.choice(lines)) for _ in range(6))
        mixed = sum(
            numpy.resize(numpy.roll(soundfile.read(path)[0], self.chance.integers(50_000)), length) for path in talkers
        )
        return mixed / mixed.std()

    def score(self, name, results):
        """Each result is whether it was right, what was wanted and what was heard."""
        right = sum(is_right for is_right, *_ in results)
        misses = [details for is_right, *details in results if self.shows_misses and details and not is_right]
        print(f"{name}: {right} of {len(results)} ({right / len(results):.1%})", *misses, sep="\n    ", flush=True)


def real(room):
    """People reading digits. The line must be those digits and nothing else. Every other recording was tuned to."""
    folder = Path(os.environ["TUTOROS_CORPUS"]) / "voices"
    said = [json.loads(line) for line in (folder / "said.jsonl").read_text("utf-8").splitlines()]
    for who in ("child", "adult"):
        halves = {"tuned to": said[::2]} | ({} if room.set == "tuning" else {"not tuned to": said[1::2]})
        for half, clips in halves.items():
            halves[half] = [_digits(room, folder, clip) for clip in clips if clip["file"].startswith(who)]
            room.score(f"  {who}, {half}", halves[half])
        room.score(f"Heard exactly, {who}", [result[:1] for results in halves.values() for result in results])


def _digits(room, folder, clip):
    wanted = "".join(str(listed("digits").index(word)) for word in clip["said"].split())
    heard = room.hear(*soundfile.read(folder / clip["file"]))
    return re.sub("[ ,]", "", heard) == wanted, wanted, heard


def quiet(room, noisy=False):
    maths, talk = [], []
    for voice, (problem, said, typed) in room.in_voices(rows(room.set)):
        heard, hearing = room.hear_voice(voice, said, problem, noisy), hearing_for(problem)
        is_same = meaning(heard, hearing) == meaning(typed, hearing)
        (talk if typed == said else maths).append((is_same, typed, heard, voice))
    where = f"chatter {CHATTER_DB} dB down" if noisy else "quiet"
    room.score(f"Maths with the same meaning as typed, {where}", maths)
    if talk:
        room.score(f"Other requests with the same meaning as typed, {where}", talk)


def chatter(room):
    quiet(room, noisy=True)


def spanish(room):
    """In espeak-ng's voices, which are far less like a person's than Piper's are."""
    results, path = [], room.path.with_name("said.wav")
    for voice, (problem, said, typed) in zip(cycle(["es", "es-419"]), rows("spanish")):
        subprocess.run(["espeak-ng", "-v", voice, "-s", "140", "-w", path, said], check=True)
        heard, hearing = room.hear(*soundfile.read(path), problem), hearing_for(problem)
        results.append((meaning(heard, hearing) == meaning(typed, hearing), typed, heard, voice))
    room.score("Spanish maths with the same meaning as typed", results)


def silence(room):
    heard = {name: room.hear(sound, RATE) for name, sound in noises().items()}
    room.score("Nothing offered from silence or noise", [(not text, name, text) for name, text in heard.items()])
    babble = [room.hear(room.chatter("", 3 * 22050) * 0.01, 22050) for _ in range(12)]
    room.score("Nothing offered from chatter alone", [(not text, text) for text in babble])
    talk = [
        room.hear_voice(voice, said) for voice, said in room.in_voices(OFF_TOPIC.get(room.set, OFF_TOPIC["report"]))
    ]
    kept = [(understand(text, X).intent not in (Intent.LINE, Intent.MOVE), text) for text in talk]
    room.score("Talk of other things not offered as a line or a move", kept)


def cost(room):
    """The process has one thread at work, so its CPU time is the wait on a free core."""
    spent = []
    for voice in room.voices * 3:
        samples, rate = soundfile.read(recording(room.folder, voice, TIMED))
        before = room.jobs.child and sum(psutil.Process(room.jobs.child.process.pid).cpu_times()[:2])
        room.hear(numpy.pad(samples, (0, 3 * rate))[: 3 * rate], rate)
        spent.append(sum(psutil.Process(room.jobs.child.process.pid).cpu_times()[:2]) - (before or 0))
    print(f"CPU time for a three-second answer: {median(spent):.2f} s (median of {len(spent)})")
    print(f"Peak memory for listening: {peak_memory(room.jobs.child.process.pid):.0f} MiB")


def peak_memory(pid):
    """In MiB, with any processes that it has started."""
    statuses = (Path(f"/proc/{each.pid}/status") for each in (psutil.Process(pid), *psutil.Process(pid).children()))
    return sum(int(re.search(r"VmHWM:\s+(\d+)", status.read_text())[1]) for status in statuses) / 1024


def delays(room):
    tutor, starts, stops = Tutor.for_lesson("two-step-equations"), [], []
    with SoundCard.running() as card:
        os.environ.update(card.variables)
        voice = Voice(Settings(room.path.parent), lambda _: None)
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
        process = voice.jobs.child.process
        print(f"Peak memory for speaking: {peak_memory(process.pid):.0f} MiB")
        voice.do("sound_off")
        until(lambda: process.poll() is not None)
        print("With the sound off, the speech process has ended")


PARTS = {part.__name__: part for part in (real, quiet, chatter, silence, cost, delays, spanish)}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    add_arguments(parser)
    parser.add_argument("--model", type=Path, help="the installed one, unless given")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--misses", action="store_true")
    given = parser.parse_args()
    model = given.model or load_settings().recogniser_model
    with TemporaryDirectory() as scratch:
        room = Room(given, Settings(Path(scratch), speech_model=model))
        for name in given.only:
            if name == "real" and "TUTOROS_CORPUS" not in os.environ:
                print("Real voices were not measured, since TUTOROS_CORPUS is not set")
            else:
                with closing(Jobs(room.settings)) as room.jobs, speaking("es" if name == "spanish" else "en"):
                    PARTS[name](room)


if __name__ == "__main__":
    main()
