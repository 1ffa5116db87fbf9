"""Picking a kind of story, and putting the story's numbers into it."""

from dataclasses import dataclass, replace
from string import ascii_lowercase

from tutoros_tui.curriculum.blanks import Blanks
from tutoros_tui.curriculum.problem import Part
from tutoros_tui.kernel.assess import Assessment
from tutoros_tui.kernel.coaching.own_working import set_up
from tutoros_tui.kernel.coaching.session import Story, says
from tutoros_tui.kernel.goals import goal_of
from tutoros_tui.kernel.state import Context
from tutoros_tui.maths.goals.coached import values_in
from tutoros_tui.maths.goals.route import RouteGoal
from tutoros_tui.maths.goals.specs import Posed, Quantity
from tutoros_tui.maths.stories.givens import givens_of, telling_words
from tutoros_tui.maths.stories.kinds import UNKNOWN, StoryKind, likeliest
from tutoros_tui.maths.verdict import Verdict
from tutoros_tui.words import words

_FIRST_OFFERED, _THEN_OFFERED = 3, 5
_LONGEST_OPTION = 90


def offer_kinds(story: Story, *opening: str) -> Assessment:
    return with_the_likeliest(story).tell(*opening, story.say("pick_a_kind"))


def with_the_likeliest(story: Story) -> Story:
    return _offering(story, {kind.key: kind.name for kind in likeliest(story.text)[:_FIRST_OFFERED]}, 0)


def offer_more(story: Story, context: Context) -> Assessment:
    """The nearest lesson's forms come second, since the likeliest kinds have been turned down."""
    page = story.now.page + 1
    if page == 1 and (forms := offer_forms(story, context, context.nearest_lesson(story.text))):
        return forms
    start = _FIRST_OFFERED + _THEN_OFFERED * max(page - 2, 0)
    if not (kinds := likeliest(story.text)[start : start + _THEN_OFFERED]):
        return story.at("next", offered=(), page=0).tell(story.say("no_more_kinds"))
    return _offering(story, {kind.key: kind.name for kind in kinds}, max(page, 2)).tell(story.say("pick_another"))


def offer_forms(story: Story, context: Context, lesson_id: str) -> Assessment | None:
    if not (lesson := context.lesson_named(lesson_id)):
        return None
    forms = {f"{lesson.id}/{form.name}": Blanks(lesson, form) for form in lesson.forms}
    texts = {key: form.text() for key, form in forms.items() if form.can_be_filled}
    short = {key: text if len(text) <= _LONGEST_OPTION else f"{text[:_LONGEST_OPTION]}…" for key, text in texts.items()}
    return _offering(story, short, 1).tell(story.say("pick_a_form", lesson=lesson.title)) if short else None


def picked_in(message: str, story: Story) -> str:
    """By its letter, or by words that only it has."""
    typed, offered = message.strip(" .!)").lower(), story.now.offered
    exact = (
        key
        for letter, (key, name) in zip(ascii_lowercase, offered, strict=False)
        if typed in (letter, name.lower().strip(" .!)"))
    )
    # The “one” of “which one?” names nothing.
    telling = telling_words(typed) - set(words("stories/reading")["may_be_no_number"])
    fitting = [key for key, name in offered if telling and telling <= telling_words(name)]
    return next(exact, fitting[0] if len(fitting) == 1 else "")


@dataclass(frozen=True)
class Filling:
    story: Story
    context: Context

    @property
    def kind(self) -> StoryKind | None:
        return None if "/" in self.story.now.kind else StoryKind(self.story.now.kind)

    @property
    def form(self) -> Blanks | None:
        name, _, key = self.story.now.kind.partition("/")
        lesson = self.context.lesson_named(name)
        return Blanks(lesson, form) if lesson and (form := lesson.form(key)) else None

    def ask(self, *opening: str) -> Assessment:
        """For the next place. Once all are filled, the set-up is worked like any other problem."""
        story, kind, form, filled = self.story, self.kind, self.form, self.story.now.filled
        if kind and len(filled) == len(kind.places) - 1 and self._wants_an_unknown(kind):
            return self._with(UNKNOWN)
        if kind and len(filled) < len(kind.places):
            key = "fill" if self._wants_an_unknown(kind) else "fill_a_number"
            return story.tell(*opening, story.say(key, question=kind.question(len(filled))))
        if form and len(filled) < len(form.formulas):
            return story.at("fill", form=form.text(filled)).tell(*opening, story.say("fill_a_blank"))
        if kind:
            found = set_up(story, kind.set_up(filled), diagram=kind.diagram(filled))
        else:
            part = form and form.part(filled)
            found = (
                story.on(_in_the_story(part, story.text)).tell(
                    story.say("set_up_in_words"), story.say("start_on_it"), verdict=Verdict.PROGRESS
                )
                if part
                else None
            )
        return found or offer_kinds(story, story.say("cannot_work"))

    def hear(self, message: str) -> Assessment | None:
        if self.kind and says(message, "unknown"):
            return (
                self._with(UNKNOWN)
                if self._wants_an_unknown(self.kind)
                else offer_kinds(self.story, self.story.say("two_unknowns"))
            )
        givens = givens_of(message) if values_in(message) else ()
        return self._with(givens[0].number) if len(givens) == 1 else None

    def hint(self) -> Assessment | None:
        if not (kind := self.kind):
            return None
        story, place = self.story.helped(), len(self.story.now.filled)
        hints = (
            story.say("fill_hint", question=kind.question(place)),
            story.say("fill_hint_again", label=kind.label(place).lower()),
        )
        story, hint = story.new_doubt(hints)
        return story.tell(hint) if hint else None

    def _with(self, number: str) -> Assessment:
        return Filling(self.story.at("fill", filled=(*self.story.now.filled, number)), self.context).ask()

    def _wants_an_unknown(self, kind: StoryKind) -> bool:
        return not kind.has_its_own_unknowns and UNKNOWN not in self.story.now.filled


def _offering(story: Story, names: dict[str, str], page: int) -> Story:
    return story.at("kind", offered=tuple(names.items()), page=page, tested=0)


def _in_the_story(part: Part, story: str) -> Part:
    """The form's own unit may not be the story's, so none is asked for or drawn."""
    goal = part.goal
    if isinstance(goal, Posed) and isinstance(route := goal_of(part), RouteGoal):
        goal = route.wanted
    goal = replace(goal, unit="") if isinstance(goal, Quantity) else goal
    figure = part.figure if isinstance(part.goal, Quantity) else None
    figure = figure and {key: value for key, value in figure.items() if key != "unit"}
    return replace(part, goal=goal, prompt=story, figure=figure)
