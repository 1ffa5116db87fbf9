"""The model's part in one sitting: what it is asked each turn, and when it is no longer asked at all."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from threading import Event

from tutoros_tui.kernel.labels import Stage
from tutoros_tui.kernel.proposal import Proposal, propose
from tutoros_tui.kernel.situation import Draft, Situation
from tutoros_tui.kernel.state import Context
from tutoros_tui.kernel.trace import Usage
from tutoros_tui.language.meaning import Intent
from tutoros_tui.llm import ideas, story_hints
from tutoros_tui.llm.advice import Advice as Advice
from tutoros_tui.llm.briefing import briefing
from tutoros_tui.llm.caller import Caller
from tutoros_tui.llm.reading import meaning_in, needs_reading, reading_request
from tutoros_tui.llm.rewording import menu_for, reworded, wording_request
from tutoros_tui.llm.set_up import SetUp, agreed_set_up
from tutoros_tui.llm.wording import said
from tutoros_tui.settings import Settings

_FRUITLESS_TURNS = 3


class Assistant:
    def __init__(self, settings: Settings, names: Sequence[str] = ()) -> None:
        self._caller, self._names = Caller(settings), names
        self._fruitless, self._stopped = 0, ""
        self._set_ups: dict[str, SetUp | None] = {}
        """By story. They are never stored, since none is known to be right."""

    @property
    def total(self) -> Usage:
        return self._caller.total

    @property
    def is_on(self) -> bool:
        return not self._stopped

    @property
    def status(self) -> str:
        """Where messages go, or why they no longer do."""
        return self._stopped or self._caller.address.notice

    def advise(self, proposal: Proposal, stop: Event) -> Advice:
        """Returns within the deadline, or as soon as `stop` is set."""
        if proposal.meaning.intent is Intent.CONCERN:
            # What a child says next may be the rest of it, in words that no list would recognise.
            self._stopped = said("off_private")
        if self._stopped or not (now := proposal.now) or now.work.stage is Stage.QUIZ:
            return Advice()
        self._caller.begin(stop)
        advice = self._consult(proposal, now)
        if not self._caller.turn.calls:
            return advice
        if not stop.is_set():
            self._review()
        return replace(advice, usage=self._caller.turn)

    def _consult(self, proposal: Proposal, now: Situation) -> Advice:
        facts, advice, ask = briefing(now, self._names), Advice(), self._caller.ask
        if needs_reading(now) and (meaning := ask(reading_request(facts), partial(meaning_in, now))):
            proposal, advice = propose(proposal.before, now.message, now.context, meaning), Advice(meaning)
        if proposal.meaning.intent is Intent.CONCERN:
            self._stopped = said("off_private")
            return replace(advice, choice=_without_denying_it_was_sent(next(proposal.drafts()), now.context))
        if ideas.is_beyond_the_course(proposal):
            return replace(advice, choice=ask(ideas.request_for(facts["message"]), partial(ideas.answered, proposal)))
        if hint := self._about_the_story(proposal):
            return replace(advice, choice=hint)
        if menu := menu_for(proposal):
            return replace(
                advice, choice=ask(wording_request(facts, proposal, menu), partial(reworded, proposal, menu))
            )
        return advice

    def _about_the_story(self, proposal: Proposal) -> Draft | None:
        if not (story := story_hints.story_to_set_up(proposal)):
            return None
        if story.text not in self._set_ups:
            found = agreed_set_up(story, self._caller, self._names)
            if not found and self._caller.turn.failures:
                return None
            self._set_ups[story.text] = found
        return story_hints.reply(proposal, story, set_up) if (set_up := self._set_ups[story.text]) else None

    def _review(self) -> None:
        self._fruitless = 0 if self._caller.turn.accepted else self._fruitless + 1
        if self._caller.is_spent:
            self._stopped = said("off_failing", reason=said("spent", calls=self.total.calls))
        elif self._fruitless >= _FRUITLESS_TURNS:
            self._stopped = said("off_failing", reason=self._caller.trouble)


def _without_denying_it_was_sent(draft: Draft, context: Context) -> Draft:
    """The kernel's reply to a concern says that nothing was saved or sent. This one was sent."""
    return replace(draft, verdict=said("concern_contact" if context.contact else "concern", contact=context.contact))
