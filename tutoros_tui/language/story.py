"""Answers given in the words of a word problem: "256 lily pads", "it fell by 10%", "the first gets 10"."""

import re
from dataclasses import replace

from tutoros_tui.language.accents import unaccented
from tutoros_tui.language.meaning import Hearing, Intent, Meaning, SaidMove
from tutoros_tui.language.naming import (
    claims_in,
    counts_a_given_thing,
    is_relabelled,
    is_turned_round,
    names_a_rival,
    names_what_is_asked,
    question_in,
)
from tutoros_tui.language.notation import Said, in_signs
from tutoros_tui.language.patterns import expanded, grammar, joined, listed, made_of, table, without
from tutoros_tui.language.quantities import labels_in, speaks_of_time
from tutoros_tui.language.spelling import respelled
from tutoros_tui.language.stems import stem
from tutoros_tui.locales import per_language
from tutoros_tui.maths.syntax.numbers import numbers_in
from tutoros_tui.maths.values.units import parts_of
from tutoros_tui.words import singular, words

_NUMBER = r"[0-9]+(?:\.[0-9]+)?"


def plainly(text: str, hearing: Hearing) -> str:
    """Without the words that only say what a number counts, and with its sign or its limit written as one."""
    if hearing.unit and hearing.unit not in words("maths/units"):
        counted = re.escape(singular(unaccented(hearing.unit))) + table("grammar")["maybe_plural"]
        text = re.sub(rf"(?<=[0-9]) ?{counted}(?!\w)", "", text, flags=re.IGNORECASE)
    if "°C" in f"{hearing.unit} {hearing.story}":
        text = re.sub(r"(?<=[0-9]) ?[cC]\b", "°C", text)
    if hearing.unit == "degrees":
        text = re.sub(r"(?<=[0-9])[o*]$", "°", text)
    for pattern, plain in table("story")["quantities"] if hearing.wants_quantity else ():
        text = re.sub(expanded(pattern), plain, text, flags=re.IGNORECASE)
    if hearing.wants_quantity and speaks_of_time(hearing.story) and not parts_of(labels_in(text).unit):
        text = re.sub(table("story")["counted_rate"], "", text, flags=re.IGNORECASE)
    if hearing.wants_quantity:
        text = _without_the_setting(_without_rivals(text, hearing.story), hearing)
    text = _without_nouns(text, hearing)
    for sign, limit in table("story")["limits"].items() if len(hearing.letters) == 1 else ():
        if found := re.fullmatch(expanded(table("story")["round_a_limit"].replace("@", limit)), text, re.IGNORECASE):
            return f"{min(hearing.letters)} {sign} {next(filter(None, found.groups()))}"
    return text


def in_story_words(text: str, hearing: Hearing) -> Meaning | None:
    """A statement made only of numbers, the story's words and words that describe an amount."""
    if listed("phrases", "pleas").search(text.lower()):
        return None
    labels = labels_in(text, hearing)
    claim = in_signs(respelled(labels.rest), frozenset()).split(listed("attempts", "because"))[0]
    claim = claim.split(grammar("concludes"))[-1]
    if listed("story", "not_a_statement").search(claim.gist):
        return None
    rest = _beyond_the_story(claim.gist, hearing.story)
    if listed("story", "operations").search(claim.gist):
        known = made_of(listed("story", "describing", "amounts", "operations"), without(_offering(), rest))
        if known and (result := _result(claim)):
            return Meaning(Intent.LINE, result, unit=labels.unit, direction=labels.direction)
        return Meaning(Intent.MOVE, move=SaidMove("work_out")) if known and len(claim.gist.split()) > 2 else None
    if not (news := _news(claim, text, hearing.story)) or not tells_the_story(claim, hearing):
        return None
    is_a_ratio = grammar("about_a_ratio").search(hearing.story) and re.search(
        table("story")["one_to_another"], claim.gist
    )
    maths = ":".join(claim.maths) if is_a_ratio else joined(news)
    return Meaning(Intent.LINE, maths, unit=labels.unit, direction=labels.direction, described=True)


def in_question_words(text: str, hearing: Hearing) -> Meaning | None:
    """Beside an equation, a number is offered only in the words of the question: "the passenger rides 13 km"."""
    told = in_story_words(text, replace(hearing, story=question_in(hearing.story)))
    is_new = told and re.fullmatch(_NUMBER, told.maths) and told.maths not in re.findall(_NUMBER, hearing.story)
    content = {word for word in _stems(text) & _stems(question_in(hearing.story)) if len(word) > 2} - set(
        table("grammar")["articles"]
    )
    return told if is_new and content else None


