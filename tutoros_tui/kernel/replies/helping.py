"""The ladder, and the approaches that stay on a rung."""

import re
from dataclasses import replace

from tutoros_tui.kernel.answers import tidied
from tutoros_tui.kernel.goals import figure_for, goal_of
from tutoros_tui.kernel.labels import Move, Revealed
from tutoros_tui.kernel.ladder import Level
from tutoros_tui.kernel.situation import Draft, Situation
from tutoros_tui.kernel.state import Help, Line
from tutoros_tui.kernel.twins import twin_of, worked_through
from tutoros_tui.kernel.voice import label, sentences, split_sentences
from tutoros_tui.kernel.wording import points_back
from tutoros_tui.language.meaning import Intent
from tutoros_tui.maths.goals.goal import Offer
from tutoros_tui.maths.verdict import ACCEPTED, Verdict

_PRODUCT = re.compile("([0-9]{1,2}) × ([0-9]{1,2})")


def next_rung(now: Situation) -> Draft | None:
    rungs = (
        (Level.NOTICE, now.step.notice),
        (Level.IDEA, now.step.idea),
        (Level.MOVE, now.step.move),
    )
    for level, hint in rungs:
        # One who has found the number to work with is past noticing, and past the idea.
        is_past = not {"piece", "answered"}.isdisjoint(now.work.help.tried) and level < Level.MOVE
        if level > now.work.help.level and not is_past and (draft := _hint(now, level, hint)):
            return draft
    return _show_step(now) or frame(now)


def the_idea_another_way(now: Situation) -> Draft | None:
    """The second rung, where its own words have been used already to introduce a smaller question."""
    if now.work.help.level != Level.NOTICE or _hint(now, Level.IDEA, now.step.idea):
        return None
    draft = analogy(now) or picture(now)
    if not draft or not (work := draft.state.work):
        return None
    return replace(draft, state=replace(draft.state, work=work.helped(level=int(Level.IDEA))))


def notice(now: Situation) -> Draft | None:
    return None if now.work.help.level else _hint(now, Level.NOTICE, now.step.notice)


def frame(now: Situation) -> Draft | None:
    if not now.step.frame or (now.work.help.level < Level.MOVE and "move" not in now.work.help.tried):
        return None
    return None if "frame" in now.work.help.tried else _hint(now, Level.FRAME, now.say("frame", frame=now.step.frame))


def smaller_question(now: Situation) -> Draft | None:
    asked = question_instead(now)
    return replace(asked, wording=sentences(now.say("smaller"), asked.wording)) if asked else None


def question_instead(now: Situation) -> Draft | None:
    if not (question := now.step.question) or "question" in now.work.help.tried:
        return None
    if now.step.final and question.ask in now.work.part.prompt:
        return None
    # A lesson's question leans on the sentence before it, so the two are said together.
    text = now.step.idea if now.step.idea.endswith(question.ask) else question.ask
    if points_back(question.ask) and set(split_sentences(text)[:-1]) & set(now.work.said):
        return None
    draft = now.helping(Move.ASK, text, now.same_rung, "question", now.work.helped(question=question))
    if not draft or not (work := draft.state.work) or text == question.ask:
        return draft
    work = replace(work, most_help=max(work.most_help, int(Level.IDEA)))
    return replace(draft, level=max(draft.level, Level.IDEA), state=replace(draft.state, work=work))


def split_the_product(now: Situation) -> Draft | None:
    """They have found the right calculation, and it is the times table that stops them."""
    named = (*now.meaning.about, *now.work.accepted[-1:])
    sums = (each for each in named if now.goal.judge(Offer(each)).verdict in (*ACCEPTED, Verdict.UNCHANGED))
    if not (found := next(filter(None, (_PRODUCT.fullmatch(tidied(each)) for each in sums)), None)):
        return None
    smaller, larger = sorted(map(int, found.groups()))
    tens, ones = larger - larger % 10, larger % 10
    text = now.say("split_the_product", whole=larger, tens=tens, ones=ones, other=smaller)
    return now.helping(Move.HINT, text, now.same_rung, "hint") if tens and ones else None


def ask_again(now: Situation) -> Draft | None:
    """The question that is already open, once."""
    if "again" in now.work.help.tried:
        return None
    question = now.open_question
    return now.reply(Move.ASK, question, now.work.helped(tried=(*now.work.help.tried, "again")), question)


