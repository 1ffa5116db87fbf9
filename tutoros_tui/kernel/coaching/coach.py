"""Hears a message against where the coaching has got to: what is asked, which kind, its numbers, the working, the test.

Whatever it passes over goes through the rule table as usual, and so does all the work on a set-up.
"""

import re
from dataclasses import dataclass, replace

from tutoros_tui.kernel.assess import Assessment
from tutoros_tui.kernel.coaching import kinds, own_working
from tutoros_tui.kernel.coaching.kinds import Filling
from tutoros_tui.kernel.coaching.session import HOME, Story, says
from tutoros_tui.kernel.expecting import is_right
from tutoros_tui.kernel.goals import goal_of
from tutoros_tui.kernel.guard import word_count
from tutoros_tui.kernel.state import Context
from tutoros_tui.language.meaning import Intent, Meaning
from tutoros_tui.maths.goals.coached import CoachedGoal
from tutoros_tui.maths.goals.specs import Coached
from tutoros_tui.maths.step import Expects
from tutoros_tui.maths.stories.givens import question_in, telling_words, unit_asked_for
from tutoros_tui.maths.stories.kinds import likeliest
from tutoros_tui.maths.values.units import unit_named
from tutoros_tui.words import words

_STUCK = (Intent.HELP, Intent.CONFUSED, Intent.TEACH, Intent.EXAMPLE)
_MAY_BE_A_REPLY = (Intent.UNCLEAR, Intent.CHAT, Intent.ACKNOWLEDGE, Intent.MOVE, Intent.DISPUTE)
_LONGEST_QUOTED, _LONGEST_NAME, _MOST_TESTED = 35, 6, 10


def key_in(text: str) -> tuple[str, str]:
    """A text without “the book says 12”, and the 12."""
    found = re.search(words("stories/reading")["book_says"], text.replace("’", "'"), re.IGNORECASE)
    return (
        (text[: found.start()].strip(), found["answer"])
        if found and re.search("[0-9]", found["answer"])
        else (text, "")
    )


