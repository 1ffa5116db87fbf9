"""One call to the model, which ends on time whatever the server does."""

import asyncio
import time
from concurrent.futures import Future, wait
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from threading import Event, Thread

from tutoros_tui.llm.address import Address
from tutoros_tui.llm.request import Answer, Failed, Request
from tutoros_tui.words import Phrasebook

_reason = Phrasebook("llm/reasons")
_GLANCE = 0.02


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
