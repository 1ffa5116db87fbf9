"""The tutor's voice and ears, for any front end. No call waits, and nothing runs until it is asked for."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import asdict, dataclass
from enum import StrEnum

from tutoros_tui.figures.kinds import describe
from tutoros_tui.kernel.turn import Turn
from tutoros_tui.language.meaning import Intent
from tutoros_tui.language.spoken import sentences
from tutoros_tui.maths.goals.specs import Figure
from tutoros_tui.settings import Settings
from tutoros_tui.speech.child import Note
from tutoros_tui.speech.jobs import Jobs
from tutoros_tui.speech.topic import Topic
from tutoros_tui.speech.wording import speech_error
from tutoros_tui.tutor import Tutor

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


class Voice:
    def __init__(self, settings: Settings, on_news: Callable[[News], object]) -> None:
        self.on_news = on_news
        self.sound, self.activity, self.rate = False, Activity.QUIET, settings.speech_rate
        self.jobs = Jobs(settings, self._progress)
        self._topic = Topic()
        self._tutor: Tutor | None = None
        self._reply = ""
        self._figure: Figure | None = None
        """A picture that came with the reply."""
        self._pictured: object = None

    @property
    def listening(self) -> bool:
        return self.activity not in (Activity.QUIET, Activity.SPEAKING)

    def follow(self, tutor: Tutor, turn: Turn | None = None) -> None:
        """Call it after each turn, and with no turn when a sitting opens, which is never spoken unasked."""
        before = self._pictured if turn else None
        self._tutor, self._figure = tutor, tutor.view.board.figure
        self._pictured = self._figure and (self._figure["kind"], tutor.problem)
        if self._pictured == before:
            self._figure = None
        self._reply = turn.text if turn else tutor.view.chat[-1].text
        if turn and turn.intent is Intent.SLOWER:
            self._change_rate(-_RATE_STEP)
        if turn and self.sound:
            self._speak()
        else:
            self.stop()

    def offers(self, action: str | None) -> bool:
        """With the sound off, "stop" and "faster" are for the tutor."""
        return action is not None and (self.sound or action not in ("stop", "faster"))

    def do(self, action: str) -> None:
        """Runs one of the commands in speech.toml."""
        if action == "talk":
            self._talk()
        elif action == "stop":
            self.stop()
        else:
            self.sound = not self.sound if action == "sound" else action != "sound_off"
            self._change_rate(_RATE_STEP if action == "faster" else 0)
            if self.listening:
                self.on_news(News())
            elif self.sound:
                self._speak()
            else:
                self.stop()

    def stop(self) -> None:
        """Stops speaking, or closes the microphone and forgets what it heard."""
        self.jobs.drop()
        self._become(Activity.QUIET)

    def _talk(self) -> None:
        if not self.listening:
            self._topic = Topic.of(self._tutor) if self._tutor else Topic()
            self._start(Activity.OPENING, "listen", topic=asdict(self._topic))
        elif self.activity is not Activity.WRITING:
            self._become(Activity.WRITING)
            self.jobs.finish()

    def _speak(self) -> None:
        said = _before_the_question(sentences(self._reply), sentences(describe(self._figure)) if self._figure else [])
        self._start(Activity.SPEAKING, "say", sentences=said, rate=self.rate)

    def _change_rate(self, step: int) -> None:
        self.rate = min(max(self.rate + step, _SLOWEST), _FASTEST)

    def _start(self, activity: Activity, job: str, **details: object) -> None:
        self.jobs.drop()
        self._become(activity)
        self.jobs.start(job, **details).add_done_callback(self._ended)

    def _become(self, activity: Activity, news: News | None = None) -> None:
        self.activity = activity
        self.on_news(news or News())

    def _progress(self, note: Note) -> None:
        if self.activity is Activity.OPENING:
            self.activity = Activity.LISTENING
        self.on_news(News(note["level"], note["words"]))

    def _ended(self, job: "Future[str]") -> None:
        if job.cancelled():
            return
        if error := job.exception():
            self.sound = self.sound and self.listening
            # Only a new process sees a headset that has since been plugged in.
            self.jobs.close()
            self._become(Activity.QUIET, News(problem=str(error)))
        elif self.listening:
            line = self._topic.written(job.result())
            self._become(Activity.QUIET, News(transcript=line, problem="" if line else str(speech_error("nothing"))))
        else:
            self._become(Activity.QUIET)


def _before_the_question(reply: list[str], description: list[str]) -> list[str]:
    place = len(reply) - (len(reply) > 1 and reply[-1].endswith("?"))
    return [*reply[:place], *description, *reply[place:]]