def as_a_rate(text: str, hearing: Hearing) -> Meaning | None:
    """ "2 cost 16" is true if 16 ÷ 2 is the price of one. A count that the story has only says what is priced."""
    found = re.fullmatch(table("story")["priced"], text, re.IGNORECASE) if hearing.wants_quantity else None
    if not found or found[1] in ("0", "1", *re.findall(_NUMBER, hearing.story)):
        return None
    return Meaning(Intent.LINE, f"{found[2]} ÷ {found[1]}")


def tells_the_story(clause: Said, hearing: Hearing) -> bool:
    """Whether it has only the story's own words, and words that describe an amount."""
    rest = without(_offering(), _beyond_the_story(clause.gist, hearing.story))
    is_a_statement = not listed("story", "not_a_statement").search(clause.gist)
    return is_a_statement and made_of(listed("story", "describing", "amounts"), rest)


def _beyond_the_story(gist: str, story: str) -> str:
    return " ".join(word for word in gist.split() if stem(word) not in _stems(story))


def counts_something_else(text: str, hearing: Hearing) -> bool:
    """ "A triangle has 3 angles" offers no angle."""
    return hearing.unit in words("maths/units") and bool(re.search(table("story")["counting"], text, re.IGNORECASE))


def names_something_else(text: str, story: str) -> bool:
    """ "The diagonal is 20", where the question asks how much shorter the walk is."""
    said = " ".join(re.findall("[a-z]+", respelled(re.split(table("story")["reason"], text)[0]).lower()))
    claims = claims_in(text)
    if listed("story", "on_the_way").search(said) or (claims and all(names_a_rival(it, story) for it in claims)):
        return True
    names = {stem(found[0]) for found in listed("story", "amounts").finditer(said)}
    is_asked_for = names & _stems(question_in(story)) or any(names_what_is_asked(it, story) for it in claims[-1:])
    return bool(names) and not is_asked_for


def is_labelled_otherwise(text: str, hearing: Hearing) -> bool:
    """Whether the words make every number in the message another amount than the one asked for."""
    story, unit, claims = hearing.story, hearing.unit or "", claims_in(text)
    return is_turned_round(text, story) or (
        bool(claims)
        and all(
            names_a_rival(claim, story) or is_relabelled(claim, story, unit) or counts_a_given_thing(claim, story, unit)
            for claim in claims
        )
    )


def _without_rivals(text: str, story: str) -> str:
    """The answer in "490 ml of water, so 280 ml of syrup" is whichever number is called the syrup."""
    claims = claims_in(text)
    rivals = [claim for claim in claims if names_a_rival(claim, story)]
    others = [claim for claim in claims if claim not in rivals]
    return others[0] if rivals and len(others) == 1 and ":" not in text else text


def _without_the_setting(text: str, hearing: Hearing) -> str:
    """The last words of "40 m in 5 seconds" only repeat the question, unless it compares two amounts."""
    found = re.fullmatch(table("story")["then_a_given"], text, re.IGNORECASE)
    if not found or "/" in (hearing.unit or "") or re.search(table("story")["compares"], hearing.story.lower()):
        return text
    givens = numbers_in(hearing.story) - {1}
    return found[1] if numbers_in(found[2]) <= givens and not numbers_in(found[1]) <= givens else text


def _without_nouns(text: str, hearing: Hearing) -> str:
    """`4 weeks` answers a story about weeks. A unit that is judged stays, and so do the words of a request."""
    found = re.search(table("story")["closing_noun"], text)
    if not found or found[1] in hearing.letters or hearing.options or listed("phrases", "pleas").search(text.lower()):
        return text
    converts = hearing.wants_quantity and labels_in(text.rpartition("=")[0]).unit
    if converts or (hearing.unit in words("maths/units") and labels_in(text).unit):
        return text
    counted = re.search(table("story")["is_counted"].replace("@", re.escape(singular(found[1]))), hearing.story)
    is_direction = hearing.wants_quantity and labels_in(found[1]).direction
    return text[: found.start()] + text[found.end() :] if counted and not is_direction else text


def _result(claim: Said) -> str:
    """The 42 of "speed times time = 42"."""
    return claim.maths[-1].lstrip("= ") if claim.gist.endswith("#") and claim.maths[-1].startswith("=") else ""


def _news(claim: Said, text: str, story: str) -> list[str]:
    """The 16 of "2 tickets cost $16", where the story has the 2 already. "The left one" holds no number."""
    counting = {"1", "2", "3"} if re.search("[0-9]", text) else {"1"}
    pieces = [piece for piece in claim.maths if piece in text or piece not in counting]
    new = [piece for piece in pieces if piece.rstrip("%") not in {*re.findall(_NUMBER, story), "1"}]
    return [piece.lstrip("= ") for piece in new or pieces[-1:]]


def _offering() -> re.Pattern[str]:
    return listed("attempts", "filler", "offers", "leads", "tails")


@per_language(16)
def _stems(text: str) -> frozenset[str]:
    return frozenset(map(stem, re.findall("[a-z]+", respelled(text).lower())))
