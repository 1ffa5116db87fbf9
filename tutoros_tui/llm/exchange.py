"""One call to the model, which ends on time whatever the server does."""

import asyncio
import json
import time
from concurrent.futures import Future, wait
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from threading import Event, Thread
from typing import Any

from tutoros_tui.llm.address import Address
from tutoros_tui.words import Phrasebook

_reason = Phrasebook("llm/reasons")
_GLANCE = 0.02


class Rejected(Exception):
    """The model answered, and the answer may not be used. The reason is a fixed label, never the model's words."""


class Failed(Exception):
    """No answer came."""


@dataclass(frozen=True)
class Request:
    instructions: str
    fields: dict[str, Any]
    """The JSON schema of each field wanted. It is the same every turn, so a server compiles it once."""
    facts: dict[str, Any]

    @property
    def text(self) -> str:
        """As JSON, so that what a learner typed stays a quoted string."""
        return json.dumps({name: fact for name, fact in self.facts.items() if fact}, ensure_ascii=False)

    @property
    def schema(self) -> dict[str, Any]:
        return {"type": "object", "properties": self.fields, "required": [*self.fields], "additionalProperties": False}


@dataclass(frozen=True)
class Answer:
    text: str
    finished: bool
    tokens_in: int = 0
    tokens_out: int = 0

    def filled_in(self, request: Request) -> dict[str, str]:
        if not self.finished:
            raise Rejected(_reason("refused"))
        try:
            given = json.loads(self.text)
            found = {name: given[name] for name in request.fields}
        except (ValueError, LookupError, TypeError, RecursionError):
            raise Rejected(_reason("not_json")) from None
        for name, value in found.items():
            if not isinstance(value, str) or value not in request.fields[name].get("enum", [value]):
                raise Rejected(_reason("not_json"))
        return found


@dataclass(frozen=True)
class Deadline:
    at: float
    stop: Event

    @property
    def passed(self) -> bool:
        return self.stop.is_set() or time.monotonic() >= self.at


@cache
def load_ahead(provider: str) -> Thread:
    """An SDK takes seconds to import, which would otherwise come out of the first turn's deadline."""

    def load() -> None:
        # A broken SDK fails again in the first call, where it is reported.
        with suppress(Exception):
            for module in ("tutoros_tui.llm.providers", provider, f"{provider}.resources"):
                import_module(module)

    (thread := Thread(target=load, daemon=True)).start()
    return thread


def call(address: Address, request: Request, deadline: Deadline) -> Answer:
    """On a thread of its own, because neither importing an SDK nor looking up a host can be interrupted."""
    answer: Future[Answer] = Future()
    Thread(target=_fetch, args=(address, request, deadline, answer), daemon=True).start()
    while not wait([answer], _GLANCE).done:
        if deadline.passed:
            raise Failed(_reason("late"))
    return answer.result()


def _fetch(address: Address, request: Request, deadline: Deadline, answer: Future[Answer]) -> None:
    try:
        answer.set_result(asyncio.run(_in_time(address, request, deadline)))
    except Failed as failure:
        answer.set_exception(failure)
    except Exception as error:  # A broken body raises errors that are not the SDK's own.
        status = getattr(error, "status_code", None)
        answer.set_exception(Failed(f"HTTP {status}" if status else type(error).__name__))


async def _in_time(address: Address, request: Request, deadline: Deadline) -> Answer:
    from tutoros_tui.llm.providers import ask

    asking = asyncio.create_task(ask(address, request))
    while not deadline.passed:
        if (await asyncio.wait([asking], timeout=_GLANCE))[0]:
            return asking.result()
    raise Failed(_reason("late"))
