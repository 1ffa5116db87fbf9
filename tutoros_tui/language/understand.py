"""Reads a message against the board. Only a line or a move can be marked, so when in doubt it is neither."""

import re
from dataclasses import replace

from tutoros_tui.language.bare import is_bare_relation
from tutoros_tui.language.concern import is_personal, is_worrying
from tutoros_tui.language.lines import answer_among_remarks, is_just_maths, line_among_remarks, line_in, possible_answer
from tutoros_tui.language.meaning import Hearing, Intent, Meaning, SaidMove
from tutoros_tui.language.methods import method_in
from tutoros_tui.language.moves import move_among_other_words, move_in
from tutoros_tui.language.naming import is_called_the_answer
from tutoros_tui.language.notation import RELATION, as_typed, in_signs
from tutoros_tui.language.options import described_option, is_about_the_options, named_option
from tutoros_tui.language.patterns import listed, made_of, table
from tutoros_tui.language.prose import is_graded
from tutoros_tui.language.quantities import labels_in
from tutoros_tui.language.requests import nearest_request, request_in
from tutoros_tui.language.rewording import as_written
from tutoros_tui.language.spelling import respelled, undecorated
from tutoros_tui.language.story import (
    as_a_rate,
    counts_something_else,
    in_question_words,
    in_story_words,
    is_labelled_otherwise,
    names_something_else,
    plainly,
)
from tutoros_tui.maths.limits import MAX_CHARACTERS
from tutoros_tui.words import words

_REMARKS = (Intent.ACKNOWLEDGE, Intent.CHAT, Intent.UNCLEAR)
# "is that right" and "I can't tell" never pick an option.
_MAY_BE_AN_OPTION = (*_REMARKS, Intent.SLOWER, Intent.DISPUTE)
_MAY_COME_WITH_AN_ANSWER = (*_REMARKS, Intent.FRUSTRATED, Intent.SKIP)
_HEARSAY = Meaning(Intent.CHAT, topic="hearsay")
_RANGE = re.compile("[<>≤≥]")
_COEFFICIENT = r"(?<=[0-9])[a-z]\b"
_ABOUT_A_THING = re.compile(r"(?:it|s?he|they|the)\b", re.IGNORECASE)


def understand(text: str, hearing: Hearing) -> Meaning:
    if is_worrying(text[: 10 * MAX_CHARACTERS]):
        return Meaning(Intent.CONCERN)
    if len(text) > MAX_CHARACTERS:
        return Meaning(Intent.UNCLEAR)
    if is_bare_relation(text) and hearing.letters and set(filter(str.isalpha, text)) <= hearing.letters:
        return Meaning(Intent.LINE, text.strip())
    if offered := _in_the_goals_notation(undecorated(text), hearing):
        return Meaning(Intent.LINE, offered)
    plain = plainly(as_written(undecorated(text), hearing), hearing)
    meaning = _meaning(plain, hearing) or _wordless(text) or Meaning(Intent.UNCLEAR)
    if hearing.is_equation and _RANGE.search(meaning.maths) and not _RANGE.search(text):
        meaning = Meaning(Intent.HELP)
    if meaning.maths and hearing.wants_quantity:
        named = meaning.named or names_something_else(text, hearing.story)
        final = not named and is_called_the_answer(text, hearing.story)
        meaning = replace(meaning, named=named, mislabelled=is_labelled_otherwise(text, hearing), final=final)
    if meaning.move and listed("attempts", "told_afterwards").search(text.lower()):
        meaning = replace(meaning, move=replace(meaning.move, told_afterwards=True))
    if meaning.maths and re.search(table("rewording")["owns_up_to_a_guess"], text, re.IGNORECASE):
        meaning = replace(meaning, guessed=True)
    if meaning.intent in (Intent.CHAT, Intent.UNCLEAR) and meaning.topic in ("", "other"):
        meaning = _with_its_subject(meaning, text, hearing)
    return replace(meaning, graded=is_graded(text), corrects=_starts_with_a_correction(text))


def _in_the_goals_notation(text: str, hearing: Hearing) -> str:
    bare = re.sub(table("attempts")["round_a_whole_answer"], "", text, flags=re.IGNORECASE)
    return next(filter(hearing.reads, dict.fromkeys((text, bare))), "")


def _with_its_subject(meaning: Meaning, text: str, hearing: Hearing) -> Meaning:
    """What a remark is about decides the reply, even when its words cannot be followed."""
    gist = as_typed(respelled(text, hearing.letters), hearing.letters).gist
    on_topic = meaning.intent is Intent.UNCLEAR and listed("phrases", "on_topic").search(gist)
    return replace(meaning, topic="on_topic" if on_topic else meaning.topic, personal=is_personal(text))


def _starts_with_a_correction(text: str) -> bool:
    opening = " ".join(re.findall("[a-z]+", respelled(re.split("[0-9=]", text)[0]).lower()))
    return bool(listed("attempts", "takes_back").search(opening))


