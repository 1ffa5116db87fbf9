import hashlib
import shutil
import sys
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path
from threading import Thread

import pytest

from tutoros_tui.errors import TutorError
from tutoros_tui.settings import Settings
from tutoros_tui.speech import install as installer
from tutoros_tui.speech.install import install
from tutoros_tui.speech.models import size_for
from tutoros_tui.words import words

WHISPER_FILES = ("config.json", "model.bin", "tokenizer.json", "vocabulary.txt")


@pytest.fixture
def settings(tmp_path):
    return Settings(tmp_path / "data")


@pytest.fixture
def unchecked(monkeypatch):
    """Stands in for a Vosk that loads anything."""
    monkeypatch.setattr(installer, "installed", lambda: True)
    monkeypatch.setattr(installer, "_try_out", lambda *_: None)


@pytest.fixture
def folder(tmp_path):
    """Shaped like a model, and no use to Vosk."""
    (tmp_path / "brought/small model/am").mkdir(parents=True)
    (tmp_path / "brought/small model/am/final.mdl").write_bytes(b"weights")
    return tmp_path / "brought"


@pytest.fixture
def archive(folder):
    return Path(shutil.make_archive(str(folder), "zip", folder))


@pytest.fixture
def served(archive, monkeypatch):
    """A hub, and Vosk's site."""
    hub = archive.parent / "Systran/faster-whisper-tiny/resolve/main"
    hub.mkdir(parents=True)
    for name in WHISPER_FILES:
        (hub / name).write_bytes(name.encode())
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=archive.parent)) as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setenv("HF_ENDPOINT", site := f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setitem(words("speech")["vosk"], "url", f"{site}/{archive.name}")
        monkeypatch.setitem(words("speech")["vosk"], "sha256", hashlib.sha256(archive.read_bytes()).hexdigest())
        yield archive
        server.shutdown()


def weights(settings):
    return (settings.recogniser_model / "am/final.mdl").read_bytes()


def test_whisper_comes_from_the_hub_and_replaces_the_old_model(settings, served, unchecked):
    steps = []
    install(settings, served)
    folder = install(settings, "tiny", lambda *step: steps.append(step))
    assert {path.name: path.read_text() for path in folder.iterdir()} == {name: name for name in WHISPER_FILES}
    assert steps[0] == (len("model.bin"),) * 2


def test_vosk_is_downloaded_with_its_progress_shown(settings, served, unchecked):
    steps = []
    install(settings, "vosk", lambda *step: steps.append(step))
    assert weights(settings) == b"weights"
    assert (served.stat().st_size,) * 2 in steps


@pytest.mark.parametrize(
    ("size", "damage", "cause"),
    [
        ("vosk", lambda path: path.write_bytes(path.read_bytes()[:-9]), "damaged"),
        ("vosk", Path.unlink, "downloaded"),
        ("base", lambda _: None, "faster-whisper-base on another computer"),
    ],
)
def test_a_failed_download_installs_nothing_and_leaves_nothing(settings, served, unchecked, size, damage, cause):
    damage(served)
    with pytest.raises(TutorError, match=cause):
        install(settings, size)
    assert not list(settings.installed_model.parent.iterdir())


@pytest.mark.parametrize(
    ("gibibytes", "speed", "size"), [(8, 90, "base"), (2, 90, "tiny"), (8, 20, "tiny"), (1, 90, "vosk"), (4, 5, "vosk")]
)
def test_the_size_suits_the_machines_memory_and_speed(gibibytes, speed, size):
    assert size_for(gibibytes * 2**30, speed) == size


def test_this_machine_is_measured(extra, settings):
    assert installer.suitable_size(settings) in ("base", "tiny", "vosk")


def test_a_bundles_model_is_used_until_another_is_installed(settings, folder, unchecked, tmp_path, monkeypatch):
    monkeypatch.setattr("tutoros_tui.settings.BUNDLE_FILES", tmp_path)
    (tmp_path / "speech-model").mkdir()
    assert settings.recogniser_model == tmp_path / "speech-model"
    assert install(settings, folder) == settings.recogniser_model


@pytest.mark.parametrize("source", ["brought.zip", "brought", "brought/small model"])
def test_a_model_can_be_brought_as_a_zip_or_a_folder_and_installed_again(settings, archive, unchecked, source):
    install(settings, archive.parent / source)
    install(settings, settings.recogniser_model)
    assert weights(settings) == b"weights"
    assert (archive.parent / source).exists()


@pytest.mark.parametrize("source", ["absent.zip", "brought/small model/am", "brought/small model/am/final.mdl"])
def test_anything_else_is_refused_by_name_and_the_old_model_stays(settings, archive, unchecked, source):
    install(settings, archive)
    with pytest.raises(TutorError, match=Path(source).name):
        install(settings, archive.parent / source)
    assert weights(settings) == b"weights"


def test_without_the_extra_nothing_is_installed(settings, folder, monkeypatch):
    monkeypatch.setitem(sys.modules, "vosk", None)
    with pytest.raises(TutorError, match=r"\[speech\]"):
        install(settings, folder)
    assert settings.recogniser_model is None


def test_a_model_that_vosk_cannot_load_is_not_installed(extra, settings, archive):
    with pytest.raises(TutorError, match="cannot load"):
        install(settings, archive)
    assert settings.recogniser_model is None
