"""Finds an answer, a move or a pick among options, by exact rules.

The learned reader's `remark` only ever holds an attempt back: "2 mins" may be a plea to wait.
"""

import re
from dataclasses import replace

from tutoros_tui.language.accents import unaccented
from tutoros_tui.language.lines import is_just_maths, line_beside_a_request, line_in, possible_answer
from tutoros_tui.language.meaning import Hearing, Intent, Meaning, SaidMove
from tutoros_tui.language.moves import move_among_other_words, move_in
from tutoros_tui.language.notation import RELATION, Said, as_typed, in_signs
from tutoros_tui.language.options import described_option, is_about_the_options, named_option
from tutoros_tui.language.own_notation import in_the_goals_notation
from tutoros_tui.language.patterns import grammar, listed, made_of, table
from tutoros_tui.language.quantities import is_a_time_of_day, is_time, labels_in, speaks_of_time
from tutoros_tui.language.remarks import REQUESTS
from tutoros_tui.language.rewording import as_written
from tutoros_tui.language.spelling import is_known, respelled, undecorated
from tutoros_tui.language.story import as_a_rate, counts_something_else, in_question_words, in_story_words, plainly
from tutoros_tui.maths.syntax.numbers import numbers_in

_WHICH = Meaning(Intent.UNCLEAR, topic="which")
_ASKS_ITS_VALUE = re.compile(r"[^=]+= *\?+")
_WORKED_SUM = re.compile(r"[0-9] ?[-−+×*÷/] ?[£$€]?[0-9.]+ ?= ?[£$€]?[0-9]")
_COEFFICIENT = r"(?<=[0-9])[a-z]\b"
_SHORT_WAITS = {1, 2, 5}
_OTHER_REQUESTS = REQUESTS - {Intent.HELP, Intent.WHY, Intent.WANTS_ANSWER}


def attempt_in(typed: str, hearing: Hearing, remark: Meaning) -> Meaning | None:
    """A request outranks a weak reading as an answer, which then counts only if it is the whole message, and right."""
    bare = undecorated(typed)
    attempt = _read(bare, hearing, remark)
    if not attempt or not _is_weak(attempt, bare, hearing, remark):
        return attempt
    is_whole = (attempt.maths and bare.strip(" ?.!") == attempt.maths) or labels_in(bare).rest.isdecimal()
    return replace(remark, if_right=bare.strip(" ?.!")) if is_whole and _may_want_a_time(hearing) else None


def _is_weak(attempt: Meaning, text: str, hearing: Hearing, remark: Meaning) -> bool:
    """Whether the very words that make it an answer also make the request: "2 mins", the "no" of "no entiendo"."""
    if attempt.intent is not Intent.LINE:
        return False
    if grammar("yes_or_no").fullmatch(attempt.maths.lower()):
        rest = re.sub("['’]", "", unaccented(text.removeprefix(attempt.maths).lower()))
        stands_by_it = remark.intent is Intent.DISPUTE and listed("phrases", "stands_by_it").search(rest)
        return text.startswith(attempt.maths) and bool(
            stands_by_it or (remark.intent in (Intent.CONFUSED, Intent.FRUSTRATED, Intent.HELP) and rest[:1] == " ")
        )
    unit, amounts = attempt.unit or labels_in(attempt.maths).unit, numbers_in(attempt.maths)
    if is_a_time_of_day(unit):
        return bool(hearing.story) and not (speaks_of_time(hearing.story) or is_a_time_of_day(hearing.unit or ""))
    if remark.intent is not Intent.WAIT or not is_time(unit) or "=" in text:
        return False
    if not _may_want_a_time(hearing):
        return True
    return len(amounts) == 1 and (amounts <= _SHORT_WAITS or bool(hearing.unit and unit != _unit_wanted(hearing)))


def _may_want_a_time(hearing: Hearing) -> bool:
    """Where the unit is not known, the question's own words may name one."""
    is_likely = is_time(_unit_wanted(hearing)) if hearing.unit else speaks_of_time(hearing.story)
    return hearing.wants_quantity and (hearing.unit is None or is_likely)


