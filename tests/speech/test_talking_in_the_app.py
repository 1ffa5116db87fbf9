"""The real app, the real speech process and a virtual sound card."""

import asyncio
import sys
from dataclasses import replace

import pytest

from tests.speech.sound_card import until
from tutoros_tui.speech.wording import missing_extra, speech_error
from tutoros_tui.testing import make_app, typed
from tutoros_tui.ui.widgets.line_input import LineInput
from tutoros_tui.ui.widgets.voice_bar import VoiceBar
from tutoros_tui.ui.widgets.whiteboard import Whiteboard

A_SECOND_OF_SOUND = 32_000


class Lesson:
    def __init__(self, pilot):
        self.press, self.screen = pilot.press, pilot.app.screen
        self.bar, self.line = self.screen.query_one(VoiceBar), self.screen.query_one(LineInput)
        self.voice, self.tutor = self.bar.voice, self.screen.tutor

    @property
    def status(self):
        return str(self.bar.content) if self.bar.display else ""

    async def until(self, condition):
        await asyncio.to_thread(until, condition)

    async def say_aloud(self, card, path):
        await self.until(lambda: self.voice.activity == "listening")
        await asyncio.to_thread(card.speak_into_microphone, path)


@pytest.fixture
def in_a_lesson(workers, request):
    async def run(steps):
        app = make_app(problem="2x + 5 = 17")
        if "ears" in request.fixturenames:
            app.settings = replace(app.settings, speech_model=request.getfixturevalue("ears"))
        async with app.run_test() as pilot:
            await pilot.pause()
            await asyncio.to_thread(until, lambda: hasattr(pilot.app.screen, "tutor"))
            await pilot.pause()
            await steps(Lesson(pilot))

    return lambda steps: asyncio.run(run(steps))


def test_a_spoken_line_is_confirmed_then_judged_and_the_reply_is_heard(ears, sound_card, recorded, in_a_lesson):
    async def steps(lesson):
        await lesson.press("ctrl+t")
        await lesson.say_aloud(sound_card, recorded("two x equals twelve"))
        await lesson.until(lambda: "equals" in lesson.status)
        await lesson.press("f2")
        assert (lesson.voice.activity, lesson.line.value, sound_card.playing()) == ("listening", "", 0)

        await lesson.press("enter")
        await lesson.until(lambda: lesson.line.value)
        assert lesson.line.value == "2x = 12"
        assert not lesson.tutor.traces
        assert not sound_card.listening()

        with sound_card.recording() as speaker:
            await lesson.press("enter")
            await lesson.until(lambda: speaker.seconds_of_sound > 1)
        assert lesson.tutor.view.board.lines[-1].text == "2x = 12"
        assert lesson.tutor.view.board.lines[-1].right
        data = lesson.screen.app.settings.data_dir
        assert sum(path.stat().st_size for path in data.rglob("*") if path.is_file()) < A_SECOND_OF_SOUND

    in_a_lesson(steps)


def test_the_board_marks_what_is_being_said_until_a_word_stops_it(sound_card, in_a_lesson):
    async def steps(lesson):
        def marked():
            lines = lesson.screen.query_one(Whiteboard)._board.lines
            return [line.text[slice(*line.span)] for line in lines if line.span]

        lesson.voice.rate = 80
        await lesson.press("f2")
        await lesson.until(lambda: marked() == ["2x + 5 = 17"])
        await lesson.press(*typed("stop"))
        await lesson.until(lambda: not marked() and not sound_card.playing())
        assert not lesson.tutor.traces

    in_a_lesson(steps)


def test_the_speech_process_ends_when_the_sound_goes_off(sound_card, workers, in_a_lesson):
    async def steps(lesson):
        await lesson.press("f2")
        await lesson.until(sound_card.playing)
        await lesson.press("f2")
        await lesson.until(lambda: workers[0].poll() is not None)

    in_a_lesson(steps)


def test_the_voice_never_overlaps_itself_or_the_microphone(ears, sound_card, recorded, in_a_lesson):
    async def steps(lesson):
        await lesson.press("f2")
        await lesson.until(sound_card.playing)
        for key in ("f6", "ctrl+g"):
            await lesson.press(key)
            assert sound_card.playing() <= 1
        await lesson.until(sound_card.playing)
        await lesson.press("ctrl+t")
        await lesson.say_aloud(sound_card, recorded("two x equals twelve"))
        assert not sound_card.playing()

        await lesson.press("ctrl+t")
        await lesson.until(lambda: lesson.line.value)
        await lesson.press("escape")
        await lesson.until(lambda: not lesson.status)
        assert lesson.line.value == ""
        assert lesson.screen.is_current
        assert len(lesson.tutor.traces) == 1

    in_a_lesson(steps)


def test_leaving_the_lesson_closes_the_microphone(ears, sound_card, in_a_lesson):
    async def steps(lesson):
        await lesson.press(*typed("talk"))
        await lesson.until(sound_card.listening)
        lesson.screen.action_menu()
        await lesson.until(lambda: not sound_card.listening())

    in_a_lesson(steps)


def test_when_the_speech_process_dies_the_app_says_so_and_starts_another(ears, sound_card, workers, in_a_lesson):
    async def steps(lesson):
        await lesson.press(*"3x", "ctrl+t")
        await lesson.until(sound_card.listening)
        workers[0].kill()
        await lesson.until(lambda: lesson.status == str(speech_error("died")))
        assert lesson.line.value == "3x"

        await lesson.press("ctrl+t")
        await lesson.until(lambda: lesson.voice.activity == "listening")
        await lesson.press("escape")
        await lesson.until(lambda: not sound_card.listening())
        assert lesson.screen.is_current

    in_a_lesson(steps)


@pytest.mark.parametrize(("key", "missing"), [("f2", "speaker"), ("ctrl+t", "microphone")])
def test_with_no_device_one_line_says_so_and_typing_carries_on(no_sound_card, in_a_lesson, key, missing):
    async def steps(lesson):
        await lesson.press(key)
        await lesson.until(lambda: lesson.status == str(speech_error(missing)))
        await lesson.press(*typed("2x=12"))
        assert lesson.tutor.view.board.lines[-1].text == "2x = 12"
        assert not lesson.voice.sound

    in_a_lesson(steps)


def test_with_no_extra_one_line_says_how_to_add_it(monkeypatch, in_a_lesson, workers):
    monkeypatch.setitem(sys.modules, "vosk", None)

    async def steps(lesson):
        await lesson.press(*typed("sound on"))
        await lesson.until(lambda: lesson.status == str(missing_extra()))
        assert not lesson.tutor.traces
        assert not workers

    in_a_lesson(steps)


def test_a_lesson_starts_no_speech_process_until_asked(in_a_lesson, workers):
    async def steps(lesson):
        await lesson.press(*typed("2x=12", "stop"))
        assert len(lesson.tutor.traces) == 2
        assert not workers

    in_a_lesson(steps)
