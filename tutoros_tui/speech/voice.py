"""The tutor's voice and ears, for any front end. No call waits, and nothing runs until it is asked for."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import asdict, dataclass
from enum import StrEnum
from functools import partial

from tutoros_tui.kernel.turn import Turn
from tutoros_tui.kernel.view import Board
from tutoros_tui.language.meaning import Intent
from tutoros_tui.settings import Settings
from tutoros_tui.speech import script
from tutoros_tui.speech.child import Note
from tutoros_tui.speech.jobs import Jobs
from tutoros_tui.speech.topic import Topic
from tutoros_tui.speech.wording import speech_error, wording
from tutoros_tui.tutor import Tutor

_IDLE_SECONDS = 90
"""With the sound off, how long the speech process waits for another spoken line before it ends."""
_SLOWEST, _FASTEST, _RATE_STEP = 80, 300, 25


class Activity(StrEnum):
    QUIET = "quiet"
    SPEAKING = "speaking"
    OPENING = "opening"
    LISTENING = "listening"
    WRITING = "writing"


@dataclass(frozen=True)
class News:
    """Sent whenever something changes, from any thread."""

    level: float = 0
    words: str = ""
    """What has been heard so far."""
    transcript: str = ""
    """The finished line, as it would be typed. The learner must confirm it before it goes to the tutor."""
    problem: str = ""
    sentence: str = ""
    """What the tutor has begun to say, as it is written. `pointing.pointed` marks its maths on the board."""


class Voice:
    _how_to_confirm = "confirm"

    def __init__(self, settings: Settings, on_news: Callable[[News], object]) -> None:
        self.on_news = on_news
        self.sound, self.activity, self.rate = False, Activity.QUIET, settings.speech_rate
        self.hears_stop = False
        """The microphone is open while the tutor speaks. Only the learner turns this on, and it ends with the sound."""
        self.jobs = Jobs(settings, self._progress)
        self._topic = Topic()
        self._tutor: Tutor | None = None
        self._reply: Callable[[], list[script.Part]] = list
        """Worked out only if it is to be spoken."""
        self._saying: list[script.Part] = []
        self._before: tuple[object, Board] = (None, Board())
        self._has_read_back = False

    @property
    def listening(self) -> bool:
        return self.activity not in (Activity.QUIET, Activity.SPEAKING)

    def follow(self, tutor: Tutor, turn: Turn | None = None) -> None:
        """Call it after each turn, and with no turn when a sitting opens, which is never spoken unasked."""
        view, self._tutor = tutor.view, tutor
        reply, page = turn.text if turn else view.chat[-1].text, (tutor.problem, view.board.heading, view.board.guess)
        before = self._before[1] if turn and self._before[0] == page else Board()
        self._before = page, view.board
        if view.summary is None:
            self._reply = partial(script.for_a_reply, reply, view.board, before, not tutor.is_quiz)
        else:
            self._reply = partial(script.for_the_end, reply, view.summary)
        if turn and turn.intent is Intent.SLOWER:
            self._change_rate(-_RATE_STEP)
        if turn and self.sound:
            self._speak(self._reply())
        else:
            self.stop()

    def offers(self, action: str | None) -> bool:
        """With the sound off, "stop", "faster" and "read the question" are for the tutor."""
        return action is not None and (self.sound or action not in ("stop", "faster", "read", "hear_stop_off"))

    def do(self, action: str) -> None:
        """Runs one of the commands in speech.toml."""
        if action == "talk":
            self._talk()
        elif action == "stop":
            self.stop()
        elif action == "read" and self._tutor:
            self._speak(script.for_the_board(self._tutor.view.board, not self._tutor.is_quiz))
        elif action.startswith("hear_stop"):
            self.hears_stop = action == "hear_stop_on"
            self.sound = True
            self._speak(script.parts([wording("aloud", "hears_stop" if self.hears_stop else "no_longer_hears_stop")]))
        else:
            self.sound = not self.sound if action == "sound" else action != "sound_off"
            self.hears_stop &= self.sound
            self._change_rate(_RATE_STEP if action == "faster" else 0)
            if self.listening:
                self.on_news(News())
            elif self.sound:
                self._speak(self._reply())
            else:
                self.leave()

    def stop(self) -> None:
        """Stops speaking, or closes the microphone and forgets what it heard."""
        self.jobs.drop()
        self._rest()

    def leave(self) -> None:
        """Stops, and with the sound off gives back the speech process's memory at once."""
        self.stop()
        if not self.sound:
            self.jobs.close()

    def _talk(self) -> None:
        if not self.listening:
            self._topic = Topic.of(self._tutor) if self._tutor else Topic()
            self._start(Activity.OPENING, News(), "listen", topic=asdict(self._topic), with_a_tone=self.sound)
        elif self.activity is not Activity.WRITING:
            self._become(Activity.WRITING, News())
            self.jobs.finish()

    def _speak(self, parts: list[script.Part], news: News | None = None) -> None:
        # The job before may still be telling of its own sentences.
        self.jobs.drop()
        self._saying = parts
        details = {"sentences": [part.said for part in parts], "rate": self.rate, "until_told_to_stop": self.hears_stop}
        self._start(Activity.SPEAKING, news or News(), "say", **details)

    def _change_rate(self, step: int) -> None:
        self.rate = min(max(self.rate + step, _SLOWEST), _FASTEST)

    def _start(self, activity: Activity, news: News, job: str, **details: object) -> None:
        self.jobs.drop()
        self._become(activity, news)
        self.jobs.start(job, **details).add_done_callback(self._ended)

    def _rest(self, news: News | None = None) -> None:
        if not self.sound:
            self.jobs.close_if_idle(_IDLE_SECONDS)
        self._become(Activity.QUIET, news or News())

    def _become(self, activity: Activity, news: News) -> None:
        self.activity = activity
        self.on_news(news)

    def _progress(self, note: Note) -> None:
        if "sentence" in note:
            self.on_news(News(sentence=self._saying[note["sentence"]].shown))
        else:
            activity = Activity.LISTENING if self.activity is Activity.OPENING else self.activity
            self._become(activity, News(note["level"], note["words"]))

    def _ended(self, job: "Future[str]") -> None:
        if job.cancelled():
            return
        if error := job.exception():
            # If the microphone may be at fault, the voice is tried again without it, to say so.
            self.sound = self.sound and (self.listening or self.hears_stop)
            self.hears_stop &= self.listening
            # Only a new process sees a headset that has since been plugged in.
            self.jobs.close()
            self._report(News(problem=str(error)))
        elif self.listening:
            line = self._topic.written(job.result())
            self._report(News(transcript=line, problem="" if line else str(speech_error("nothing"))))
        else:
            self._rest()

    def _report(self, news: News) -> None:
        """With the sound on, a transcript or a problem is read out too, so it can be checked by ear."""
        if not self.sound:
            self._rest(news)
        elif news.problem:
            self._speak(script.parts([news.problem]), news)
        else:
            how = "" if self._has_read_back else wording("aloud", self._how_to_confirm)
            self._has_read_back = True
            self._speak(script.parts([wording("aloud", "heard", heard=news.transcript), how]), news)
