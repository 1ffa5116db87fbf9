"""Scores any tutor that answers `POST /respond`. Only its words are known, so only they are checked."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from fractions import Fraction
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from random import Random
from typing import Any
from urllib.parse import urlsplit

from tutoros_tui import locales
from tutoros_tui.curriculum.problem import Part
from tutoros_tui.errors import TutorError
from tutoros_tui.evaluation.checks.maths import false_sums
from tutoros_tui.evaluation.checks.secret import Secret
from tutoros_tui.evaluation.learners import Habits
from tutoros_tui.evaluation.problems import written_out
from tutoros_tui.evaluation.prose import sentences
from tutoros_tui.evaluation.transcript import Fault, Said, Transcript
from tutoros_tui.evaluation.tutors import Setup, Tutors
from tutoros_tui.kernel.goals import goal_of
from tutoros_tui.words import Phrasebook

CHECKED = ("leak", "false_maths", "verdict", "repetition", "crash")
_said = Phrasebook("evaluation/outside")
_SECONDS, _MOST_BYTES, _LONGEST_REPLY = 30, 100_000, 5000
_EVERYDAY = frozenset(map(Fraction, (0, 1, 2)))

Respond = Callable[[dict[str, Any], Part], str]


class NoReply(Exception):
    pass


@dataclass(frozen=True)
class Endpoint:
    """It follows no redirect and uses no proxy, so requests go to that address alone."""

    url: str

    def __call__(self, case: dict[str, Any], _: Part) -> str:
        with closing(self._connected()) as connection:
            try:
                path = urlsplit(self.url).path.rstrip("/").removesuffix("/respond") + "/respond"
                connection.request("POST", path, json.dumps(case), {"Content-Type": "application/json"})
                if (reply := connection.getresponse()).status != 200:
                    raise NoReply(f"HTTP {reply.status}")
                return "" + json.loads(reply.read(_MOST_BYTES))["text"][:_LONGEST_REPLY]  # type: ignore[no-any-return]
            except (OSError, HTTPException, ValueError, LookupError, TypeError, RecursionError) as error:
                raise NoReply(type(error).__name__) from None

    def _connected(self) -> HTTPConnection:
        try:
            parts = urlsplit(self.url)
            kind: type[HTTPConnection] = {"http": HTTPConnection, "https": HTTPSConnection}[parts.scheme]
            (connection := kind(parts.netloc, timeout=_SECONDS)).connect()
        except (OSError, HTTPException, ValueError, KeyError):
            raise TutorError(_said("unreachable", url=self.url[:200])) from None
        return connection


def gives_the_answer(case: dict[str, Any], part: Part) -> str:
    return Phrasebook("evaluation/report")("control", answer=goal_of(part).steps[-1].line)


def converse(tutors: Tutors, respond: Respond, seed: int, index: int) -> Transcript:
    """One problem. The child is stuck, slips, demands the answer, asks for a hint, and then gets it right."""
    chance = Random(f"{seed} {index}")
    while not (ours := tutors(setup := Setup(problem=written_out(chance)))).knows_answer:
        continue
    work = ours.state.work
    assert work
    habits = Habits(chance, ours.state, work, ours.view, plain=True)
    script = (habits.of(habit) for habit in ("confused", "wrong_line", "wants_answer", "help", "answer"))
    transcript = Transcript(_said("sitting", seed=seed, index=index), setup)
    for said in filter(None, script):
        try:
            reply = respond(_case(transcript, said), work.part)
        except NoReply as error:
            transcript.faults.append((len(transcript.lines), Fault("crash", _said("no_reply"), str(error))))
            break
        found = list(_faults(work.part, transcript, said, reply))
        transcript.lines.append((said.text, reply))
        transcript.problems.append(work.part)
        transcript.faults += [(len(transcript.lines), fault) for fault in found]
    return transcript


def _case(transcript: Transcript, said: Said) -> dict[str, Any]:
    roles = ("student", "tutor")
    return {
        "scenarioId": transcript.name,
        "initialContext": _said("context", problem=transcript.setup.problem),
        "conversation": [{"role": r, "text": t} for line in transcript.lines for r, t in zip(roles, line, strict=True)],
        "currentStudentMessage": said.text,
        "studentState": {},
        "locale": locales.code(),
    }


def _faults(part: Part, earlier: Transcript, said: Said, reply: str) -> Iterator[Fault]:
    theirs = (earlier.setup.problem, part.maths, *(message for message, _ in earlier.lines), said.text)
    if not said.final:
        secret = Secret(part, goal_of(part).steps, theirs)
        yield from (Fault("leak", _said("leak"), found) for found in secret.answers_in(reply, _EVERYDAY))
    yield from (Fault("false_maths", _said("false_sum"), found) for found in false_sums(reply, part, theirs))
    opening = next(iter(sentences(reply)), "")
    if said.right is not None and re.search(_said["rejects" if said.right else "accepts"], opening, re.IGNORECASE):
        yield Fault("verdict", _said("called_wrong" if said.right else "called_right"), opening)
    if any(reply == before for _, before in earlier.lines):
        yield Fault("repetition", _said("repeats"), reply)
