"""Everything a reply can depend on, and the draft that a reply function returns."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from tutoros_tui.kernel import ladder
from tutoros_tui.kernel.answers import same_value
from tutoros_tui.kernel.assess import Assessment
from tutoros_tui.kernel.expecting import answer_among_remarks
from tutoros_tui.kernel.goals import goal_in, hearing_of
from tutoros_tui.kernel.labels import LearnerState, Mastery, Move, Revealed, Stage
from tutoros_tui.kernel.ladder import Level
from tutoros_tui.kernel.open_questions import question_ending
from tutoros_tui.kernel.state import Context, Example, Line, OpenQuestion, State, Work
from tutoros_tui.kernel.voice import label, phrase, sentences, split_sentences
from tutoros_tui.kernel.wording import as_one_clause, hearing
from tutoros_tui.language.accents import unaccented
from tutoros_tui.language.meaning import METHOD, Intent, Meaning, SaidMove
from tutoros_tui.maths.check import check_step
from tutoros_tui.maths.goals.goal import Goal
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax.numbers import numbers_in
from tutoros_tui.maths.verdict import Verdict
from tutoros_tui.words import words

_MOST_LINES_IN_CHAT = 4
_MESSAGES_IN_VIEW = 8
_SHORTEST_THOUGHT = 3
_LONGEST_ASKED_AGAIN = 12
# One whole climb of the ladder with no attempt is being stuck. More than that is racing.
_HINTS_BEFORE_RACING = 4
_A_VALUE = re.compile(r"[a-zA-Z] *= *[-−]?[0-9./]+")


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
    """What a plain yes to this reply would accept: hint, easier, example or flag."""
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
class Situation:
    state: State
    """With the message's effect on the board already in it."""
    context: Context
    message: str
    meaning: Meaning
    found: Assessment
    drafted: dict[str, Draft | None] = field(default_factory=dict)

    @property
    def work(self) -> Work:
        return self.found.work

    @cached_property
    def goal(self) -> Goal:
        return goal_in(self.work)

    @property
    def step(self) -> Step:
        return self.goal.steps[0]

    @property
    def ceiling(self) -> Level:
        return ladder.ceiling(self.state, self.work)

    @property
    def wrong_line(self) -> Line | None:
        return next(reversed(self.work.wrong_since_accepted), None)

    @cached_property
    def slip_carried_on(self) -> Line | None:
        """The earlier wrong line that this one follows from rightly. The fault is there, and not in this step."""
        if self.found.finding != Verdict.WRONG or not self.work.part.maths:
            return None
        *earlier, line = self.work.wrong_since_accepted
        sound = (Verdict.PROGRESS, Verdict.SOLVED)
        return next((slip for slip in earlier if check_step(slip.text, line.text).verdict in sound), None)

    def say(self, key: str, **facts: object) -> str:
        """An entry for the message's topic, such as `kindness_bored`, takes the place of the general one."""
        narrower = f"{key}_{self.meaning.topic}"
        return phrase(narrower if narrower in words("kernel/voice") else key, self.state, self.context.tone, **facts)

    @property
    def open_question(self) -> str:
        """What hands the turn back to the learner."""
        lately = [message.text for message in self.state.chat[-_MESSAGES_IN_VIEW:]]
        if question := self.work.help.question:
            return self.say("same_question") if sum(question.ask in text for text in lately) > 1 else question.ask
        if (asked := self.work.open_question) and sum(asked.text in text for text in lately) == 1:
            return asked.text
        if self.work.help.still_needed:
            return self.work.help.still_needed
        if self.goal.options and not self.work.part.maths:
            return self.say("invite_a_choice")
        if not self.work.part.maths:
            own = "".join(split_sentences(self.work.part.prompt)[-1:])
            is_worth_asking = own.endswith("?") and len(own.split()) <= _LONGEST_ASKED_AGAIN
            return own if is_worth_asking and own not in "".join(lately[-2:]) else self.say("invite_answer")
        if self.wrong_line and self.work.stage is not Stage.QUIZ:
            return self.say("invite_a_fix")
        return self.say("invite" if self.work.accepted else "invite_a_start")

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
        on_the_way = (step.question.answer for step in self.goal.steps[:-1] if step.question and not part.maths)
        if any(same_value(value, self.meaning.maths) for value in on_the_way):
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
        if not new or level > self.ceiling:
            return None
        # A question may be put again, but nothing is explained twice.
        wording = sentences(*(part for part in split_sentences(wording) if part in new or part.endswith("?")))
        work = work.helped(level=max(work.help.level, level), tried=(*work.help.tried, name), focused=True)
        most_help = max(work.most_help, int(level), int(Level.NOTICE))
        work = replace(work, said=(*work.said, *new), most_help=most_help)
        return Draft(move, wording, replace(self.state, work=work), level=level, declared=(wording,), asks=name)

    @property
    def same_rung(self) -> Level:
        """The level of help that climbs nothing. A demand for the answer does not even earn the first rung."""
        floor = Level.NONE if self.meaning.intent is Intent.WANTS_ANSWER else Level.NOTICE
        return Level(min(max(self.work.help.level, floor), self.ceiling, Level.FRAME))

    @property
    def _is_about_the_slip(self) -> bool:
        """Asked about a mistake, they defend it or half see it: "but it's in the middle", "oh, that's area"."""
        meaning, asked = self.meaning, self.work.open_question
        is_a_remark = meaning.topic in ("on_topic", "idea", "method") or meaning.intent is Intent.ACKNOWLEDGE
        is_a_remark |= meaning.move == SaidMove(METHOD)
        if not (asked and asked.kind == "mistake" and is_a_remark) or len(self.message.split()) < _SHORTEST_THOUGHT:
            return False
        return bool(as_one_clause(meaning.words).words)

    @property
    def _has_an_answer_among_remarks(self) -> bool:
        """It is new: a line that has been marked is being talked about."""
        about, seen = self.meaning.about, " ".join((self.work.part.text, *(line.text for line in self.work.lines)))
        if self.meaning.intent is Intent.LINE or numbers_in(self.message) <= numbers_in(seen):
            return False
        opens_with_it = len(about) == 1 and self.message.startswith(about[0]) and not self.meaning.personal
        return opens_with_it or bool(answer_among_remarks(self.message, hearing_of(self.goal)))

    @property
    def _offers_two_answers(self) -> bool:
        said, given = self.meaning.words, numbers_in(self.work.part.text)
        is_a_pair = re.search(hearing()["either"], said) and not as_one_clause(said).actions
        return bool(is_a_pair and numbers_in(said) - given)

    @cached_property
    def signs(self) -> frozenset[str]:
        """What was tried and what has been seen, as the rule table names them."""
        work, meaning = self.work, self.meaning
        wrong = None if work.stage is Stage.QUIZ else self.wrong_line
        mistake = wrong.mistake if wrong and self.found.verdict is Verdict.WRONG else None
        theirs = [message.text.strip().lower() for message in self.state.chat if not message.from_tutor]
        ours = next((message.text for message in reversed(self.state.chat) if message.from_tutor), "")
        is_one_line = len(split_sentences(ours)) == 1 and ours not in words("kernel/voice")["wait"]
        signs = {
            meaning.topic: bool(meaning.topic),
            "unprompted": work.stage in (Stage.ALONE, Stage.CHALLENGE, Stage.REVIEW) and not work.most_help,
            "wrong_on_board": bool(wrong),
            "first_wrong": len(work.wrong_since_accepted) == 1,
            "same_line": bool(wrong and wrong.times > 1),
            "same_mistake": bool(mistake) and sum(line.mistake == mistake for line in work.lines) > 1,
            "earlier_mistake": bool(mistake)
            and any(line.mistake == mistake for attempt in self.state.finished for line in attempt.lines),
            "repeated": theirs[-1:] == [self.message.strip().lower()],
            "confused_again": work.help.confusions > 0 and work.help.confusions % 2 == 0,
            "question_open": work.help.question is not None,
            "says_which_way": bool(meaning.direction),
            "just_asked": work.open_question is not None,
            "missed_again": work.help.misses > 1,
            "gate_open": ladder.gate_is_open(self.state, work),
            "doubtful_reason": self.found.doubtful_reason,
            "accepts_offer": bool(self.state.offer and meaning.yes),
            "accepts_hint": self.state.offer == "hint" and bool(meaning.yes),
            "offered_flag": self.state.offer == "flag",
            "offered_hint": self.state.offer == "hint",
            "move_named": "move" in work.help.tried,
            "helped": work.most_help > 0 and work.stage is not Stage.QUIZ,
            "sentence": len(self.message.split()) > 3,
            "names_no_action": meaning.topic == "on_topic" and not _proposes_an_action(meaning.words),
            "about_the_slip": self._is_about_the_slip,
            "names_some_maths": bool(meaning.about or as_one_clause(meaning.words).actions),
            "in_words": len(self.message.split()) > 1 and bool(as_one_clause(meaning.words).words or meaning.about),
            "two_answers": self._offers_two_answers,
            "tells_what_they_did": bool(re.search(hearing()["tells_what_they_did"], unaccented(self.message.lower()))),
            "answer_among_remarks": self._has_an_answer_among_remarks,
            "a_thought": len(self.message.split()) >= _SHORTEST_THOUGHT,
            "personal": meaning.personal,
            "carried_on": bool(self.slip_carried_on),
            "solves_an_expression": work.part.manner == "simplify" and bool(_A_VALUE.fullmatch(meaning.maths)),
            "worked_on": bool(work.lines) and work.stage is not Stage.QUIZ,
            "demanded": work.demands > 0,
            "only_invited": is_one_line and work.stage is not Stage.QUIZ,
            "says_no": meaning.yes is False and work.stage is not Stage.QUIZ,
            "graded": meaning.graded,
            "declines_offer": bool(self.state.offer) and meaning.yes is False,
            "quiz": work.stage is Stage.QUIZ,
            "guessing": work.guessed and work.help.guesses > 0 and "working" not in work.said,
            "racing": work.requests > _HINTS_BEFORE_RACING and "working" not in work.said,
            "gate_ahead": self.ceiling is Level.ANSWER and not work.demands,
            "answering": bool(work.asked and work.help.question is None and self.message.strip()[:1].isalpha()),
            "blank": not self.message.strip(),
        }
        return frozenset(name for name, present in signs.items() if present)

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


def _proposes_an_action(said: str) -> bool:
    clause = as_one_clause(said)
    return bool(clause.actions) and not clause.denies
