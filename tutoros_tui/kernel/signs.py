"""What was tried and what has been seen, as the rule table names them."""

import re

from tutoros_tui.kernel import ladder
from tutoros_tui.kernel.answers import units_named
from tutoros_tui.kernel.expecting import answer_among_remarks
from tutoros_tui.kernel.goals import hearing_of
from tutoros_tui.kernel.labels import Stage
from tutoros_tui.kernel.ladder import Level
from tutoros_tui.kernel.moment import Moment
from tutoros_tui.kernel.voice import split_sentences
from tutoros_tui.kernel.wording import as_one_clause, hearing
from tutoros_tui.language.accents import unaccented
from tutoros_tui.language.meaning import METHOD, Intent, SaidMove
from tutoros_tui.maths.syntax.numbers import numbers_in
from tutoros_tui.maths.verdict import Verdict
from tutoros_tui.words import words

_SHORTEST_THOUGHT = 3
# One whole climb of the ladder with no attempt is being stuck. More than that is racing.
_HINTS_BEFORE_RACING = 4
_A_VALUE = re.compile(r"[a-zA-Z] *= *[-−]?[0-9./]+")


def signs_of(now: Moment) -> frozenset[str]:
    work, meaning = now.work, now.meaning
    wrong = None if work.stage is Stage.QUIZ else now.wrong_line
    mistake = wrong.mistake if wrong and now.found.verdict is Verdict.WRONG else None
    theirs = [message.text.strip().lower() for message in now.state.chat if not message.from_tutor]
    ours = next((message.text for message in reversed(now.state.chat) if message.from_tutor), "")
    is_one_line = len(split_sentences(ours)) == 1 and ours not in words("kernel/voice")["wait"]
    signs = {
        meaning.topic: bool(meaning.topic),
        "unprompted": work.stage in (Stage.ALONE, Stage.CHALLENGE, Stage.REVIEW) and not work.most_help,
        "wrong_on_board": bool(wrong),
        "first_wrong": len(work.wrong_since_accepted) == 1,
        "same_line": bool(wrong and wrong.times > 1),
        "same_mistake": bool(mistake) and sum(line.mistake == mistake for line in work.lines) > 1,
        "earlier_mistake": bool(mistake)
        and any(line.mistake == mistake for attempt in now.state.finished for line in attempt.lines),
        "repeated": theirs[-1:] == [now.message.strip().lower()],
        "confused_again": work.help.confusions > 0 and work.help.confusions % 2 == 0,
        "question_open": work.help.question is not None,
        "says_which_way": bool(meaning.direction),
        "just_asked": work.open_question is not None,
        "missed_again": work.help.misses > 1,
        "gate_open": ladder.gate_is_open(now.state, work),
        "doubtful_reason": now.found.doubtful_reason,
        "accepts_offer": bool(now.state.offer and meaning.yes),
        "accepts_hint": now.state.offer == "hint" and bool(meaning.yes),
        "offered_flag": now.state.offer == "flag",
        "offered_hint": now.state.offer == "hint",
        "move_named": "move" in work.help.tried,
        "helped": work.most_help > 0 and work.stage is not Stage.QUIZ,
        "sentence": len(now.message.split()) > 3,
        "names_no_action": meaning.topic == "on_topic" and not _proposes_an_action(meaning.words),
        "about_the_slip": _is_about_the_slip(now),
        "names_some_maths": bool(meaning.about or as_one_clause(meaning.words).actions),
        "in_words": len(now.message.split()) > 1 and bool(as_one_clause(meaning.words).words or meaning.about),
        "two_answers": _offers_two_answers(now),
        "tells_what_they_did": bool(re.search(hearing()["tells_what_they_did"], unaccented(now.message.lower()))),
        "answer_among_remarks": _has_an_answer_among_remarks(now),
        "a_thought": len(now.message.split()) >= _SHORTEST_THOUGHT,
        "personal": meaning.personal,
        "carried_on": bool(now.slip_carried_on),
        "solves_an_expression": work.part.manner == "simplify" and bool(_A_VALUE.fullmatch(meaning.maths)),
        "worked_on": bool(work.lines) and work.stage is not Stage.QUIZ,
        "demanded": work.demands > 0,
        "only_invited": is_one_line and work.stage is not Stage.QUIZ,
        "says_no": meaning.yes is False and work.stage is not Stage.QUIZ,
        "graded": meaning.graded,
        "declines_offer": bool(now.state.offer) and meaning.yes is False,
        "quiz": work.stage is Stage.QUIZ,
        "guessing": work.guessed and work.help.guesses > 0 and "working" not in work.said,
        "racing": work.requests > _HINTS_BEFORE_RACING and "working" not in work.said,
        "gate_ahead": now.ceiling is Level.ANSWER and not work.demands,
        "answering": bool(work.asked and work.help.question is None and now.message.strip()[:1].isalpha()),
        "unmarked_slip": now.found.unmarked_slip,
        "step_reached": now.found.step_reached,
        "of_the_last_problem": _is_of_the_last_problem(now),
        "just_solved": bool(now.state.just_solved),
        "going_well": not (wrong or work.most_help or work.slips or work.hedged),
        "unit_wanted": bool(work.help.still_needed and now.goal.unit) and _speaks_of_a_unit(now),
        "only_known_numbers": numbers_in(now.message) <= numbers_in(_on_the_board(now)),
        "no_word_of_leaving": bool(meaning.words) and not re.search(hearing()["leaves_it"], unaccented(meaning.words)),
        "only_wonders": _only_wonders(now),
        "just_wrong": bool(wrong or work.help.missed_last),
        "blank": not now.message.strip(),
    }
    return frozenset(name for name, present in signs.items() if present)


