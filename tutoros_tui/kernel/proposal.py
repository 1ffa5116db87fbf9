"""The first half of a turn: read the message, judge it, and list the replies that the policy permits."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from tutoros_tui.kernel import buttons, policy
from tutoros_tui.kernel.afterwards import reply_afterwards
from tutoros_tui.kernel.answers import is_the_same_line, reread
from tutoros_tui.kernel.asides import to_small_talk, to_the_other_half
from tutoros_tui.kernel.assess import Assessment, with_the_step_reached
from tutoros_tui.kernel.coaching.coach import Coach
from tutoros_tui.kernel.coaching.own_working import after_a_set_up
from tutoros_tui.kernel.coaching.session import Story, is_coached
from tutoros_tui.kernel.goals import goal_in, hearing_of
from tutoros_tui.kernel.guard import MAX_WORDS, word_count
from tutoros_tui.kernel.labels import Move, Stage
from tutoros_tui.kernel.show_me.pages import introduced, said
from tutoros_tui.kernel.show_me.replies import reply_on_a_page
from tutoros_tui.kernel.show_me.showing import Showing
from tutoros_tui.kernel.show_me.working import ASKS_ABOUT_THE_PROBLEM, is_working
from tutoros_tui.kernel.sitting import first_question
from tutoros_tui.kernel.situation import Draft, Situation
from tutoros_tui.kernel.state import Context, Guess, State, Work
from tutoros_tui.kernel.thinking import apart_from_small_talk, as_it_is_meant, with_its_thinking
from tutoros_tui.kernel.two_part import as_two_parts
from tutoros_tui.kernel.voice import for_the_class, phrase, sentences, split_sentences
from tutoros_tui.language.meaning import Hearing, Intent, Meaning
from tutoros_tui.language.understand import understand
from tutoros_tui.maths.goals.goal import Goal
from tutoros_tui.maths.limits import MAX_CHARACTERS
from tutoros_tui.maths.verdict import Verdict

# A worrying message is looked for even in a paste that is too long to be read as maths.
_MOST_READ = 4 * MAX_CHARACTERS
_UNSURE = ("upset", "self", "afraid", "daunted")
_TYPED_COMMANDS = ("key_idea", "harder")


@dataclass(frozen=True)
class Proposal:
    before: State
    message: str
    meaning: Meaning
    rule: policy.Rule
    now: Situation | None = None
    fixed: Draft | None = None
    """The only reply, when the message never reaches the rule table."""
    aside: str = ""
    """What is said to the remark that came with an answer."""

    def drafts(self) -> Iterator[Draft]:
        """The permitted replies, default first."""
        return self.rule.drafts(self.now) if self.now else iter(filter(None, [self.fixed]))


def hearing(state: State) -> Hearing:
    if not state.work:
        return Hearing()
    # Only a move on both sides waits for an amount. After any other, a number is an answer.
    last_move = state.last_move if state.work.part.manner == "solve" else None
    is_equation = state.work.part.manner == "solve" and set(state.work.part.maths).isdisjoint("<>≤≥")
    line = (state.work.part.maths, *state.work.accepted)[-1]
    heard = hearing_of(goal_in(state.work), state.work.part.prompt)
    heard = replace(heard, last_move=last_move, is_equation=is_equation, line=line, asked=_last_question(state))
    return replace(heard, options=state.guess.options) if state.guess and state.guess.made is None else heard


def _last_question(state: State) -> str:
    reply = next((message.text for message in reversed(state.chat) if message.from_tutor), "")
    return next((sentence for sentence in reversed(split_sentences(reply)) if sentence.endswith("?")), "")


def propose(state: State, message: str, context: Context, meaning: Meaning | None = None) -> Proposal:
    """`meaning` replaces the kernel's own reading, and is judged like any other."""
    if meaning := meaning or _asked_for(message):
        return _proposed(state, message, context, meaning)
    heard = hearing(state)
    text, meaning = as_two_parts(state, message, understand(message[:_MOST_READ], heard), heard)
    proposal = _proposed(state, text, context, meaning)
    if not meaning.beside:
        return proposal
    aside = to_the_other_half(state, meaning.beside, context, proposal.now.found.verdict if proposal.now else None)
    return replace(proposal, message=message, aside=aside)


def _proposed(state: State, message: str, context: Context, meaning: Meaning) -> Proposal:
    meaning = apart_from_small_talk(meaning)
    if meaning.intent is Intent.CONCERN:
        text = phrase("concern_contact" if context.contact else "concern", state, contact=context.contact)
        return _fixed(state, "", meaning, "concern", Draft(Move.WAIT, "", state, text))
    if len(message) > MAX_CHARACTERS:
        draft = Draft(Move.CLARIFY, "", state, phrase("too_long", state, limit=MAX_CHARACTERS))
        return _fixed(state, message[:80] + "…", Meaning(Intent.UNCLEAR), "too_long", draft)
    if not (work := state.work):
        draft = Draft(Move.WAIT, "", state, reply_afterwards(state, message, meaning, context))
        return _fixed(state, message, meaning, "already_over", draft)
    if _calls_the_teacher(meaning) and (question := _question_before_the_problem(state)):
        flagged = phrase(for_the_class("flagged", context), state)
        draft = Draft(Move.WAIT, question, replace(state, work=replace(work, flagged=True)), flagged)
        return _fixed(state, message, meaning, "teacher_called", draft)
    if state.guess and state.guess.made is None:
        if meaning.intent in (Intent.WAIT, Intent.REPEAT, Intent.SLOWER):
            waits = meaning.intent is Intent.WAIT
            draft = Draft(
                Move.WAIT if waits else Move.RECAP, phrase("wait", state) if waits else state.guess.ask, state
            )
            return _fixed(state, message, meaning, "opening_guess", draft)
        if meaning.topic not in ("other", *_UNSURE) and (aside := to_small_talk(state, meaning)):
            draft = Draft(Move.ASK, state.guess.ask, state, aside)
            return _fixed(state, message, meaning, "opening_guess", draft)
        if meaning.intent not in (Intent.TEACH, Intent.HARDER) and not _is_about_the_problem(work, meaning):
            return _guessed(state, state.guess, work, message, meaning, context)
        page = state.page if meaning.intent in (Intent.TEACH, Intent.HARDER) else None
        state = replace(state, guess=replace(state.guess, made=""), page=page)
    if state.page and (shown := reply_on_a_page(Showing(state, work, state.page, context), message, meaning)):
        rule = policy.Rule("show_me", said("why"), [])
        return Proposal(state, message, meaning, rule, fixed=replace(shown, name=state.page.kind))
    return _through_the_table(replace(state, page=None), work, message, meaning, context)


