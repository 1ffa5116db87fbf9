"""Asks the model, has exact code check the answer, and keeps the accounts."""

import time
from collections.abc import Callable
from dataclasses import replace
from threading import Event
from typing import Any, TypeVar

from tutoros_tui.errors import TutorError
from tutoros_tui.kernel.trace import Usage
from tutoros_tui.llm.address import address_in
from tutoros_tui.llm.exchange import Deadline, call, load_ahead
from tutoros_tui.llm.request import Failed, Rejected, Request
from tutoros_tui.llm.wording import said
from tutoros_tui.settings import Settings
from tutoros_tui.words import Phrasebook

Checked = TypeVar("Checked")
Check = Callable[[dict[str, Any]], Checked]
"""Raises Rejected for an answer that may not be used."""
_reason = Phrasebook("llm/reasons")
_TRIES = 2
LONG_JOB = 20
"""How many turns' time a job may take when no lesson is waiting on it."""


class Caller:
    def __init__(self, settings: Settings) -> None:
        if not settings.model:
            raise TutorError(said("needs_a_model"))
        self._settings, self.address = settings, address_in(settings)
        self.total = self.turn = Usage()
        load_ahead(self.address.provider)

    @property
    def is_spent(self) -> bool:
        return self.total.calls >= self._settings.model_calls

    def begin(self, stop: Event, turns: int = 1) -> None:
        """Starts a turn, whose calls share one deadline. Setting `stop` ends it at once."""
        self.turn, self._deadline = Usage(), Deadline(time.monotonic() + turns * self._settings.model_seconds, stop)

    def ask(self, request: Request, check: Check[Checked]) -> Checked | None:
        """Asks once more if the answer is rejected. None if nothing usable came, and `turn` then says why."""
        for _ in range(_TRIES):
            if self._deadline.passed or self.is_spent or self.turn.failures:
                break
            try:
                checked = check(self._answer_to(request))
            except Rejected as rejection:
                self._count(Usage(rejections=(str(rejection),)))
                request = replace(request, facts=request.facts | {"your_last_try_was_rejected": str(rejection)})
            except Failed as failure:
                self._count(Usage(failures=(_reason("stopped") if self._deadline.stop.is_set() else str(failure),)))
            else:
                self._count(Usage(accepted=1))
                return checked
        return None

    def demand(self, request: Request, check: Check[Checked], stop: Event | None = None) -> Checked:
        """For a long job that someone asked for outright. Raises TutorError, saying why, if it cannot be done."""
        self.begin(stop or Event(), LONG_JOB)
        if (checked := self.ask(request, check)) is None:
            raise TutorError(said("could_not", reason=self.trouble))
        return checked

    @property
    def trouble(self) -> str:
        if self.turn.failures:
            return said("no_answer", failure=self.turn.failures[0])
        return said("unusable") if self.turn.calls else said("spent", calls=self.total.calls)

    def _answer_to(self, request: Request) -> dict[str, Any]:
        self._count(Usage(calls=1))
        answer, prices = call(self.address, request, self._deadline), self._settings
        cost = (answer.tokens_in * prices.model_price_in + answer.tokens_out * prices.model_price_out) / 1e6
        self._count(Usage(tokens_in=answer.tokens_in, tokens_out=answer.tokens_out, cost=cost))
        return answer.filled_in(request)

    def _count(self, usage: Usage) -> None:
        self.turn, self.total = self.turn + usage, self.total + usage
