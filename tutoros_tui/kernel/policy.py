"""Runs the rule table in rules.toml."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

import tomli

from tutoros_tui.kernel.replies import REPLIES
from tutoros_tui.kernel.situation import Draft, Situation
from tutoros_tui.locales import per_language
from tutoros_tui.words import words


@dataclass(frozen=True)
class Rule:
    name: str
    why: str
    replies: list[str]
    intent: list[str] | None = None
    topic: list[str] | None = None
    finding: list[str] | None = None
    learner: list[str] | None = None
    signs: list[str] | None = None
    open: str = ""

    def fits(self, now: Situation) -> bool:
        asked = (
            (self.intent, now.meaning.intent),
            (self.topic, now.meaning.topic),
            (self.finding, now.found.finding),
            (self.learner, now.learner),
        )
        is_as_asked = all(wanted is None or actual in wanted for wanted, actual in asked)
        return is_as_asked and now.signs >= set(self.signs or ())

    def drafts(self, now: Situation) -> Iterator[Draft]:
        """Made one at a time, because a turn seldom needs more than the first."""
        for name in self.replies:
            if name not in now.drafted:
                now.drafted[name] = REPLIES[name](now)
            if draft := now.drafted[name]:
                yield replace(self._opened(now, draft), name=name, opens=now.question_in(draft))

    def _opened(self, now: Situation, draft: Draft) -> Draft:
        if self.open == "observed":
            return draft.after(now.observation, now.observation)
        return draft.after(now.say(self.open)) if self.open and not draft.verdict else draft


@per_language()
def rules() -> tuple[Rule, ...]:
    def spelled_out(names: list[str]) -> list[str]:
        return list(dict.fromkeys(reply for name in names for reply in runs().get(name, [name])))

    reasons = words("kernel/reasons")
    return tuple(
        Rule(**rule | {"why": reasons[rule["name"]], "replies": spelled_out(rule["replies"])})
        for rule in _table()["rules"]
    )


def decide(now: Situation) -> Rule:
    return next(rule for rule in rules() if rule.fits(now) and next(rule.drafts(now), None))


def runs() -> dict[str, list[str]]:
    """The lists of replies that a rule can name as one."""
    return dict(_table()["runs"])


@cache
def _table() -> dict[str, Any]:
    return tomli.loads(Path(__file__).with_name("rules.toml").read_text(encoding="utf-8"))
