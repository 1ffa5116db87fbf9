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
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=archive.parent)) as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(installer, "MODEL_URL", f"http://127.0.0.1:{server.server_port}/{archive.name}")
        monkeypatch.setattr(installer, "MODEL_SHA256", hashlib.sha256(archive.read_bytes()).hexdigest())
        yield archive
        server.shutdown()


def weights(settings):
    return (settings.vosk_model / "am/final.mdl").read_bytes()


def test_a_download_reports_its_progress_and_becomes_the_model(settings, served, unchecked):
    steps = []
    install(settings, None, lambda *step: steps.append(step))
    assert weights(settings) == b"weights"
    assert steps[-1] == (served.stat().st_size,) * 2


@pytest.mark.parametrize(
    ("damage", "cause"),
    [(lambda path: path.write_bytes(path.read_bytes()[:-9]), "checksum"), (Path.unlink, "downloaded")],
)
def test_a_failed_download_installs_nothing_and_leaves_nothing(settings, served, unchecked, damage, cause):
    damage(served)
    with pytest.raises(TutorError, match=cause):
        install(settings, None)
    assert not list(settings.installed_model.parent.iterdir())


@pytest.mark.parametrize("source", ["brought.zip", "brought", "brought/small model"])
def test_a_model_can_be_brought_as_a_zip_or_a_folder_and_installed_again(settings, archive, unchecked, source):
    install(settings, archive.parent / source)
    install(settings, settings.vosk_model)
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
    assert settings.vosk_model is None


def test_a_model_that_vosk_cannot_load_is_not_installed(extra, settings, archive):
    with pytest.raises(TutorError, match="cannot load"):
        install(settings, archive)
    assert settings.vosk_model is None
