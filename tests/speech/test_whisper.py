"""The real model, on a synthetic voice."""

import shutil
from dataclasses import asdict

import pytest

from tutoros_tui.errors import TutorError
from tutoros_tui.locales import speaking
from tutoros_tui.settings import Settings
from tutoros_tui.speech.install import install
from tutoros_tui.speech.topic import Topic

X = Topic(("x",))


@pytest.fixture(scope="module")
def whisper(whisper_model):
    from tutoros_tui.speech.recognisers import recogniser

    return recogniser(whisper_model)


@pytest.fixture
def said(recorded):
    from tutoros_tui.speech.devices import load

    return lambda *what: load(recorded(*what))


def heard(whisper, samples, rate):
    return X.written(whisper.begin(asdict(X), rate).end(samples.astype("int16").tobytes()))


@pytest.mark.parametrize(
    ("sentence", "line"),
    [
        ("x equals minus seven", "x = -7"),
        ("subtract seven from both sides", "subtract 7 from both sides"),
        ("my brother has a new phone", "my brother has a new phone"),
    ],
)
def test_maths_is_heard_as_maths_and_talk_as_talk(whisper, said, sentence, line):
    assert heard(whisper, *said(sentence)) == line


def test_a_faint_voice_at_a_low_rate_is_heard(whisper, said):
    samples, rate = said("x equals seven")
    assert heard(whisper, samples[::2] / 40, rate // 2) == "x = 7"


def test_nothing_is_made_of_silence_or_noise(whisper):
    from tests.speech.noises import RATE, noises

    assert {name for name, sound in noises().items() if heard(whisper, sound.clip(-1, 1) * 32767, RATE)} == set()


def test_words_appear_at_a_pause_and_a_long_one_loses_none(whisper, said):
    (first, rate), (second, _) = said("x equals"), said("seventeen")
    utterance = whisper.begin(asdict(X), rate)
    utterance.feed(first.tobytes())
    assert utterance.feed(bytes(2 * rate)) == ""
    assert utterance.feed(bytes(rate // 5 * 2)) == "x equals"
    assert utterance.end(bytes(80 * rate) + second.tobytes()) == "x equals seventeen"


def test_it_listens_in_the_language_of_the_locale(whisper_model, said, tmp_path):
    from tutoros_tui.speech.recognisers import recogniser

    (tmp_path / "fr/speech").mkdir(parents=True)
    (tmp_path / "fr/speech/vocabulary.toml").write_text('prompt = "un cours de maths"')
    samples, rate = said("je ne comprends pas la question", "fr")
    with speaking(tmp_path / "fr"):
        assert "pas la question" in recogniser(whisper_model).begin(asdict(X), rate).end(samples.tobytes())


def test_spanish_maths_is_heard(whisper_model, said):
    from tutoros_tui.speech.recognisers import recogniser

    with speaking("es"):
        assert heard(recogniser(whisper_model), *said("equis es igual a menos siete", "es")) == "x = -7"


def test_a_language_that_the_model_lacks_is_named(whisper_model, tmp_path):
    from tutoros_tui.speech.recognisers import recogniser

    (tmp_path / "zu").mkdir()
    with speaking(tmp_path / "zu"), pytest.raises(TutorError, match="“zu”"):
        recogniser(whisper_model)


def test_a_model_installs_under_an_accented_name_and_a_damaged_one_does_not_replace_it(whisper_model, tmp_path):
    settings, cut_short = Settings(tmp_path / "José"), shutil.copytree(whisper_model, tmp_path / "cut")
    (cut_short / "model.bin").write_bytes((whisper_model / "model.bin").read_bytes()[:100_000])
    install(settings, whisper_model)
    with pytest.raises(TutorError, match="cannot load"):
        install(settings, cut_short)
    assert (settings.recogniser_model / "model.bin").stat().st_size == (whisper_model / "model.bin").stat().st_size
