"""A package that is not ours adds a topic, a mistake and a figure, as docs/extending.md says it can."""

import json
import os
import subprocess
import sys

import pytest

FILES = {
    "handshakes-1.0.dist-info/METADATA": "Metadata-Version: 2.1\nName: handshakes\nVersion: 1.0\n",
    "handshakes-1.0.dist-info/entry_points.txt": """
[tutoros.plugins]
topics = handshakes.topics
figures = handshakes.figures
locales = handshakes.locales
""",
    **{
        f"handshakes/{folder}__init__.py": "" for folder in ("", "topics/", "topics/greetings/", "figures/", "locales/")
    },
    "handshakes/topics/greetings/kinds.py": """
from tutoros_tui.maths.goals.specs import Quantity
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Calculation

class Handshakes(Calculation):
    slots = {"people": slots.WHOLE}

    @classmethod
    def sample(cls, chance):
        return {"people": str(chance.randint(4, 9))}

    @property
    def figure(self):
        return {"kind": "crowd", "people": self.facts["people"]}

    def solution(self):
        people = self.facts["people"]
        answer = f"{people} × ({people} − 1) ÷ 2"
        return Quantity(answer, steps=(self.step("others", f"{people} − 1"), self.step("pairs", answer)))

KINDS = {"handshakes": Handshakes}
""",
    "handshakes/topics/greetings/mistakes.py": """
from handshakes.topics.greetings.kinds import Handshakes
from tutoros_tui.maths.mistakes.rules import rule

@rule(Handshakes)
def shook_own_hand(question):
    yield f"{question.facts['people']} × {question.facts['people']} ÷ 2"
""",
    "handshakes/figures/crowd.py": """
def draw(fields, sketch):
    people = int(fields.number("people"))
    for place in range(people):
        sketch.symbol((2 * place, 0), "box", "accent")
    return f"{people} people in a row."

KINDS = {"crowd": draw}
""",
    "handshakes/locales/en/topics/greetings/questions.toml": """
[handshakes]
asked = "Find the number of handshakes among {people} people."
phrasings = [{ says = ["? [many|number] handshakes", "among {people} people"] }]
""",
    "handshakes/locales/en/topics/greetings/steps.toml": """
[others]
notice = "Picture one guest. Do they greet themselves?"
explain = "Each guest greets all of the others."
ask = "How many others are there?"

[pairs]
explain = "A handshake is shared by a pair."
ask = "How many handshakes are there in all?"
""",
    "handshakes/locales/en/topics/greetings/mistakes.toml": """
[shook_own_hand]
name = "Shook their own hand"
ask = "Can a guest shake hands with themselves?"
teach = "Each guest greets everyone but themselves."
""",
}
SITTING = """
import json
from tutoros_tui import Tutor, check_step
from tutoros_tui.figures.kinds import describe, draw

question = "How many handshakes are there among 8 people?"
tutor = Tutor.for_problem(question)
figure = tutor.state.work.part.figure
print(json.dumps({
    "knows_answer": tutor.knows_answer,
    "hint": tutor.say("hint").text,
    "mistake": check_step(question, "32").mistake,
    "reply": Tutor.for_problem(question).say("32").text,
    "solved": tutor.say("28").solved,
    "figure": [describe(figure), len(draw(figure, 34))],
}))
"""


@pytest.fixture(scope="module")
def sitting(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    for name, text in FILES.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_text(text, encoding="utf-8")
    paths = os.pathsep.join(filter(None, (str(site), os.environ.get("PYTHONPATH"))))
    environment = os.environ | {"PYTHONPATH": paths, "TUTOROS_DATA_DIR": str(site / "data")}
    ran = subprocess.run([sys.executable, "-c", SITTING], env=environment, capture_output=True, text=True, timeout=120)
    assert not ran.returncode, ran.stderr
    return json.loads(ran.stdout)


def test_its_topic_is_tutored(sitting):
    assert sitting["knows_answer"] and sitting["solved"]
    assert "Picture one guest" in sitting["hint"]


def test_its_mistake_is_named_and_asked_about(sitting):
    assert sitting["mistake"] == "shook_own_hand"
    assert "shake hands with themselves" in sitting["reply"]


def test_its_figure_is_drawn(sitting):
    assert sitting["figure"] == ["8 people in a row.", 1]
