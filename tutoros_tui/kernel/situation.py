"""Everything a reply can depend on, and the draft that a reply function returns."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from tutoros_tui.kernel.answers import step_reached_by
from tutoros_tui.kernel.labels import LearnerState, Mastery, Move, Revealed, Stage
from tutoros_tui.kernel.ladder import Level
from tutoros_tui.kernel.moment import Moment
from tutoros_tui.kernel.open_questions import question_ending
from tutoros_tui.kernel.signs import signs_of
from tutoros_tui.kernel.state import Example, OpenQuestion, State, Work
from tutoros_tui.kernel.voice import for_the_class, label, phrase, sentences, split_sentences
from tutoros_tui.kernel.wording import points_back
from tutoros_tui.language.meaning import Intent
from tutoros_tui.maths.syntax.numbers import numbers_in
from tutoros_tui.maths.verdict import Verdict
from tutoros_tui.words import words

_MOST_LINES_IN_CHAT = 4
_MESSAGES_IN_VIEW = 8
_LONGEST_ASKED_AGAIN = 12


@dataclass(frozen=True)
class Draft:
    """A reply that the policy permits, with the state that would follow it."""

    move: Move
    wording: str
    """The teaching. A model may reword this, and only this."""
    state: State
    verdict: str = ""
    """What was found of the learner's work. The kernel always writes it."""
    poses: str = ""
    """A new problem, or the look back at the opening guess, word for word as the lesson has it."""
    level: Level = Level.NONE
    declared: tuple[str, ...] = ()
    revealed: Revealed | None = None
    offer: str = ""
    """What a plain yes to this reply would accept: hint, easier, example, skip or flag."""
    asks: str = ""
    """The kind of help, for reading the answer to it."""
    opens: OpenQuestion | None = None
    name: str = ""

    @property
    def text(self) -> str:
        return sentences(self.verdict, self.wording, self.poses)

    def after(self, verdict: str, *declared: str) -> Self:
        return replace(self, verdict=sentences(verdict, self.verdict), declared=(*self.declared, *declared))