def ask_for_working(now: Situation) -> Draft:
    key = "working_not_hints" if now.meaning.intent is Intent.HELP else "working_not_guesses"
    work = replace(now.work, guessed=True, said=(*now.work.said, "working"))
    if now.meaning.intent is Intent.HELP and not work.help.level:
        # A step has just been shown, and the new one has had no help at all.
        hint = now.helping(Move.HINT, now.step.notice, Level.NOTICE, "notice", work)
        if hint and work.part.maths:
            return replace(hint, wording=sentences(hint.wording, now.say("try_in_between")))
    return now.reply(Move.ASK, now.say(key if not now.goal.options else "working_for_choice"), work)


def analogy(now: Situation) -> Draft | None:
    lesson = now.context.lesson_named(now.work.problem.lesson)
    stock = "undoing" if now.step.operation else "tidying" if now.work.part.maths and not now.step.final else ""
    text = (lesson and lesson.analogy) or label("analogies").get(stock)
    return _ending_on(now.helping(Move.EXPLAIN, text, now.same_rung, "analogy"), _still_open(now)) if text else None


def picture(now: Situation) -> Draft | None:
    figure = now.work.part.figure or figure_for(now.goal)
    if not figure or now.work.pictured:
        return None
    text = now.say("picture_balance" if figure["kind"] == "balance" else "picture")
    draft = now.helping(Move.VISUALIZE, text, now.same_rung, "picture", replace(now.work, pictured=True))
    return draft if "?" in text else _ending_on(draft, now.open_question)


def twin(now: Situation) -> Draft | None:
    return None if "twin" in now.work.said else another_twin(now)


def another_twin(now: Situation) -> Draft | None:
    if not (problem := twin_of(now.state, now.work, now.context)):
        return None
    part = problem.parts[min(now.work.part_index, len(problem.parts) - 1)]
    example = worked_through(label("example"), part, goal_of(part).steps)
    work = replace(now.work, example=example, said=(*now.work.said, "twin"))
    text = sentences(now.tell("twin", example), now.say("after_twin"), _still_open(now))
    draft = now.helping(Move.RETEACH, part.text, now.same_rung, "twin", work)
    return replace(draft, wording=text, declared=(text,)) if draft else None


def _hint(now: Situation, level: Level, text: str) -> Draft | None:
    help = now.work.help
    asks = now.step.question if now.step.question and text.endswith(now.step.question.ask) else None
    closing = "" if "?" in text else _closing(now, level)
    if now.step.question and closing == now.step.question.ask and not now.step.final:
        asks = now.step.question
    work = now.work.helped(hints=(*help.hints, (int(level), text)), question=asks, misses=0)
    name = {Level.NOTICE: "notice", Level.FRAME: "frame"}.get(level, "hint")
    draft = now.helping(Move.HINT, text, level, name, work)
    return _ending_on(draft, closing)


def _closing(now: Situation, level: Level) -> str:
    """For a hint that asks nothing: a question whose answer can be heard, or none."""
    if level is Level.FRAME:
        return ""
    if now.goal.options:
        return now.say("invite_a_choice")
    if level is Level.MOVE:
        return now.say("after_hint")
    ask = now.step.question.ask if now.step.question and not now.work.part.maths else ""
    return "" if points_back(ask) else ask


def _still_open(now: Situation) -> str:
    """After a detour, "What does it give?" would point at the wrong thing."""
    return "" if points_back(question := now.open_question) else question


def _ending_on(draft: Draft | None, question: str) -> Draft | None:
    if not draft or not question:
        return draft
    return replace(draft, wording=sentences(draft.wording, question), declared=(*draft.declared, question))


def _show_step(now: Situation) -> Draft | None:
    step, work = now.step, now.work
    shown_before = any(line.by_tutor and line.text == step.line for line in work.lines)
    if step.final or shown_before or now.ceiling < Level.STEP:
        return None
    line = Line(step.line, note=step.reason, part=work.part_index, by_tutor=True)
    work = replace(work, lines=(*work.lines, line), help=Help(), most_help=int(Level.STEP), example=None)
    text = now.say("show_step", reason=step.reason.rstrip("."), line=step.line)
    return replace(now.reply(Move.HINT, text, work, text), level=Level.STEP, revealed=Revealed.STEP)