def _calls_the_teacher(meaning: Meaning) -> bool:
    return meaning.intent is Intent.DISPUTE and meaning.topic == "flag"


def _question_before_the_problem(state: State) -> str:
    """The opening guess's, or Show Me's. Empty once the problem itself is on the board."""
    if state.guess and state.guess.made is None:
        return state.guess.ask
    return state.page.ask or said("go_on") if state.page else ""


def _asked_for(message: str) -> Meaning | None:
    """By a button, a key or a typed command."""
    if button := buttons.pressed(message):
        return buttons.MEANINGS[button]
    return buttons.MEANINGS[command] if (command := said.command(message)) and command in _TYPED_COMMANDS else None


def _through_the_table(state: State, work: Work, message: str, meaning: Meaning, context: Context) -> Proposal:
    goal = goal_in(work)
    meaning = as_it_is_meant(work, goal, message, reread(work, goal, meaning, message))
    is_talk = meaning.intent is not Intent.LINE and work.stage is not Stage.QUIZ and not is_coached(work)
    onward = with_the_step_reached(work, goal) if is_talk else None
    found = _assessed(onward or work, goal_in(onward) if onward else goal, message, meaning, context)
    if found.verdict is Verdict.WRONG and _is_the_last_answer_again(state, message, meaning):
        found = Assessment(work, "the_last_answer")
    found = _counted(replace(found, step_reached=bool(onward)), meaning)
    limits = ["guided"] * meaning.graded + ["locked"] * (meaning.also is Intent.NO_SPOILERS)
    policies = tuple(dict.fromkeys((*state.policies, *limits)))
    now = Situation(replace(state, work=found.work, policies=policies), context, message, meaning, found)
    return Proposal(state, message, meaning, policy.decide(now), now)


def _is_the_last_answer_again(state: State, message: str, meaning: Meaning) -> bool:
    """As in "I said 32". With no words round it, it is a try at the new problem."""
    done = state.just_solved if message.strip(" ?") != meaning.maths else None
    if not (done and done.accepted and state.work and not state.work.replies and meaning.maths):
        return False
    return is_the_same_line(done.accepted[-1], meaning.maths)


def _assessed(work: Work, goal: Goal, message: str, meaning: Meaning, context: Context) -> Assessment:
    if not is_coached(work) or work.stage is Stage.QUIZ or _calls_the_teacher(meaning):
        return with_its_thinking(work, goal, message, meaning, context)
    found = Coach(Story(work), message, meaning, context).hear()
    found = found or with_its_thinking(work, goal, message, meaning, context)
    return after_a_set_up(Story(found.work)) if found.finding == Verdict.SOLVED and found.work.part.set_up else found


def _counted(found: Assessment, meaning: Meaning) -> Assessment:
    work = found.work
    confusions = work.help.confusions + 1 if meaning.intent is Intent.CONFUSED else 0
    requests = (
        0
        if found.verdict or found.finding in ("agreed", "disagreed")
        else work.requests + (meaning.intent is Intent.HELP)
    )
    return replace(found, work=replace(work, requests=requests).helped(confusions=confusions))


def _is_about_the_problem(work: Work, meaning: Meaning) -> bool:
    """The first problem is already on the board, and a learner may ignore the guess and start on it."""
    asks = meaning.intent in (*ASKS_ABOUT_THE_PROBLEM, Intent.WHY)
    return meaning.option is None and (asks or is_working(work, meaning, a_number_is_wanted=True))


def _guessed(state: State, guess: Guess, work: Work, message: str, meaning: Meaning, context: Context) -> Proposal:
    made = guess.options[meaning.option] if meaning.option is not None else meaning.maths.strip()
    after = replace(state, guess=replace(guess, made=made))
    noted = phrase("guess_noted" if made else "guess_kindness" if meaning.topic in _UNSURE else "guess_passed", state)
    if page := state.page:
        draft = Draft(Move.EXPLAIN, introduced(page, noted), after)
        return _fixed(state, message, meaning, "opening_guess", draft)
    question = first_question(state, work, context)
    if word_count(sentences(noted, guess.intro, question)) >= MAX_WORDS:
        question = phrase("first_on_board", state)
    draft = Draft(Move.ASSESS, guess.intro, after, noted, question)
    return _fixed(state, message, meaning, "opening_guess", draft)


def _fixed(state: State, kept: str, meaning: Meaning, name: str, draft: Draft) -> Proposal:
    rule = policy.Rule(name, phrase(f"why_{name}", state), [])
    return Proposal(state, kept, meaning, rule, fixed=replace(draft, name=name))
