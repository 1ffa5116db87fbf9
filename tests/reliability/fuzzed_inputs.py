"""Fuzz cases for what comes from a teacher, a program, a recogniser or a model."""

import json
from contextlib import suppress
from datetime import date, timedelta
from unittest.mock import patch

from pydantic import ValidationError

from tests.reliability.fuzzed_talk import any_problem, any_question, any_story, library, talk
from tests.reliability.mangling import ANSWERS, edited_json, edited_toml, renumbered, reworded, spoilt, typed
from tutoros_tui import TutorError
from tutoros_tui.classroom.days import day_named, moment_named
from tutoros_tui.evaluation.scenario import BUILT_IN, load_scenarios
from tutoros_tui.evaluation.script import run_scenario
from tutoros_tui.evaluation.server.case import Case
from tutoros_tui.evaluation.server.replay import reply_to
from tutoros_tui.evaluation.tutors import Tutors
from tutoros_tui.language.heard import written
from tutoros_tui.language.spoken import sentences
from tutoros_tui.learner.assignment import Assignment, from_code
from tutoros_tui.llm.request import LINES, Answer, Rejected, Request
from tutoros_tui.llm.set_up import _checked
from tutoros_tui.locales import code, language
from tutoros_tui.settings import Settings, load_settings
from tutoros_tui.sittings.home.model import Home
from tutoros_tui.sittings.school import School

_CONFIG = """theme = "light"\nascii = true\nlanguage = "es-MX"\ntone = "coach"\ncontact = "Room 4"
lessons_dir = "~/lessons"\nmodel_seconds = 8\nmodel_calls = 100\nspeech_rate = 160\nauto_sync = false"""
_DAYS = (
    "friday",
    "tomorrow",
    "2027-03-01",
    "1 March",
    "29 Feb 2028",
    "1/3/2027",
    "friday 15:30",
    "3 pm",
    "el 1 de marzo",
)


def configs(chance, folder):
    data = edited_toml(chance, _CONFIG).encode(errors="replace")
    (folder / "config.toml").write_bytes(spoilt(chance, data) if chance.random() < 0.2 else data)
    with patch("tutoros_tui.settings.config_file", lambda: folder / "config.toml"), suppress(TutorError):
        assert load_settings().lesson_folders


def scenarios(chance, folder):
    """A scenario that loads may fail, but only by its own expectations."""
    _, *texts = chance.choice(sorted(BUILT_IN.glob("*.toml"))).read_text("utf-8").split("[[scenarios]]")
    data = edited_toml(chance, f"[[scenarios]]{chance.choice(texts)}").encode(errors="replace")
    (folder / "mine.toml").write_bytes(spoilt(chance, data) if chance.random() < 0.1 else data)
    with suppress(TutorError):
        for _, scenario in load_scenarios([folder / "mine.toml"]):
            run_scenario(Tutors(Settings(folder)), scenario)


def days(chance, _):
    text = chance.choice((typed, renumbered, reworded))(chance, chance.choice(_DAYS))
    today = date(2027, 1, 1) + timedelta(chance.randrange(800))
    with suppress(TutorError):
        day_named(text, today, past=chance.random() < 0.5)
    with suppress(TutorError):
        moment_named(text, today)


def searches(chance, _):
    """The home screen's one box, which takes a lesson's name, a question about a word, a code or a problem."""
    lesson = chance.choice(list(library().cards))
    set_work, title = Assignment((lesson,), chance.choice((0, 5))).coded().code, library().card(lesson).title
    text = typed(chance, chance.choice((set_work, set_work, title, f"what is {title}", chance.choice(talk()))))
    home = Home(School(Settings(language=language()), library()))
    from_code(text, library().cards), home.rows(text), home.outlook(text)
    with suppress(TutorError):
        home.own_problem(text, 0)


def requests(chance, folder):
    """The body of `POST /respond`."""
    question = chance.choice((any_problem, any_question, any_story))(chance)
    said = [typed(chance, renumbered(chance, chance.choice((*talk(), *ANSWERS, question)))) for _ in range(4)]
    case = {
        "initialContext": typed(chance, chance.choice(("{}", "{} The correct answer is 70.", "")).format(question)),
        "conversation": [{"role": chance.choice(("student", "tutor")), "text": text} for text in said[1:]],
        "currentStudentMessage": said[0],
        "locale": code(),
    }
    with suppress(ValidationError):
        body = edited_json(chance, json.dumps(case)) if chance.random() < 0.3 else json.dumps(case)
        case = Case.model_validate_json(body)
    if isinstance(case, Case):
        assert reply_to(case, Settings(folder))


def dictation(chance, _):
    """Anything can be read aloud, and anything that was heard can be written."""
    text = chance.choice((any_problem(chance), any_question(chance), renumbered(chance, chance.choice(ANSWERS))))
    for sentence in sentences(typed(chance, text)):
        written(chance.choice((typed, reworded))(chance, sentence), frozenset("xy"))


def set_ups(chance, _):
    """A model's working for a story."""
    working = ("12 - 5 = 7", "7 + 20 = 27", "30 + 20h = 90", "x + y = 31", "x = 2y + 4", any_problem(chance))
    lines = [typed(chance, line) for line in chance.sample(working, chance.randrange(4))]
    text = json.dumps({"lines": lines})
    answer = Answer(edited_json(chance, text).decode() if chance.random() < 0.2 else text, finished=True)
    with suppress(Rejected):
        _checked(any_story(chance), answer.filled_in(Request("", {"lines": LINES}, {})))


READERS = (configs, scenarios, days, searches, requests, dictation, set_ups)
