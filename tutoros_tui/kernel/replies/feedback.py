"""Replies to a line, a move, or an answer to the smaller question."""

from dataclasses import replace

from tutoros_tui.kernel.answers import step_reached_by
from tutoros_tui.kernel.labels import Move
from tutoros_tui.kernel.ladder import Level
from tutoros_tui.kernel.moves import MoveKind
from tutoros_tui.kernel.pieces import is_the_steps_own_number
from tutoros_tui.kernel.replies.helping import next_rung, notice
from tutoros_tui.kernel.situation import Draft, Situation
from tutoros_tui.kernel.voice import label, sentences, split_sentences
from tutoros_tui.language.meaning import Intent
from tutoros_tui.maths.verdict import Check, Verdict
from tutoros_tui.maths.verdict import note as notes


def confirm_line(now: Situation) -> Draft:
    check = _check(now)
    fixed = len(now.work.lines) > 1 and not now.work.lines[-2].right
    done = _what_was_done(check.accepted[-1].note if check.accepted else "")
    praise = ""
    if now.work.part.manner == "simplify" and len(asked := split_sentences(check.ask)) > 1:
        # What is still needed opens with its own word on the line, which is not said twice running.
        if not any(asked[0] in message.text for message in now.state.chat[-1:]):
            return now.reply(Move.VERIFY, check.ask, None, check.ask)
        check = replace(check, ask=asked[-1])
    if now.work.part.maths and (done or not check.observation):
        praise = now.say(("fixed_it" if fixed else "right_line") + ("" if done else "_plain"), done=done)
    elif now.found.as_asked and " " not in now.meaning.maths.strip() and not check.ask:
        praise = now.say("check_right", answer=now.meaning.maths.strip(" ?.="))
    question = check.ask or now.say("next_line" if now.work.part.maths else "use_it")
    return now.reply(Move.VERIFY, question, None, question).after(
        praise or check.observation or now.say("right_part"), done
    )


def _what_was_done(note: str) -> str:
    did = label("did")
    if note[:1] in did:
        return str(did[note[0]]).format(amount=note[2:].removesuffix(notes("both_sides", change="")))
    return str(did.get(note, ""))


def question_reason(now: Situation) -> Draft:
    key = "doubt_reason" if now.meaning.reason else "doubt_reason_words"
    return now.reply(Move.ASK, now.say(key, reason=now.meaning.reason)).after(now.say("line_is_right"))


def note_detour(now: Situation) -> Draft:
    check = _check(now)
    key = "detour" if now.work.part.manner == "solve" else "detour_simplify"
    question = check.ask or now.say(f"after_{key}")
    return now.reply(Move.VERIFY, question, None, question).after(now.say(key))


def note_unchanged(now: Situation) -> Draft:
    question = _check(now).ask or now.say("after_unchanged" if now.work.part.maths else "use_it")
    return now.reply(Move.ASK, question, None, question).after(now.say("unchanged"))


def note_aside(now: Situation) -> Draft:
    if (check := now.found.check) and check.observation and check.ask:
        return now.reply(Move.VERIFY, check.ask).after(check.observation, check.observation)
    key = {"solve": "after_aside_solve", "simplify": "after_aside"}.get(now.work.part.manner, "invite_answer")
    key = "next_side_sum" if now.work.asked == "side_working" else key
    return now.reply(Move.VERIFY, now.say(key)).after(now.say("aside"))


def ask_exactly(now: Situation) -> Draft:
    return now.reply(Move.VERIFY, "").after(_check(now).ask, _check(now).ask)


def cannot_read(now: Situation) -> Draft:
    check = _check(now)
    key = "unreadable" if check.verdict is Verdict.UNREADABLE else "unsupported"
    return now.reply(Move.CLARIFY, now.say(key)).after(check.note, check.note)


def point_out(now: Situation) -> Draft:
    """Says what was seen, and leaves the fixing to the learner."""
    is_short = step_reached_by(now.meaning.maths, now.work, now.goal)
    return now.reply(Move.VERIFY, now.say("still_to_do" if is_short else "look_again"))


def tell_of_the_unmarked_slip(now: Situation) -> Draft:
    told = now.say("unmarked_slip", line=now.meaning.if_right.strip(" ?"))
    helped = next_rung(now) if now.meaning.intent in (Intent.HELP, Intent.CONFUSED) else None
    return (helped or now.reply(Move.VERIFY, now.say("look_again"))).after(told, told)


def ask_about_mistake(now: Situation) -> Draft | None:
    return now.helping(Move.ASK, now.work.help.about_the_slip, now.same_rung, "mistake")


