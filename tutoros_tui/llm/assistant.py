"""The model's part in one sitting: what it is asked each turn, and when it is no longer asked at all."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from threading import Event
from typing import TypeVar

from tutoros_tui.kernel.labels import Stage
from tutoros_tui.kernel.proposal import Proposal, propose
from tutoros_tui.kernel.situation import Draft, Situation
from tutoros_tui.kernel.state import Context
from tutoros_tui.kernel.trace import Usage
from tutoros_tui.language.meaning import Intent, Meaning
from tutoros_tui.llm.address import address_in
from tutoros_tui.llm.briefing import briefing
from tutoros_tui.llm.exchange import Deadline, Failed, Rejected, Request, call, load_ahead
from tutoros_tui.llm.reading import meaning_in, needs_reading, reading_request
from tutoros_tui.llm.rewording import menu_for, reworded, wording_request
from tutoros_tui.llm.wording import said
from tutoros_tui.settings import Settings
from tutoros_tui.words import Phrasebook

_reason = Phrasebook("llm/reasons")
_TRIES = 2
_FRUITLESS_TURNS = 3
_Checked = TypeVar("_Checked")


@dataclass(frozen=True)
class Advice:
    """What a model made of a turn. Empty advice leaves the turn to the kernel."""

    meaning: Meaning | None = None
    choice: Draft | None = None
    usage: Usage | None = None


class Assistant:
    def __init__(self, settings: Settings, names: Sequence[str] = ()) -> None:
        self._settings, self._names, self._address = settings, names, address_in(settings)
        self._fruitless, self._stopped = 0, ""
        self._turn = self.total = Usage()
        load_ahead(self._address.provider)

    @property
    def is_on(self) -> bool:
        return not self._stopped

    @property
    def status(self) -> str:
        """Where messages go, or why they no longer do."""
        return self._stopped or self._address.notice

    def advise(self, proposal: Proposal, stop: Event) -> Advice:
        """Returns within the deadline, or as soon as `stop` is set."""
        if proposal.meaning.intent is Intent.CONCERN:
            # What a child says next may be the rest of it, in words that no list would recognise.
            self._stopped = said("off_private")
        if self._stopped or not (now := proposal.now) or now.work.stage is Stage.QUIZ:
            return Advice()
        self._turn = Usage()
        advice = self._consult(proposal, now, Deadline(time.monotonic() + self._settings.model_seconds, stop))
        if not self._turn.calls:
            return advice
        self.total += self._turn
        if not stop.is_set():
            self._review()
        return replace(advice, usage=self._turn)

    def _consult(self, proposal: Proposal, now: Situation, deadline: Deadline) -> Advice:
        facts, advice = briefing(now, self._names), Advice()
        try:
            if needs_reading(now) and (
                meaning := self._ask(reading_request(facts), partial(meaning_in, now), deadline)
            ):
                proposal, advice = propose(proposal.before, now.message, now.context, meaning), Advice(meaning)
            if proposal.meaning.intent is Intent.CONCERN:
                self._stopped = said("off_private")
                return replace(advice, choice=_without_denying_it_was_sent(next(proposal.drafts()), now.context))
            if menu := menu_for(proposal):
                request = wording_request(facts, proposal, menu)
                return replace(advice, choice=self._ask(request, partial(reworded, proposal, menu), deadline))
        except Failed as failure:
            self._turn += Usage(failures=(_reason("stopped") if deadline.stop.is_set() else str(failure),))
        return advice

    def _ask(
        self, request: Request, check: Callable[[dict[str, str]], _Checked], deadline: Deadline
    ) -> _Checked | None:
        """Asks the model, and asks once more if its reply is rejected."""
        for _ in range(_TRIES):
            if deadline.passed or self.total.calls + self._turn.calls >= self._settings.model_calls:
                break
            self._turn += Usage(calls=1)
            answer = call(self._address, request, deadline)
            self._turn += self._priced(answer.tokens_in, answer.tokens_out)
            try:
                checked = check(answer.filled_in(request))
            except Rejected as rejection:
                self._turn += Usage(rejections=(str(rejection),))
                request = replace(request, facts=request.facts | {"your_last_try_was_rejected": str(rejection)})
            else:
                self._turn += Usage(accepted=1)
                return checked
        return None

    def _priced(self, tokens_in: int, tokens_out: int) -> Usage:
        cost = (tokens_in * self._settings.model_price_in + tokens_out * self._settings.model_price_out) / 1e6
        return Usage(tokens_in=tokens_in, tokens_out=tokens_out, cost=cost)

    def _review(self) -> None:
        self._fruitless = 0 if self._turn.accepted else self._fruitless + 1
        if self.total.calls >= self._settings.model_calls:
            self._stopped = said("off_spent", calls=self.total.calls)
        elif self._fruitless >= _FRUITLESS_TURNS:
            reason = said("no_answer", failure=self._turn.failures[0]) if self._turn.failures else said("unusable")
            self._stopped = said("off_failing", reason=reason)


def _without_denying_it_was_sent(draft: Draft, context: Context) -> Draft:
    """The kernel's reply to a concern says that nothing was saved or sent. This one was sent."""
    return replace(draft, verdict=said("concern_contact" if context.contact else "concern", contact=context.contact))
