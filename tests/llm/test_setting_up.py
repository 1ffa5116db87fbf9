import os
import subprocess
import sys

import pytest

from tutoros_tui.kernel.voice import split_sentences
from tutoros_tui.words import words

LOADS = """
import sys, threading
from tutoros_tui import Tutor
from tutoros_tui.llm.address import address_in
from tutoros_tui.settings import load_settings

def is_loaded():
    for thread in set(threading.enumerate()) - {threading.current_thread()}:
        thread.join()
    return "openai" in sys.modules

assert address_in(load_settings()).notice and not is_loaded()
Tutor.for_problem("3x + 5 = 20")
assert is_loaded() and "anthropic" not in sys.modules
"""


def test_the_sdk_loads_when_a_sitting_opens_and_not_for_a_status():
    pytest.importorskip("openai")
    model = {"TUTOROS_MODEL": "openai:never-called", "TUTOROS_MODEL_URL": "http://model.invalid"}
    subprocess.run([sys.executable, "-c", LOADS], env=os.environ | model, check=True)


@pytest.mark.parametrize("key", ["concern", "concern_contact"])
def test_a_concern_gets_the_same_advice_whether_or_not_it_was_sent(key):
    usual, sent = (set(split_sentences(words(file)[key])) for file in ("kernel/voice", "llm"))
    assert len(usual - sent) == len(sent - usual) == 1
