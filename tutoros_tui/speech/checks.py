"""What works on this machine, found without making or recording a sound."""

from contextlib import closing
from dataclasses import dataclass

from tutoros_tui.settings import Settings
from tutoros_tui.speech.jobs import Jobs, installed
from tutoros_tui.speech.wording import problem, wording

_PATIENCE = 60


@dataclass(frozen=True)
class Finding:
    name: str
    works: bool
    detail: str
    """What is in use, or what is missing and how to get it."""

    def __str__(self) -> str:
        return f"{self.name}: {self.detail}"


def findings(settings: Settings) -> list[Finding]:
    if not installed():
        return [Finding(wording("check", "speech"), False, str(problem("extra")))]
    model = settings.vosk_model
    usual = {
        "voice": wording("check", "works"),
        "recogniser": wording("check", "vosk" if model else "sphinx", path=model),
    }
    with closing(Jobs(settings)) as jobs:
        return [_finding(jobs, part, usual.get(part, "")) for part in ("voice", "speaker", "microphone", "recogniser")]


def _finding(jobs: Jobs, part: str, usual: str) -> Finding:
    job = jobs.start("check", part=part)
    try:
        error = job.exception(_PATIENCE)
    except TimeoutError:
        jobs.close()
        error = problem("died")
    return Finding(wording("check", part), not error, str(error or job.result() or usual))
