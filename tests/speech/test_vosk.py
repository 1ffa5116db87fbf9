"""The adapter against the real library. Any model will do, except where English is named."""

import os
from contextlib import closing
from pathlib import Path

import pytest

from tutoros_tui.settings import Settings
from tutoros_tui.speech import vocabulary
from tutoros_tui.speech.install import install
from tutoros_tui.speech.jobs import Jobs
from tutoros_tui.speech.topic import Topic

TOPIC = {"letters": ["x"], "phrases": []}
KOREAN = ["하나", "둘", "셋", "안녕하세요", "감사합니다"]


@pytest.fixture(scope="module")
def recogniser(vosk_model):
    from tutoros_tui.speech.with_vosk import Vosk

    return Vosk(vosk_model)


def test_words_appear_as_they_are_heard_and_a_pause_loses_none(recogniser, recorded, monkeypatch):
    from tutoros_tui.speech.devices import load

    monkeypatch.setattr(vocabulary, "sample", lambda _: [*KOREAN, "a word the model lacks"])
    if KOREAN[0] not in recogniser.grammar(TOPIC):
        pytest.skip("needs the Korean model")
    samples, rate = load(recorded("안녕하세요", voice="ko"))
    sound = (samples.tobytes() + bytes(4 * rate)) * 2
    utterance = recogniser.begin(TOPIC, rate)
    so_far = [utterance.feed(sound[start : start + 4410]) for start in range(0, len(sound), 4410)]
    assert "안녕하세요" in so_far
    assert utterance.end() == "안녕하세요 안녕하세요"


def test_a_model_that_knows_none_of_the_words_hears_nothing_and_does_not_crash(recogniser, monkeypatch):
    monkeypatch.setattr(vocabulary, "sample", lambda _: ["qqqzzz"])
    assert recogniser.begin(TOPIC, 48000).end(bytes(48000)) == ""


def test_sound_below_16_khz_is_given_to_vosk_at_a_rate_that_it_takes(recogniser, recorded, monkeypatch):
    import vosk

    from tutoros_tui.speech.devices import load

    rates, real = [], vosk.KaldiRecognizer
    monkeypatch.setattr(vosk, "KaldiRecognizer", lambda *given: rates.append(given[1]) or real(*given))
    monkeypatch.setattr(vocabulary, "sample", lambda _: KOREAN)
    if KOREAN[0] not in recogniser.grammar(TOPIC):
        pytest.skip("needs the Korean model")
    samples, rate = load(recorded("안녕하세요", voice="ko"))
    assert recogniser.begin(TOPIC, rate // 2).end(samples[::2].tobytes()) == "안녕하세요"
    assert rates == [rate]


def test_an_installed_model_listens_without_whispers_libraries(vosk_model, recorded, tmp_path):
    settings = Settings(tmp_path)
    install(settings, vosk_model)
    with closing(Jobs(settings)) as jobs:
        jobs.start("hear", topic=TOPIC, path=recorded("hello")).result()
        if (maps := Path(f"/proc/{jobs.child.process.pid}/maps")).exists():
            assert "libvosk" in maps.read_text()
            assert "ctranslate2" not in maps.read_text()


def test_the_english_model_hears_an_equation(recorded, tmp_path):
    if not (source := os.environ.get("TUTOROS_TEST_VOSK_ENGLISH")):
        pytest.skip("set TUTOROS_TEST_VOSK_ENGLISH to the English model's zip or folder")
    settings = Settings(tmp_path)
    install(settings, Path(source))
    with closing(Jobs(settings)) as jobs:
        heard = jobs.start("hear", topic=TOPIC, path=recorded("two x equals twelve")).result()
    assert Topic(("x",)).written(heard) == "2x = 12"
