"""Replies that end a problem: solved, skipped, revealed, or swapped for an easier one."""

from dataclasses import replace

from tutoros_tui.kernel.assess import Assessment
from tutoros_tui.kernel.coaching.session import Story, is_coached
from tutoros_tui.kernel.goals import posed, prompt_of
from tutoros_tui.kernel.labels import Move, Outcome, Revealed, Stage
from tutoros_tui.kernel.ladder import Level
from tutoros_tui.kernel.replies.teaching import harder_form
from tutoros_tui.kernel.sitting import finish, first_question
from tutoros_tui.kernel.situation import Draft, Situation
from tutoros_tui.kernel.state import Help, State, Work
from tutoros_tui.kernel.twins import easier_than, twin_of, worked_through
from tutoros_tui.kernel.voice import label, sentences
from tutoros_tui.language.meaning import Intent
from tutoros_tui.language.patterns import listed

_TIME_TO_MOVE = 10


def finish_part(now: Situation) -> Draft:
    work, answer = now.work, now.work.accepted[-1]
    right = now.say(
        "solved_by_denying" if listed("phrases", "denials").search(answer.lower()) else "solved", answer=answer
    )
    if draft := next_part(now, work):
        return draft.after(right)
    state = finish(now.state, work, Outcome.SOLVED)
    praise = "solved_alone"
    if now.found.doubtful_reason:
        praise = "solved_doubtful" if now.meaning.reason else "solved_doubtful_words"
    elif work.guessed and len(work.accepted) == 1:
        praise = "solved_by_trying"
    elif work.most_help:
        praise = ""
    elif state.finished[-1].wrong_lines or work.slips:
        praise = "solved_after_fixing"
    proof = now.goal.proof if not praise else ""
    added = now.say(praise, reason=now.meaning.reason) if praise else proof
    remark = now.found.check.observation if now.found.check else ""
    verdict = sentences(right, remark, added)
    return (_harder_next(now, state) or onward(now, state)).after(verdict, proof)


def _harder_next(now: Situation, state: State) -> Draft | None:
    """For "12, now a harder one"."""
    if now.meaning.also is not Intent.HARDER or not state.work:
        return None
    draft = harder_form(Situation(state, now.context, "", now.meaning, Assessment(state.work)))
    return draft if draft.poses else None


def next_part(now: Situation, work: Work) -> Draft | None:
    if all(part.set_up for part in work.problem.parts[work.part_index + 1 :]):
        return None
    work = replace(work, part_index=work.part_index + 1, help=Help(), pictured=False)
    question = first_question(now.state, work, now.context)
    return replace(now.reply(Move.ASSESS, "", work), poses=question)


def skip(now: Situation) -> Draft:
    return onward(now, finish(now.state, now.work, Outcome.SKIPPED)).after(now.say("skipped"))


def reveal(now: Situation) -> Draft | None:
    if not now.goal.knows_answer or now.work.part.set_up:
        return None
    work = now.work
    method = worked_through(label("method"), work.part, now.goal.steps, next(reversed(work.accepted), ""))
    twin = twin_of(now.state, work, now.context)
    fresh = (Work(twin, work.stage),) if twin else ()
    state = finish(now.state, replace(work, most_help=int(Level.ANSWER)), Outcome.REVEALED, fresh)
    if state.work:
        state = replace(state, work=replace(state.work, example=method))
    told = now.tell("reveal", method)
    return replace(
        onward(now, state, "fresh_problem").after(told, told),
        move=Move.EXPLAIN,
        level=Level.ANSWER,
        revealed=Revealed.ANSWER,
    )


def offer_way_out(now: Situation) -> Draft | None:
    if now.work.flagged:
        return None
    draft = now.reply(
        Move.ENCOURAGE, now.say("way_out" if now.work.fresh else "way_out_last"), replace(now.work, flagged=True)
    )
    return replace(draft, offer="easier")


def easier_problem(now: Situation) -> Draft | None:
    """Takes the place of the problem in hand, so the lesson grows no longer. A learner's own problem comes back."""
    work = now.work
    if not work.fresh or not (problem := easier_than(now.state, work, now.context)):
        return None
    again = (Work(work.problem, work.stage, fresh=False),) if work.stage is Stage.OWN else ()
    state = finish(now.state, work, Outcome.SKIPPED, (Work(problem, work.stage, fresh=False), *again))
    return replace(onward(now, state, "easier_problem"), move=Move.RETEACH)


def leave_it(now: Situation) -> Draft:
    state = finish(now.state, replace(now.work, flagged=True), Outcome.SKIPPED)
    return onward(now, state).after(now.say("leave_it"))


def onward(now: Situation, state: State, key: str = "") -> Draft:
    """Brings up whatever follows a finished problem."""
    *earlier, last = state.finished
    if state.lesson and not last.alone and (now.context.without_success + 1) % _TIME_TO_MOVE == 0:
        state = replace(state, work=None, waiting=(), finished=(*earlier, replace(last, flagged=True)))
        return Draft(Move.RECAP, now.say("time_to_move"), state)
    if not (work := state.work):
        ending = "quiz_over" if last.stage is Stage.QUIZ else "lesson_over" if state.lesson else ""
        revisited = _guess_revisited(now)
        ending = "quiz_held" if state.held else ending
        return Draft(Move.RECAP, now.say(ending) if ending and not revisited else "", state, poses=revisited)
    if not key:
        back = any(attempt.problem == work.problem.text for attempt in state.finished)
        key = "back_to_it" if back else "next_problem" if work.stage is last.stage else f"next_{work.stage}"
        key = "next_alone_again" if key == "next_alone" and last.alone else key
    if is_coached(work) and work.stage is not Stage.QUIZ:
        return Draft(Move.ASSESS, "", state, poses=sentences(now.say("next_on_board"), Story(work).say("ask_what")))
    lead_in = now.say(key).removesuffix(":") + ("." if prompt_of(work.part) else ":")
    return Draft(Move.ASSESS, lead_in, state, poses=posed(work.part))


def _guess_revisited(now: Situation) -> str:
    guess = now.state.guess
    return sentences(now.say("guess_revisit", made=guess.made), guess.revisit) if guess and guess.made else ""
