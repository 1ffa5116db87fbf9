"""A run of simulated sittings. The result depends on the seed, and not on how many processes share the work."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import count
from multiprocessing import get_context

from tutoros_tui import locales
from tutoros_tui.evaluation.play import simulate
from tutoros_tui.evaluation.tally import Tally
from tutoros_tui.evaluation.transcript import Transcript
from tutoros_tui.evaluation.tutors import Tutors

_QUEUED_PER_JOB = 4


@dataclass(frozen=True)
class Run:
    turns: int
    seed: int = 0
    lesson: str = ""
    """Empty for every lesson, and problems of the learners' own."""
    jobs: int = 1


def sittings(tutors: Tutors, run: Run) -> Callable[[int], Transcript]:
    """Plays any sitting of the run, by its number."""
    lessons = [tutors.library.lesson(run.lesson).id] if run.lesson else sorted(tutors.library.cards)
    return partial(simulate, tutors, lessons, not run.lesson, run.seed)


def run_simulation(tutors: Tutors, run: Run, advance: Callable[[int], None] = lambda _: None) -> Tally:
    """Plays whole sittings until there have been enough turns."""
    return tally_of(sittings(tutors, run), run, advance)


def tally_of(sitting: Callable[[int], Transcript], run: Run, advance: Callable[[int], None]) -> Tally:
    transcripts, tally = _shared(sitting, run.jobs) if run.jobs > 1 else map(sitting, count()), Tally()
    # A sitting that crashes as it opens has no turns.
    while max(tally.turns, tally.sittings) < run.turns:
        tally.add(transcript := next(transcripts))
        advance(len(transcript.lines))
    return tally


def _shared(sitting: Callable[[int], Transcript], jobs: int) -> Iterator[Transcript]:
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), locales.speak_by_default, (locales.language(),))
    try:
        queued = deque(pool.submit(sitting, index) for index in range(jobs * _QUEUED_PER_JOB))
        for index in count(len(queued)):
            yield queued.popleft().result()
            queued.append(pool.submit(sitting, index))
    finally:
        pool.shutdown(cancel_futures=True)
