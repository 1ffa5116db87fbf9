"""Replies to a question about the idea: what something means, why a step works, or why a method fails."""

import re
from dataclasses import replace

from tutoros_tui.kernel.course import answers_to, foreseen, passages, statements_in
from tutoros_tui.kernel.doubts import keywords
from tutoros_tui.kernel.either_or import the_one_that_fits
from tutoros_tui.kernel.explaining import clause_that_tells, how_to_check, last_step, meaning_asked_for, nearest_to
from tutoros_tui.kernel.guard import MAX_WORDS, word_count
from tutoros_tui.kernel.ideas import mistake_named
from tutoros_tui.kernel.key_ideas import key_idea_for
from tutoros_tui.kernel.labels import Move
from tutoros_tui.kernel.ladder import Level
from tutoros_tui.kernel.show_me.pages import the_first_that_fits
from tutoros_tui.kernel.situation import Draft, Situation
from tutoros_tui.kernel.voice import sentences
from tutoros_tui.kernel.wording import as_one_clause, hearing
from tutoros_tui.language.accents import unaccented
from tutoros_tui.language.meaning import Intent
from tutoros_tui.language.terms import terms_in
from tutoros_tui.words import words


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


def why_the_slip_fails(now: Situation) -> Draft | None:
    return (
        _explained(now, now.work.help.slip_teaching, now.say("what_instead")) if now.meaning.topic == "method" else None
    )


def foreseen_doubt(now: Situation) -> Draft | None:
    letters = (each for each in now.meaning.about if each.isalpha() and now.meaning.topic == "part")
    if any(clause_that_tells(letter, now.work.part.prompt) for letter in letters):
        return None
    text = foreseen(now.message, now.meaning, now.context.lesson_named(now.work.problem.lesson))
    return _explained(now, text, level=Level.IDEA)


def the_term_in_question(now: Situation) -> Draft | None:
    """For "is circumference the outside?" and "is 1 prime?", the meaning settles it."""
    named = re.findall(hearing()["asks_about_a_term"], unaccented(now.meaning.words))
    terms = [term for each in named for term in terms_in(" ".join(each))]
    return _told(now, words("language/glossary")[terms[0]]["means"]) if terms else None


def from_the_course(now: Situation) -> Draft | None:
    """Whatever it says about the things that the learner names."""
    for passage in answers_to(now.message, now.meaning, now.work, now.context):
        is_the_steps_own = passage.text == statements_in(now.step.idea) and not now.work.help.question
        if draft := (is_the_steps_own and the_rule(now)) or _explained(now, passage.text, level=passage.level):
            return draft
    return None


def about_the_last_problem(now: Situation) -> Draft | None:
    if not (done := now.state.just_solved):
        return None
    reasons = (passage for passage in passages(done, now.context, is_over=True) if passage.is_a_reason)
    found = (*answers_to(now.message, now.meaning, done, now.context, is_over=True), *reasons)
    if not found:
        return None
    told = sentences(now.say("in_the_last_one"), found[0].text)
    return now.reply(Move.EXPLAIN, now.say("this_one_now")).after(told, told)


def the_one_of_the_two(now: Situation) -> Draft | None:
    idea = key_idea_for(now.work, now.context)
    if (place := the_one_that_fits(now.meaning.words or now.message, now.goal, idea)) is None:
        return None
    picked = now.say(("the_first_of_two", "the_second_of_two")[place])
    is_of_a_method = as_one_clause(now.message).actions
    question = now.say("write_it" if now.work.part.maths else "work_it_out") if is_of_a_method else now.open_question
    draft = now.helping(Move.HINT, picked, Level.IDEA, "hint")
    return replace(draft, verdict=picked, wording=question, asks="plan", declared=(question,)) if draft else None


def about_the_unit(now: Situation) -> Draft | None:
    return _told(now, now.say("unit_at_the_end" if now.goal.unit else "no_unit")) if now.goal.knows_answer else None


def about_the_form(now: Situation) -> Draft | None:
    answer = now.goal.steps[-1].line
    key = "form_option" if now.goal.options else "form_point" if re.search(r"\(.+, .+\)", answer) else "form"
    return _told(now, now.say(key))


def the_idea(now: Situation) -> Draft | None:
    """The reason that is nearest to what was asked, of those not given yet."""
    lesson = now.context.lesson_named(now.work.problem.lesson)
    general = lesson.why if lesson else ()
    reasons = (*general, now.step.why) if now.meaning.topic == "rule" else (now.step.why, *general)
    draft = next(filter(None, (_explained(now, why) for why in nearest_to(now.message, reasons))), None)
    asked = keywords(now.message)
    if not draft or now.meaning.intent is not Intent.WHY or not asked or asked & keywords(draft.wording):
        return draft
    is_of_a_word = now.meaning.topic == "word"
    owned_up = draft.after(now.say("no_meaning" if is_of_a_word else "beyond_words"))
    return owned_up if (is_of_a_word or len(asked) > 1) and word_count(owned_up.text) < MAX_WORDS else draft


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


def _explained(now: Situation, text: str, question: str = "", level: Level = Level.NONE) -> Draft | None:
    """Telling what was asked may disclose more than the ladder has yet, and does not climb it."""
    if not (draft := now.helping(Move.EXPLAIN, text, now.same_rung, "why")) or not (work := draft.state.work):
        return None
    question = question or now.open_question
    wording = the_first_that_fits(sentences(draft.wording, question), draft.wording)
    if level > Level.NOTICE and now.step.operation:
        level = Level.MOVE  # Any account of how to undo something names the move.
    level = max(draft.level, level)
    state = replace(draft.state, work=replace(work, most_help=max(work.most_help, int(level))))
    return replace(draft, wording=wording, declared=(text, question), level=level, state=state)
