"""What works on this machine, found without making or recording a sound."""

from contextlib import closing
from dataclasses import dataclass

from tutoros_tui.settings import Settings
from tutoros_tui.speech.jobs import Jobs, installed
from tutoros_tui.speech.wording import missing_extra, speech_error, wording

_PATIENCE = 60


@dataclass(frozen=True)
class Finding:
    part: str
    """Its key in speech.toml."""
    works: bool
    detail: str
    """What is in use, or what is missing and how to get it."""

    def __str__(self) -> str:
        return f"{wording('check', self.part)}: {self.detail}"


def findings(settings: Settings) -> list[Finding]:
    if not installed():
        return [Finding("speech", False, str(missing_extra()))]
    with closing(Jobs(settings)) as jobs:
        return [_finding(jobs, part) for part in ("voice", "speaker", "microphone", "recogniser")]


def _finding(jobs: Jobs, part: str) -> Finding:
    job = jobs.start("check", part=part)
    try:
        error = job.exception(_PATIENCE)
    except TimeoutError:
        jobs.close()
        error = speech_error("died")
    return Finding(part, not error, str(error or job.result() or wording("check", "works")))
