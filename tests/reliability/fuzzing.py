"""One case for each of our readers, from a seed. A case passes by returning; a refusal in plain words is a pass."""

import signal
from contextlib import contextmanager
from random import Random

from tests.reliability import fuzzed_files, fuzzed_inputs, fuzzed_stores, fuzzed_talk
from tutoros_tui.locales import speaking

HANG = 10
"""Seconds of processor time, which a busy machine does not stretch. A case takes a hundredth of this."""
READERS = {
    reader.__name__: reader
    for kind in (fuzzed_talk, fuzzed_files, fuzzed_stores, fuzzed_inputs)
    for reader in kind.READERS
}
LANGUAGES = ("en", "en", "en", "en-US", "es", "es-ES", "es-MX")


class Hang(BaseException):
    """No handler for ordinary errors may swallow it."""


@contextmanager
def patience(seconds):
    def give_up(*_):
        raise Hang

    before = signal.signal(signal.SIGPROF, give_up)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, before)


def run(reader, seed, folder):
    with patience(HANG), speaking(LANGUAGES[seed % len(LANGUAGES)]):
        READERS[reader](Random(f"{reader} {seed}"), folder)