def _is_about_the_slip(now: Moment) -> bool:
    """Asked about a mistake, they defend it or half see it: "but it's in the middle", "oh, that's area"."""
    meaning, asked = now.meaning, now.work.open_question
    is_a_remark = meaning.topic in ("on_topic", "idea", "method") or meaning.intent is Intent.ACKNOWLEDGE
    is_a_remark |= meaning.move == SaidMove(METHOD)
    if not (asked and asked.kind == "mistake" and is_a_remark) or len(now.message.split()) < _SHORTEST_THOUGHT:
        return False
    return bool(as_one_clause(meaning.words).words)


def _has_an_answer_among_remarks(now: Moment) -> bool:
    """It is new: a line that has been marked is being talked about."""
    about, seen = now.meaning.about, _on_the_board(now)
    if now.meaning.intent is Intent.LINE or numbers_in(now.message) <= numbers_in(seen):
        return False
    opens_with_it = len(about) == 1 and now.message.startswith(about[0]) and not now.meaning.personal
    return opens_with_it or bool(answer_among_remarks(now.message, hearing_of(now.goal)))


def _offers_two_answers(now: Moment) -> bool:
    said, given = now.meaning.words, numbers_in(now.work.part.text)
    is_a_pair = re.search(hearing()["either"], said) and not as_one_clause(said).actions
    return bool(is_a_pair and numbers_in(said) - given)


def _is_of_the_last_problem(now: Moment) -> bool:
    """The next problem comes up at once, while the learner may still be thinking about their answer."""
    if not (done := now.state.just_solved):
        return False
    named = numbers_in(now.message) - numbers_in(now.work.part.text)
    return bool(named) and named <= numbers_in(" ".join((done.part.text, *done.accepted)))


def _speaks_of_a_unit(now: Moment) -> bool:
    return now.meaning.topic == "unit" or (now.meaning.intent is not Intent.WHY and bool(units_named(now.message)))


def _only_wonders(now: Moment) -> bool:
    """A move is put as a question, and could not be worked out."""
    move = now.found.move
    is_asked = "?" in now.message or re.match(hearing()["asks_if"], unaccented(now.message.lower()))
    return bool(is_asked and move and move.key in ("move_needs_line", "move_needs_calculation"))


def _on_the_board(now: Moment) -> str:
    return " ".join((now.work.part.text, *(line.text for line in now.work.lines)))


def _proposes_an_action(said: str) -> bool:
    clause = as_one_clause(said)
    return bool(clause.actions) and not clause.denies