def _unit_wanted(hearing: Hearing) -> str:
    """A lesson may spell it out."""
    return labels_in(hearing.unit or "").unit


def _read(bare: str, hearing: Hearing, remark: Meaning) -> Meaning | None:
    if offered := in_the_goals_notation(bare, hearing):
        return Meaning(Intent.LINE, offered)
    text = plainly(as_written(unaccented(bare), hearing), hearing)
    if hearing.options and (picked := _pick(text, hearing, remark)):
        return picked
    gist = as_typed(respelled(text, hearing.letters), hearing.letters).gist
    if _ASKS_ITS_VALUE.fullmatch(text):
        return Meaning(Intent.WANTS_ANSWER if text[0].isalpha() and text[1] in " =" else Intent.HELP)
    if _is_no_attempt(text, gist, hearing):
        return None
    if hearing.letters and (answer := possible_answer(gist)):
        return Meaning(remark.intent if remark.intent in REQUESTS else Intent.CONFUSED, if_right=answer)
    if table("grammar")["remainder_letter"] not in hearing.letters and re.search(
        table("rewording")["remainder"], text, re.IGNORECASE
    ):
        return Meaning(Intent.WHY, topic="word", term="remainder")
    if found := re.search(table("rewording")["number_to_work_with"], text, re.IGNORECASE):
        return Meaning(Intent.LINE, found[1], named=True)
    attempt = as_a_rate(text, hearing) or _stated(text, hearing, _is_asking(remark))
    if attempt and _gives_way(attempt, remark):
        return None
    return attempt or _second_look(text, hearing, remark)


def _is_asking(remark: Meaning) -> bool:
    return remark.intent in REQUESTS and remark.topic not in ("verdict", "idea")


def _pick(text: str, hearing: Hearing, remark: Meaning) -> Meaning | None:
    if (option := named_option(text, hearing.options)) is not None:
        return Meaning(Intent.LINE, option=option)
    telling = listed("phrases", "about_a_thing").match(text.lower())
    # "is that right" and "I can't tell" never pick an option.
    is_a_request = _is_asking(remark) or remark.topic == "verdict"
    if is_a_request and remark.intent not in (Intent.SLOWER, Intent.DISPUTE) and not telling:
        return None
    asking = _is_asking(remark) and not telling
    if (option := described_option(text, hearing.options, wholly=asking)) is not None:
        # "slow down" may be the answer or a plea, so it is asked about and not marked.
        return _WHICH if asking else Meaning(Intent.LINE, option=option)
    # A sum with its result is working, though its numbers come from the options.
    is_loose = (telling or remark.intent in (Intent.UNCLEAR, Intent.MOVE)) and not _WORKED_SUM.search(text)
    return _WHICH if is_loose and is_about_the_options(text, hearing.options) else None


def _is_no_attempt(text: str, gist: str, hearing: Hearing) -> bool:
    # "I got 14 right" is a score, but "I got 14 N right" is a force.
    if listed("phrases", "never_attempts").search(gist) and not (hearing.unit and f" {hearing.unit} " in text):
        return True
    is_shorthand = is_known(text.lower()) and not text.isalpha() and "#" not in gist and not hearing.options
    if is_shorthand or listed("attempts", "withdrawn").search(gist):
        return True
    return counts_something_else(text, hearing)


def _gives_way(attempt: Meaning, remark: Meaning) -> bool:
    """An operation with no amount may only be mentioned, in an idea or a question. So may a direction or a unit."""
    if attempt.move:
        is_vague = not attempt.move.amount and attempt.move.action in "+−×÷" and not attempt.move.side
        is_an_idea = remark.topic == "idea" and attempt.move.action == "collect"
        asks_for_something_else = not attempt.move.amount and remark.intent in _OTHER_REQUESTS
        return is_an_idea or asks_for_something_else or (is_vague and remark.intent in (Intent.HELP, Intent.WHY))
    return not attempt.maths and _is_asking(remark)