def ask_how(now: Situation) -> Draft | None:
    line = now.wrong_line
    if not line or not line.span or not now.work.part.maths or "how" in now.work.help.tried:
        return None
    part = line.text[line.span[0] : line.span[1]].strip()
    # The whole line is worth asking about only where it was one small step.
    is_one_step = now.work.part.manner == "simplify" and now.step.final
    if (part == line.text.strip() and not is_one_step) or not any(character.isalnum() for character in part):
        return None
    return now.helping(Move.ASK, now.say("ask_how", part=part), Level.NOTICE, "how")


def test_their_line(now: Situation) -> Draft | None:
    line = now.slip_carried_on or now.wrong_line
    tested = now.goal.try_out(line.text) if line else ""
    draft = now.helping(Move.VERIFY, tested, Level.NOTICE, "test")
    return (
        replace(
            draft, verdict=sentences(now.say("lets_test"), tested), wording=now.say("after_test"), declared=(tested,)
        )
        if draft
        else None
    )


def teach_head_on(now: Situation) -> Draft | None:
    draft = now.helping(Move.RETEACH, _check(now).teach or now.step.why, Level.MOVE, "why")
    if not draft:
        return None
    question = _check(now).ask if not _check(now).teach and _check(now).ask else now.say("try_line_again")
    wording = sentences(draft.wording, question)
    return replace(draft, verdict=now.say("seen_before"), wording=wording, declared=(wording,))


def answer_move(now: Situation) -> Draft:
    draft = _about_the_move(now)
    return draft if draft.asks or now.work.part.manner != "simplify" else replace(draft, asks="plan")


def _about_the_move(now: Situation) -> Draft:
    move = now.found.move
    assert move
    said = now.say(move.key, **move.facts)
    said = said[0].upper() + said[1:]
    if move.kind is MoveKind.UNCLEAR:
        return now.reply(Move.CLARIFY, "").after(said, said)
    if move.kind is MoveKind.RIGHT:
        asks = dict.fromkeys(("move_right_target", "move_right_letters"), "name_the_move")
        asks["move_right_calculation"] = "write_the_calculation"
        return now.reply(Move.VERIFY, now.say(asks.get(move.key, "write_it"))).after(said, said)
    if move.kind is MoveKind.AWKWARD:
        return now.reply(Move.ASK, now.say("after_move_awkward")).after(said, said)
    # Hearing why a move does not help is help.
    work = replace(now.work, most_help=max(now.work.most_help, int(Level.NOTICE))).helped(focused=True)
    noticing = notice(now) if move.kind is MoveKind.UNHELPFUL else None
    return (noticing or now.reply(Move.ASK, now.say(f"after_{move.kind}"), work)).after(said, said)


def heard_move_again(now: Situation) -> Draft | None:
    if not now.found.move or "doing" not in now.found.move.facts or "heard" in now.work.help.tried:
        return None
    work = now.work.helped(tried=(*now.work.help.tried, "heard"))
    heard = now.say("heard_move", doing=now.found.move.facts["doing"])
    return now.reply(Move.CLARIFY, now.say("write_it_plainly"), work).after(heard, heard)


def confirm_check(now: Situation) -> Draft:
    return now.reply(Move.VERIFY, now.say("after_check" if now.work.part.maths else "invite_answer")).after(
        now.say("check_right", answer=now.meaning.maths.strip(" ?.="))
    )


def confirm_piece(now: Situation) -> Draft:
    offered = now.meaning.maths.strip(" ?.=")
    is_named = now.step.kind in label("pieces") and is_the_steps_own_number(
        now.work, now.goal, offered, now.goal.judge(now.meaning.offer)
    )
    piece = label("pieces")[now.step.kind].format(piece=offered) if is_named else now.say("piece", piece=offered)
    question = now.say("after_check" if now.work.part.maths else "use_it")
    return replace(now.reply(Move.VERIFY, question).after(piece), asks="plan")


def ask_which_way(now: Situation) -> Draft:
    return now.reply(Move.ASK, now.say("which_way"))


def ask_for_its_value(now: Situation) -> Draft:
    return now.reply(Move.ASK, now.open_question, None, now.open_question).after(now.say("begun"))


def hint_at_check(now: Situation) -> Draft | None:
    if not (question := now.work.help.question):
        return None
    level = Level.MOVE if question.hint == now.step.move else now.same_rung
    draft = now.helping(Move.HINT, question.hint, level, "check")
    asks = "" if question.hint.endswith("?") else question.ask
    return replace(draft, wording=sentences(draft.wording, asks), declared=(question.hint, asks)) if draft else None


def _check(now: Situation) -> Check:
    assert now.found.check
    return now.found.check