@dataclass(frozen=True)
class Coach:
    story: Story
    message: str
    meaning: Meaning
    context: Context

    def hear(self) -> Assessment | None:
        story, meaning = self.story, self.meaning
        if key := key_in(self.message)[1]:
            return self._with_a_key(key)
        is_a_line = meaning.intent is Intent.LINE and bool(meaning.maths.strip())
        may_change = not story.is_home or story.now.stage == "fill" or meaning.intent is Intent.SKIP
        if not is_a_line and may_change and says(self.message, "change"):
            return kinds.offer_kinds(story.home(), story.say("changed"))
        if not story.is_home:
            return own_working.another_set_up(story, meaning) if is_a_line else None
        if word := self._key_in_words():
            return own_working.reached(story.with_line(word), word, "")
        if story.now.stage == "fill" and (filled := Filling(story, self.context).hear(meaning.maths or self.message)):
            return filled
        if story.now.stage == "kind" and (picked := kinds.picked_in(self.message, story)):
            return self._fill(picked)
        if is_a_line and re.search("[0-9=]", self.message + meaning.maths):
            return own_working.own_line(story, meaning)
        if meaning.intent is Intent.WANTS_ANSWER and not goal_of(story.work.part).knows_answer and not self._restates():
            return story.tell(story.say("no_answer"))
        stages = {
            "asked": self._what_is_asked,
            "kind": self._which_kind,
            "fill": self._which_number,
            "test": self._test,
        }
        return stages.get(story.now.stage, self._after_a_result)()

    @property
    def _yes(self) -> bool | None:
        said = words("kernel/expecting")
        heard = is_right(self.message, Expects((said["yes"][0],), (said["no"][0],)))
        return False if heard is None and says(self.message, "doubtful") else heard

    def _key_in_words(self) -> str:
        """A key such as “pentagon”, if that is what they said. A yes to one of the coach's own questions is not."""
        goal = goal_of(self.story.work.part)
        if not isinstance(goal, CoachedGoal) or re.search("[0-9]", goal.key):
            return ""
        is_a_reply = self._yes is not None and self.story.now.stage not in ("asked", "next")
        bare = re.sub(words("stories/reading")["offers"], "", self.message.replace("’", "'"), flags=re.IGNORECASE)
        return goal.key if not is_a_reply and any(map(goal.is_the_key, (self.message, bare))) else ""

    def _restates(self) -> bool:
        return self.story.now.stage == "asked" and bool(
            telling_words(self.message) & telling_words(question_in(self.story.text))
        )

    def _what_is_asked(self) -> Assessment | None:
        story, question = self.story, question_in(self.story.text)
        if self._restates():
            unit = unit_asked_for(story.text)
            names_it = not unit or telling_words(unit_named(unit)["spoken"]) <= telling_words(self.message)
            return kinds.offer_kinds(
                story,
                story.say("asked_well"),
                "" if names_it else story.say("asked_in", unit=unit_named(unit)["spoken"]),
            )
        if self.meaning.intent not in (*_STUCK, *_MAY_BE_A_REPLY, Intent.LINE):
            return None
        is_short = word_count(question) <= _LONGEST_QUOTED and question != story.text
        if is_short and self.meaning.intent not in _STUCK and word_count(self.message) > 2:
            return kinds.offer_kinds(story, story.say("it_asks", question=question))
        story, pointer = story.helped().new_doubt(
            [story.say("point_at_the_question" if is_short else "point_at_the_end", question=question)]
        )
        return story.tell(pointer) if pointer else kinds.offer_kinds(story)

    def _which_kind(self) -> Assessment | None:
        story, ranked, tested = self.story, likeliest(self.story.text), self.story.now.tested
        if tested and self._yes:
            return self._fill(ranked[tested - 1].key)
        is_puzzled = self.meaning.intent in _STUCK or (self.meaning.intent is Intent.REPEAT and not tested)
        if (tested and self._yes is False) or is_puzzled:
            return self._test_the_next_kind()
        if (
            says(self.message, "something_else")
            or self._yes is False
            or self.message.strip(" .").lower() == chr(ord("a") + len(story.now.offered))
        ):
            return kinds.offer_more(story, self.context)
        if self.meaning.intent not in _MAY_BE_A_REPLY:
            return self._lesson_named()
        story, again = story.new_doubt([ranked[tested - 1].test] if tested else [])
        if again:
            return story.tell(story.say("yes_or_no"), again)
        return self._lesson_named() or self._test_the_next_kind()

    def _test_the_next_kind(self, opening: str = "") -> Assessment:
        story, tested = self.story.helped(), self.story.now.tested
        if tested == _MOST_TESTED:
            return story.at("next", offered=(), tested=0).tell(opening, story.say("no_kind_fits"))
        test = likeliest(story.text)[tested].test
        story = kinds.with_the_likeliest(story) if story.now.stage != "kind" else story
        return story.at("kind", tested=tested + 1).tell(
            opening, test if tested else story.say("test_a_kind", test=test)
        )

    def _which_number(self) -> Assessment | None:
        filling = Filling(self.story, self.context)
        if self.meaning.intent in _STUCK:
            return filling.hint() or self._test_the_next_kind(self.story.say("may_not_fit"))
        if self._yes is False and filling.kind:
            return filling.hear("?")
        return (
            filling.ask(self.story.say("not_a_number"))
            if self.meaning.intent in (*_MAY_BE_A_REPLY, Intent.LINE)
            else None
        )

    def _after_a_result(self) -> Assessment | None:
        story, stage = self.story, self.story.now.stage
        if stage == "count" and self._yes is False:
            return story.tell(story.say("cannot_be"), story.say("make_it_fit"))
        if (
            stage in ("count", "answer_doubt")
            and self.meaning.intent in _MAY_BE_A_REPLY
            and not says(self.message, "another_step")
        ):
            return own_working.as_the_answer(story)
        if story.now.result and (
            says(self.message, "my_answer") or (stage == "next" and self._yes and self.meaning.topic != "ok")
        ):
            return own_working.as_the_answer(story)
        if (
            says(self.message, "another_step")
            or self.meaning.intent in _STUCK
            or (stage == "next" and self._yes is False)
        ):
            return kinds.offer_kinds(story)
        if stage == "doubt" and self.meaning.intent in _MAY_BE_A_REPLY:
            return story.at("next").tell(story.say("noted"), story.say("next_step"))
        if (named := self._lesson_named()) or self.meaning.intent not in _MAY_BE_A_REPLY:
            return named
        return story.tell(story.say("which_is_it", value=story.value)) if story.now.result else kinds.offer_kinds(story)

    def _test(self) -> Assessment | None:
        story = self.story
        if self._yes or says(self.message, "my_answer"):
            return own_working.tested(story)
        if self._yes is False:
            return kinds.offer_kinds(story, story.say("test_failed"))
        story, hint = story.new_doubt([story.say("test_hint", value=story.value)])
        return story.tell(hint) if hint and self.meaning.intent in (*_STUCK, *_MAY_BE_A_REPLY) else None

    def _lesson_named(self) -> Assessment | None:
        is_a_name = self.meaning.intent in (*_MAY_BE_A_REPLY, Intent.WHY) and len(self.message.split()) <= _LONGEST_NAME
        return (
            kinds.offer_forms(self.story, self.context, self.context.nearest_lesson(self.message))
            if is_a_name
            else None
        )

    def _fill(self, kind: str) -> Assessment:
        return Filling(self.story.at("fill", kind=kind, filled=(), form=""), self.context).ask()

    def _with_a_key(self, key: str) -> Assessment:
        work = self.story.work
        home = replace(work.problem.parts[HOME], goal=Coached(self.story.text, key))
        story = Story(replace(work, problem=replace(work.problem, parts=(home, *work.problem.parts[1:]))))
        if story.is_home and story.now.result:
            found = own_working.reached(story, story.now.result, story.say("key_heard"))
            is_claimed = story.now.stage == "test" and found.told
            return own_working.as_the_answer(story) if is_claimed else found
        return story.tell(story.say("key_heard"), story.say("ask_what" if story.now.stage == "asked" else "next_step"))