def _stated(text: str, hearing: Hearing, asking: bool) -> Meaning | None:
    if hearing.wants_quantity:
        return _measured(text, hearing, asking)
    attempt = _plain(text, hearing, asking)
    if attempt or asking:
        return attempt
    return (in_question_words(text, hearing) if hearing.letters else None) or _with_a_unit(text, hearing)


def _second_look(text: str, hearing: Hearing, remark: Meaning) -> Meaning | None:
    said = in_signs(respelled(text, hearing.letters), hearing.letters)
    if remark.intent is Intent.MOVE and hearing.letters and (move := move_among_other_words(said)):
        return Meaning(Intent.MOVE, move=move)
    if listed("attempts", "hearsay").fullmatch(said.gist):
        return Meaning(Intent.CHAT, topic="hearsay", if_right=said.maths[0])
    answer = line_beside_a_request(said, hearing) if _is_asking(remark) else ""
    return replace(remark, if_right=answer) if answer else None


def _plain(text: str, hearing: Hearing, asking: bool) -> Meaning | None:
    said = in_signs(respelled(text, hearing.letters), hearing.letters)
    move = move_in(said, hearing)
    if not move and is_just_maths(text, hearing.letters):
        return Meaning(Intent.LINE, text)
    line = line_in(said, hearing, asking)
    if move and line and _is_a_negative_number(said, move, line):
        is_on_the_line = not hearing.line or numbers_in(move.amount) <= numbers_in(hearing.line)
        return Meaning(Intent.MOVE, move=move, if_right=line.maths) if is_on_the_line else line
    return Meaning(Intent.MOVE, move=move) if move and not (line and _outranks(line, move, hearing)) else line


def _is_a_negative_number(said: Said, move: SaidMove, line: Meaning) -> bool:
    """ "Minus seven" is a move only if there is a 7 to take away, and even then it may be the answer."""
    return len(said.maths) == 1 and move == SaidMove("−", said.maths[0]) and line.maths == f"-{move.amount}"


def _outranks(line: Meaning, move: SaidMove, hearing: Hearing) -> bool:
    """A line written after a move is judged. The 15 of "I took 5 away and got 15" is only one side of one."""
    if RELATION.search(line.maths):
        return True
    is_the_amount = line.maths.lstrip("-−+*×x/÷ ") == move.amount.lstrip("-−")
    return not is_the_amount and not (hearing.letters and move.action in "+−")


def _measured(text: str, hearing: Hearing, asking: bool) -> Meaning | None:
    """An attempt with its unit and direction apart. Either of those alone is an attempt too."""
    # Where the question has 20 + 5h, the h of `5h = 20` is that letter and not hours.
    letters = frozenset(re.findall(_COEFFICIENT, hearing.story)) & frozenset(re.findall(_COEFFICIENT, text))
    if letters and "=" in text and (line := _plain(text, replace(hearing, letters=letters), asking)):
        return line
    labels = labels_in(re.sub("[a-zA-Z]{4,}", lambda word: respelled(word[0]), text), hearing)
    attempt = _plain(labels.rest, hearing, asking)
    if not attempt and (labels.unit or labels.direction) and hearing.wants_quantity:
        gist = as_typed(respelled(labels.rest), hearing.letters).split(listed("attempts", "because"))[0].gist
        alone = made_of(listed("attempts", "filler", "leads", "offers", "tails", "labelling"), gist)
        attempt = Meaning(Intent.LINE) if alone else None
    if attempt and attempt.intent is Intent.LINE:
        return replace(attempt, unit=labels.unit, direction=labels.direction)
    told = in_story_words(text, hearing) if hearing.wants_quantity and not attempt else None
    if told and told.unit:
        return told
    return (_plain(text, hearing, asking) if attempt or labels.rest else None) or told


def _with_a_unit(text: str, hearing: Hearing) -> Meaning | None:
    """`12 cm` is an answer even where no unit was asked for, but `2 minutes` is a plea to wait."""
    unit = labels_in(text, hearing).unit
    attempt = _measured(text, hearing, asking=False) if unit and not is_time(unit) else None
    return attempt if attempt and attempt.maths else None