def _meaning(text: str, hearing: Hearing) -> Meaning | None:
    if hearing.options and (option := named_option(text, hearing.options)) is not None:
        return Meaning(Intent.LINE, option=option)
    said = as_typed(respelled(re.sub(r"= *\?+$", " is what", text), hearing.letters), hearing.letters)
    request = request_in(said.gist, of_a_letter=len("".join(said.maths)) == 1 and said.maths[0].isalpha())
    # "I got 14 right" is a score, but "I got 14 N right" is a force.
    if listed("phrases", "never_attempts").search(said.gist) and not (hearing.unit and f" {hearing.unit} " in text):
        return request
    if counts_something_else(text, hearing):
        return request
    if hearing.letters and (answer := possible_answer(said.gist)):
        return replace(request or Meaning(Intent.CONFUSED), if_right=answer)
    if "r" not in hearing.letters and re.search(table("rewording")["remainder"], text, re.IGNORECASE):
        return Meaning(Intent.WHY, topic="remainder")
    if found := re.search(table("rewording")["number_to_work_with"], text, re.IGNORECASE):
        return Meaning(Intent.LINE, found[1], named=True)
    if rate := as_a_rate(text, hearing):
        return rate
    asking = bool(request and request.intent not in _REMARKS and request.topic != "verdict")
    telling = _ABOUT_A_THING.match(text)
    may_pick = hearing.options and (not request or request.intent in _MAY_BE_AN_OPTION or telling)
    if may_pick and (option := described_option(text, hearing.options, wholly=asking)) is not None:
        # "slow down" may be the answer or a plea, so it is asked about and not marked.
        return Meaning(Intent.UNCLEAR, topic="which") if asking and not telling else Meaning(Intent.LINE, option=option)
    if hearing.options and request and request.intent is Intent.SLOWER and (telling or "not" in said.gist.split()):
        return Meaning(Intent.UNCLEAR, topic="which")
    if request and request.intent is Intent.WAIT and _is_time(labels_in(text).unit) and not _may_be_time(hearing):
        return request
    attempt = _measured(text, hearing, asking) if hearing.wants_quantity else _attempt(text, hearing, asking)
    if not attempt and hearing.letters and not asking:
        attempt = in_question_words(text, hearing)
    attempt = attempt or _with_a_unit(text, hearing, asking)
    if attempt and attempt.maths and listed("attempts", "hearsay").search(said.gist):
        return replace(request if request and asking else _HEARSAY, if_right=attempt.maths)
    return attempt or _second_look(text, hearing, _no_line(text, said.gist, hearing, request))


def _second_look(text: str, hearing: Hearing, meaning: Meaning | None) -> Meaning | None:
    """Where no attempt was plainly made, one may still lie among words that are not known."""
    if meaning and (meaning.move or meaning.intent is Intent.WHY):
        return meaning
    said = in_signs(respelled(text, hearing.letters), hearing.letters)
    if not meaning and hearing.letters and (move := move_among_other_words(said)):
        return Meaning(Intent.MOVE, move=move)
    answer = line_among_remarks(said) if hearing.letters else ""
    if not answer and (not meaning or meaning.intent in _MAY_COME_WITH_AN_ANSWER):
        answer = answer_among_remarks(said, hearing)
    return replace(meaning or Meaning(Intent.UNCLEAR), if_right=answer) if answer else meaning


def _no_line(text: str, gist: str, hearing: Hearing, request: Meaning | None) -> Meaning | None:
    if (not request or request.intent in (*_REMARKS, Intent.HELP)) and (method := method_in(gist, hearing)):
        return method
    if not request and hearing.options and is_about_the_options(text, hearing.options):
        return Meaning(Intent.UNCLEAR, topic="which")
    return request or nearest_request(gist)


def _attempt(text: str, hearing: Hearing, asking: bool) -> Meaning | None:
    said = in_signs(respelled(text, hearing.letters), hearing.letters)
    move = move_in(said, hearing)
    if not move and is_just_maths(text, hearing.letters):
        return Meaning(Intent.LINE, text)
    line = line_in(said, hearing, asking)
    return Meaning(Intent.MOVE, move=move) if move and not (line and _outranks(line, move, hearing)) else line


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
    if letters and "=" in text and (line := _attempt(text, replace(hearing, letters=letters), asking)):
        return line
    labels = labels_in(re.sub("[a-zA-Z]{4,}", lambda word: respelled(word[0]), text))
    attempt = _attempt(labels.rest, hearing, asking)
    if not attempt and (labels.unit or labels.direction) and hearing.wants_quantity:
        gist = as_typed(respelled(labels.rest), hearing.letters).split(listed("attempts", "because"))[0].gist
        alone = made_of(listed("attempts", "filler", "leads", "offers", "tails", "labelling"), gist)
        attempt = Meaning(Intent.LINE) if alone else None
    if attempt and attempt.intent is Intent.LINE:
        return replace(attempt, unit=labels.unit, direction=labels.direction)
    told = in_story_words(text, hearing) if hearing.wants_quantity and not attempt else None
    if told and told.unit:
        return told
    return (_attempt(text, hearing, asking) if attempt or labels.rest else None) or told


def _with_a_unit(text: str, hearing: Hearing, asking: bool) -> Meaning | None:
    """`12 cm` is an answer even where no unit was asked for, but `2 minutes` is a plea to wait."""
    if hearing.wants_quantity or asking or not (unit := labels_in(text).unit):
        return None
    attempt = _measured(text, hearing, asking) if not _is_time(unit) else None
    return attempt if attempt and attempt.maths else None


def _is_time(unit: str) -> bool:
    return bool(words("maths/units").get(unit, {}).get("measures") == "time")


def _may_be_time(hearing: Hearing) -> bool:
    return hearing.wants_quantity and (hearing.unit is None or _is_time(hearing.unit))


def _wordless(text: str) -> Meaning | None:
    meant = next((said for said, signs in table("phrases")["wordless"].items() if re.search(signs, text)), None)
    return request_in(meant) if meant else None
