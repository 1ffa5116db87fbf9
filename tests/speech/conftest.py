import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.speech.sound_card import SoundCard
from tutoros_tui.speech import child
from tutoros_tui.speech.jobs import installed

WHISPER_MODEL = os.environ.get("TUTOROS_TEST_WHISPER_MODEL")


def need(present, what):
    if not present:
        (pytest.fail if os.environ.get("TUTOROS_TEST_AUDIO") == "required" else pytest.skip)(f"needs {what}")


@pytest.fixture(scope="session")
def extra():
    need(installed(), "the speech extra")


@pytest.fixture(scope="session")
def recorded(extra, tmp_path_factory):
    """Records a sentence in a synthetic learner's voice."""
    need(shutil.which("espeak-ng"), "espeak-ng")

    def record(sentence, voice="en-us"):
        path = tmp_path_factory.mktemp("learner") / "said.wav"
        subprocess.run(["espeak-ng", "-v", voice, "-s", "140", "-w", path, sentence], check=True)
        return path

    return record


@pytest.fixture(scope="session")
def whisper_model(extra):
    need(WHISPER_MODEL, "a Whisper model's folder in TUTOROS_TEST_WHISPER_MODEL")
    return Path(WHISPER_MODEL)


@pytest.fixture
def ears(whisper_model, monkeypatch):
    """The app and the commands listen with the real model."""
    monkeypatch.setenv("TUTOROS_SPEECH_MODEL", str(whisper_model))
    return whisper_model


@pytest.fixture(scope="session")
def vosk_model(extra):
    """Any real Vosk model, in any language."""
    if not (folder := os.environ.get("TUTOROS_TEST_VOSK_MODEL")):
        pytest.skip("set TUTOROS_TEST_VOSK_MODEL to a folder that holds a Vosk model")
    return next(Path(folder).rglob("am/final.mdl")).parent.parent


@pytest.fixture
def workers(monkeypatch):
    """Every speech process that the test starts."""
    started, start = [], child.start
    monkeypatch.setattr(child, "start", lambda module: started.append(start(module)) or started[-1])
    yield started
    for process in started:
        process.kill()


@pytest.fixture
def no_sound_card(recorded, monkeypatch, tmp_path):
    (tmp_path / "alsa.conf").write_text("pcm.default { type pulse }")
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path / 'nothing'}")
    need(sys.platform == "linux", "Linux, to hide the sound card")


@pytest.fixture(scope="session")
def sound_server(recorded):
    need(shutil.which("pulseaudio") and shutil.which("pactl"), "pulseaudio and pulseaudio-utils")
    with SoundCard.running() as card:
        yield card


@pytest.fixture
def sound_card(sound_server, workers, monkeypatch):
    for name, value in sound_server.variables.items():
        monkeypatch.setenv(name, value)
    return sound_server