@dataclass(frozen=True)
class Situation(Moment):
    drafted: dict[str, Draft | None] = field(default_factory=dict)

    def say(self, key: str, **facts: object) -> str:
        """An entry for the message's topic, such as `kindness_bored`, takes the place of the general one."""
        narrower = f"{key}_{self.meaning.topic}"
        key = for_the_class(narrower if narrower in words("kernel/voice") else key, self.context)
        return phrase(key, self.state, self.context.tone, **facts)

    @property
    def open_question(self) -> str:
        """What hands the turn back to the learner."""
        lately = [message.text for message in self.state.chat[-_MESSAGES_IN_VIEW:]]
        if question := self.work.help.question:
            is_worn_out = sum(question.ask in text for text in lately) > 2
            return self.say("same_question") if is_worn_out else self._put_again(question.ask)
        if (asked := self.work.open_question) and sum(asked.text in text for text in lately) == 1:
            return self._put_again(asked.text)
        if self.work.help.still_needed:
            return self.work.help.still_needed
        if self.goal.options and not self.work.part.maths:
            return self.say("invite_a_choice")
        if not self.work.part.maths:
            own = "".join(split_sentences(self.work.part.prompt)[-1:])
            is_worth_asking = own.endswith("?") and len(own.split()) <= _LONGEST_ASKED_AGAIN
            if is_worth_asking and own not in "".join(lately[-2:]):
                return own
            return self.say(
                "invite_a_retry" if self.wrong_line else "invite_answer" if self.work.lines else "invite_a_plan"
            )
        if self.wrong_line and self.work.stage is not Stage.QUIZ:
            return self.say("invite_a_fix")
        return self.say("invite" if self.work.accepted else "invite_a_start")

    def _put_again(self, question: str) -> str:
        """After an answer to something else, the "that" of "Which digit is that?" would point at the wrong thing."""
        is_adrift = points_back(question) and self.meaning.intent in (Intent.WHY, Intent.CHAT, Intent.HELP)
        return self.say("my_question", question=question) if is_adrift else question

    def question_in(self, draft: Draft) -> OpenQuestion | None:
        work = draft.state.work
        is_the_same_step = work and work.problem == self.work.problem and work.accepted == self.work.accepted
        return (
            question_ending(draft.wording, work, self.goal) if work and is_the_same_step and not draft.poses else None
        )

    @cached_property
    def observation(self) -> str:
        """What was seen in a wrong line. A bare answer has no sides to compare, unless a mistake explains it."""
        if slip := self.slip_carried_on:
            return self.say("carried_on", line=slip.text.strip())
        check, part = self.found.check, self.work.part
        bare = part.manner == "solve" and not any(sign in self.meaning.maths for sign in "=<>≤≥")
        if check and check.observation and (check.mistake or not bare):
            return check.observation
        if step_reached_by(self.meaning.maths, self.work, self.goal):
            return self.say("only_a_step")
        return self.say("wrong" if part.maths and not bare else "wrong_answer")

    def tell(self, key: str, example: Example) -> str:
        """Short working is said in the chat too; longer working is left to the board."""
        lines = [line.text for line in example.lines]
        if example.lines[0].by_tutor or numbers_in(example.prompt) or len(lines) > _MOST_LINES_IN_CHAT:
            return self.say(f"{key}_on_board", answer=lines[-1])
        return self.say(key, lines=label("then").join(lines))

    def reply(self, move: Move, wording: str, work: Work | None = None, *declared: str) -> Draft:
        """A reply that gives no help."""
        return Draft(move, wording, replace(self.state, work=work or self.work), declared=declared)

    def helping(self, move: Move, wording: str, level: Level, name: str, work: Work | None = None) -> Draft | None:
        """A reply that gives help, and records it. None if it was given before or is above the ceiling."""
        work = work or self.work
        new = [sentence for sentence in split_sentences(wording) if sentence not in work.said]
        if all(map(self._was_asked, new)) or level > self.ceiling:
            return None
        # A question may be put again, but nothing is explained twice.
        wording = sentences(*(part for part in split_sentences(wording) if part in new or part.endswith("?")))
        work = work.helped(level=max(work.help.level, level), tried=(*work.help.tried, name), focused=True)
        most_help = max(work.most_help, int(level), int(Level.NOTICE))
        work = replace(work, said=(*work.said, *new), most_help=most_help)
        return Draft(move, wording, replace(self.state, work=work), level=level, declared=(wording,), asks=name)

    def _was_asked(self, sentence: str) -> bool:
        """On this problem, at the end of some other reply. To ask it again and no more would be no help."""
        ours = [message.text for message in reversed(self.state.chat) if message.from_tutor][: self.work.replies]
        return sentence.endswith("?") and any(text.endswith(sentence) for text in ours)

    @property
    def same_rung(self) -> Level:
        """The level of help that climbs nothing. A demand for the answer does not even earn the first rung."""
        floor = Level.NONE if self.meaning.intent is Intent.WANTS_ANSWER else Level.NOTICE
        return Level(min(max(self.work.help.level, floor), self.ceiling, Level.FRAME))

    @cached_property
    def signs(self) -> frozenset[str]:
        return signs_of(self)

    @cached_property
    def learner(self) -> LearnerState:
        work, intent = self.work, self.meaning.intent
        if work.stage is Stage.QUIZ:
            return LearnerState.EXPLORING
        if intent is Intent.WANTS_ANSWER:
            return LearnerState.ANSWER_SEEKING
        if self.found.finding == Verdict.WRONG and self.signs & {"same_line", "same_mistake", "earlier_mistake"}:
            return LearnerState.MISCONCEPTION
        if intent in (Intent.CONFUSED, Intent.FRUSTRATED) or len(work.wrong_since_accepted) > 2 or work.help.misses > 1:
            return LearnerState.STUCK
        if self.context.mastery in (Mastery.MASTERED, Mastery.RETAINED) and not work.most_help:
            return LearnerState.MASTERED
        if self.found.finding == "check_right" or "move" in work.help.tried:
            return LearnerState.READY
        if work.accepted:
            return LearnerState.PARTIAL
        return LearnerState.EXPLORING if work.replies or work.lines else LearnerState.NEW
