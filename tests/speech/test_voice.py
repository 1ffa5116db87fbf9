import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import pytest

from tests.speech.sound_card import until
from tutoros_tui import Tutor
from tutoros_tui.settings import Settings
from tutoros_tui.speech.by_line import VoiceByLine
from tutoros_tui.speech.voice import Voice
from tutoros_tui.speech.wording import speech_error


@pytest.fixture
def tutor():
    return Tutor.for_problem("3x + 5 = 20")


@pytest.fixture
def voice(tmp_path, tutor):
    voice = Voice(Settings(tmp_path), lambda _: None)
    voice.follow(tutor)
    with closing(voice.jobs):
        yield voice


def test_opening_a_sitting_says_nothing_even_with_the_sound_on(voice, tutor, workers):
    voice.sound = True
    voice.follow(tutor)
    assert (voice.activity, workers) == ("quiet", [])


def test_slower_slows_the_voice(voice, tutor, monkeypatch):
    rates, start = [], voice.jobs.start
    monkeypatch.setattr(voice.jobs, "start", lambda job, **asked: rates.append(asked["rate"]) or start(job, **asked))
    monkeypatch.setitem(sys.modules, "vosk", None)
    for message in ("ok", "slower"):
        voice.sound = True
        voice.follow(tutor, tutor.say(message))
    assert rates[1] < rates[0]


def test_stop_cuts_the_voice_short(sound_card, voice, tutor):
    voice.sound = True
    with sound_card.recording() as speaker:
        voice.follow(tutor, replace(tutor.say("ok"), text="This sentence goes on " + "and on " * 80))
        until(lambda: speaker.first_sound)
        voice.stop()
        until(lambda: voice.activity == "quiet" and not sound_card.playing())
    # Spoken in full, it lasts most of a minute.
    assert speaker.seconds_of_sound < 15


def test_a_picture_is_described_when_it_appears_and_not_again(voice, tutor, monkeypatch):
    said, start = [], voice.jobs.start
    monkeypatch.setitem(sys.modules, "vosk", None)
    monkeypatch.setattr(voice.jobs, "start", lambda job, **details: said.append(details) or start(job, **details))
    for message in ("3x = 25", "show me a picture", "ok"):
        voice.sound = True
        voice.follow(tutor, tutor.say(message))
    assert ["3 x plus 5" in " ".join(details["sentences"]) for details in said[1:]] == [True, False]
    assert said[1]["sentences"][-1].endswith("?")


def test_line_by_line_a_transcript_is_sent_only_once_confirmed(ears, sound_card, recorded, tmp_path):
    def keyboard():
        for answers in ([""], ["no", "hint"]):
            yield "talk"
            sound_card.speak_into_microphone(recorded("two x equals twelve"))
            yield ""
            assert "2x = 12" in written[-1]
            yield from answers

    written = []
    voice = VoiceByLine(Settings(tmp_path, speech_model=ears), keyboard().__next__, written.append)
    assert [voice.read(), voice.read()] == ["2x = 12", "hint"]


def test_with_the_sound_on_a_transcript_is_read_back(ears, sound_card, recorded, tmp_path):
    news = []
    voice = Voice(Settings(tmp_path, speech_model=ears), news.append)
    voice.sound = True
    voice.do("talk")
    until(lambda: voice.activity == "listening")
    sound_card.speak_into_microphone(recorded("two x equals twelve"))
    voice.do("talk")
    until(lambda: any("2x = 12" in each.sentence for each in news))
    assert [each.transcript for each in news if each.transcript] == ["2x = 12"]


def test_with_the_sound_off_the_process_ends_soon_after_a_spoken_line(ears, sound_card, workers, tmp_path, monkeypatch):
    monkeypatch.setattr("tutoros_tui.speech.voice._IDLE_SECONDS", 0.1)
    VoiceByLine(Settings(tmp_path, speech_model=ears), iter(["talk", "x = 5"]).__next__, print).read()
    until(lambda: workers[0].poll() is not None)


def test_a_muted_microphone_is_named_as_the_cause(ears, sound_card, tmp_path):
    written = []
    voice = VoiceByLine(Settings(tmp_path, speech_model=ears), iter(["talk", "", "x = 5"]).__next__, written.append)
    assert voice.read() == "x = 5"
    assert written[-1] == str(speech_error("silent"))


def test_with_no_model_one_line_says_how_to_get_one(sound_card, tmp_path):
    written = []
    assert VoiceByLine(Settings(tmp_path), iter(["talk", "x = 5"]).__next__, written.append).read() == "x = 5"
    assert written == [str(speech_error("no_model"))]


def test_the_apps_own_process_never_loads_a_speech_library():
    script = "import sys, tutoros_tui.speech.by_line, tutoros_tui.speech.checks; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert not {*loaded} & {"vosk", "faster_whisper", "pyttsx3", "sounddevice", "soundfile", "numpy"}
