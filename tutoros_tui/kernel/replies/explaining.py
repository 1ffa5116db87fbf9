"""Replies to a question about the idea: what something means, why a step works, or why a method fails."""

from dataclasses import replace

from tutoros_tui.kernel.explaining import how_to_check, last_step, meaning_asked_for, nearest_to
from tutoros_tui.kernel.ideas import mistake_named
from tutoros_tui.kernel.labels import Move
from tutoros_tui.kernel.ladder import Level
from tutoros_tui.kernel.situation import Draft, Situation
from tutoros_tui.kernel.voice import sentences
from tutoros_tui.kernel.wording import as_one_clause


def what_it_means(now: Situation) -> Draft | None:
    # A definition says nothing of this problem, so it is no help towards it and may use any word.
    return _told(now, meaning_asked_for(now.message, now.meaning, now.work))


def why_the_last_step(now: Situation) -> Draft | None:
    """Asked for outright, or by naming what it did. It is on the board already, so it gives nothing away."""
    done = now.state.done if not now.work.lines and not now.work.replies else None
    if not (step := last_step(done or now.work)):
        return None
    asked, did = as_one_clause(now.meaning.words or now.message), as_one_clause(f"{step.reason} {step.move}")
    names_it = bool(asked.actions) and asked.actions <= did.actions and set(asked.numbers) <= set(did.numbers)
    if not (now.meaning.topic == "step" or (names_it and not done)):
        return None
    return _told(now, step.why or f"{step.reason.rstrip('.')}.")


def why_it_fails(now: Situation) -> Draft | None:
    known = mistake_named(now.meaning.words or now.message, now.work)
    question = now.say("what_instead")
    return _explained(now, known.teach, question) if known and now.meaning.topic == "method" else None


def the_idea(now: Situation) -> Draft | None:
    """The reason that is nearest to what was asked, of those not given yet."""
    lesson = now.context.lesson_named(now.work.problem.lesson)
    general = lesson.why if lesson else ()
    reasons = (*general, now.step.why) if now.meaning.topic == "rule" else (now.step.why, *general)
    return next(filter(None, (_explained(now, why) for why in nearest_to(now.message, reasons))), None)


def the_rule(now: Situation) -> Draft | None:
    """Where no lesson states one, the step's own idea is the rule."""
    question = now.step.question if now.step.question and now.step.idea.endswith(now.step.question.ask) else None
    return now.helping(Move.EXPLAIN, now.step.idea, Level.IDEA, "hint", now.work.helped(question=question))


def the_idea_again(now: Situation) -> Draft | None:
    why = now.step.why
    draft = now.reply(Move.EXPLAIN, sentences(why, now.say("offer_example")), None, why)
    return replace(draft, offer="example", level=now.same_rung)


def way_to_check(now: Situation) -> Draft | None:
    done = now.state.done if not now.work.lines else None
    return _told(now, how_to_check(done or now.work))


def _told(now: Situation, text: str) -> Draft | None:
    question = now.open_question
    return now.reply(Move.EXPLAIN, question, None, question).after(text, text) if text else None


def _explained(now: Situation, text: str, question: str = "") -> Draft | None:
    draft, question = now.helping(Move.EXPLAIN, text, now.same_rung, "why"), question or now.open_question
    return replace(draft, wording=sentences(draft.wording, question), declared=(text, question)) if draft else None
