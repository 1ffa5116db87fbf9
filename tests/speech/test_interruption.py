"""A spoken "stop", with the tutor's own voice coming back from the speaker."""

from contextlib import closing
from dataclasses import replace

import pytest

from tests.speech.sound_card import until
from tutoros_tui import Tutor
from tutoros_tui.locales import speaking
from tutoros_tui.settings import Settings
from tutoros_tui.speech.by_line import VoiceByLine
from tutoros_tui.speech.voice import Voice
from tutoros_tui.speech.wording import speech_error

OWN_WORDS = {
    "en": "Stop. Check each step, and stop at the top. Be quiet. That is the last step.",
    "es": "Para. Mira la pizarra para ver el paso. Silencio. Ese es el último paso.",
}
GOES_ON = {"en": "This sentence goes on " + "and on " * 150, "es": "Esta frase sigue " + "y sigue " * 150}


@pytest.fixture(params=["en", "es"])
def language(request):
    with speaking(request.param):
        yield request.param


@pytest.fixture
def talker(ears, sound_card, language, tmp_path):
    """A voice whose speaker is heard by its microphone, with what it has said so far and a way to make it talk."""
    said, tutor = [], Tutor.for_problem("3x + 5 = 20", language=language)
    voice, turn = Voice(Settings(tmp_path, speech_model=ears), lambda news: said.append(news)), tutor.say("ok")
    voice.follow(tutor)
    with closing(voice.jobs), sound_card.echoing():
        yield voice, said, lambda text: voice.follow(tutor, replace(turn, text=text))


def test_the_learners_word_stops_the_voice(talker, sound_card, recorded, language):
    voice, news, say = talker
    call = recorded(*{"en": ("stop", "en-gb+f3"), "es": ("silencio", "es+f3")}[language])
    voice.do("hear_stop_on")
    say(GOES_ON[language])
    with sound_card.recording() as speaker:
        until(lambda: speaker.seconds_of_sound > 2, 90)
        sound_card.speak_into_microphone(call)
        until(lambda: voice.activity == "quiet" and not sound_card.playing() and not sound_card.listening(), 20)
    # Spoken in full, it lasts over a minute.
    assert speaker.seconds_of_sound < 30
    assert not any(each.problem or each.transcript for each in news)


def test_the_tutors_own_words_do_not_stop_it(talker, sound_card, language):
    voice, news, say = talker
    voice.do("hear_stop_on")
    say(OWN_WORDS[language])
    until(sound_card.listening, 90)
    until(lambda: voice.activity == "quiet", 60)
    assert [each.sentence for each in news if each.sentence][-1] == OWN_WORDS[language].rpartition(". ")[2]
    assert not sound_card.listening()


def test_the_microphone_stays_closed_until_the_learner_asks_and_after_the_sound_is_off(sound_card, tmp_path):
    voice, tutor = Voice(Settings(tmp_path), lambda _: None), Tutor.for_problem("3x + 5 = 20")
    voice.follow(tutor)
    for actions in (["sound_on"], ["hear_stop_on", "hear_stop_off"], ["hear_stop_on", "sound_off", "sound_on"]):
        for action in actions:
            voice.do(action)
        until(sound_card.playing)
        assert not (voice.hears_stop or sound_card.listening())
        voice.do("sound_off")
        until(lambda: not sound_card.playing())


def test_with_no_model_it_says_so_and_the_sound_stays_on(sound_card, tmp_path):
    written = []
    voice = VoiceByLine(Settings(tmp_path), iter(["listen for stop", "hint"]).__next__, written.append)
    with closing(voice.jobs):
        assert voice.read() == "hint"
        until(lambda: str(speech_error("no_model")) in written)
        assert (voice.sound, voice.hears_stop) == (True, False)


@pytest.mark.parametrize(
    ("said", "own", "stops"),
    [
        ("stop", "Take 5 from both sides.", True),
        ("okay stop stop please", "", True),
        ("stop", "Stop at the top.", False),
        ("be quiet", "Stop at the top.", True),
        ("we got off at the bus stop", "", False),
        ("step", "", False),
    ],
)
def test_which_words_count(extra, said, own, stops):
    from tutoros_tui.speech.interruption import is_a_stop

    assert is_a_stop(said, own) is stops


def test_an_echo_is_taken_out_and_another_voice_is_left(recorded):
    import numpy

    from tutoros_tui.speech.devices import load
    from tutoros_tui.speech.echo import RATE, at_one_rate, without_echo

    played = at_one_rate(*load(recorded(GOES_ON["en"][:150])))[: 4 * RATE]
    room = numpy.random.default_rng(0).normal(size=RATE // 8) * numpy.exp(-numpy.arange(RATE // 8) / 400) / 20
    echo = numpy.convolve(played, [1, *room])[RATE // 3 :][: 3 * RATE]
    call = at_one_rate(*load(recorded("stop", "en-gb+f3")))[:RATE]
    call = numpy.pad(call, (RATE, 2 * RATE - len(call)))
    assert without_echo(echo, played).std() < echo.std() / 20
    assert (without_echo(echo + call, played) - call).std() < call.std() / 2
