"""What the words round a number call it, set against what the question asks for."""

import re
from fractions import Fraction

from tutoros_tui.language.notation import in_signs
from tutoros_tui.language.patterns import grammar, listed, table
from tutoros_tui.language.quantities import labels_in
from tutoros_tui.language.spelling import respelled
from tutoros_tui.locales import per_language
from tutoros_tui.maths.syntax.numbers import numbers_in
from tutoros_tui.maths.values.units import unit_spelt
from tutoros_tui.words import words

_NUMBER = r"[0-9]+(?:\.[0-9]+)?"


def question_in(story: str) -> str:
    return re.split(r"[.!] ", story)[-1]


def claims_in(text: str) -> list[str]:
    """The clauses that hold a number, up to any reason."""
    claim = re.split(table("story")["reason"], text, flags=re.IGNORECASE)[0]
    clauses = re.split(table("story")["between_claims"], claim, flags=re.IGNORECASE)
    return [clause.strip() for clause in clauses if in_signs(respelled(clause), frozenset()).maths]


def names_a_rival(claim: str, story: str) -> bool:
    """Whether it names just one of a set of contrasting things, and the question asks for another."""
    words = re.sub(table("story")["setting"], "", _respelled(claim, story))
    if listed("story", "operations", "denials").search(words) or re.search(table("story")["formula"], words):
        return False
    for things, asked in _contrasts(story):
        named = _named(things, words)
        if len(set(named.values())) == 1 and asked.isdisjoint(named):
            return True
    return False


def names_what_is_asked(claim: str, story: str) -> bool:
    """In the question's own word or another for the same thing: the gradient, where it says slope."""
    return any(_named(list(asked), _respelled(claim, story)) for _, asked in _contrasts(story))


def is_called_the_answer(text: str, story: str) -> bool:
    """ "The answer is 6" and "the slope is 6" leave no doubt that the 6 is not just a step."""
    called = re.fullmatch(table("story")["called"], text.lower())
    if not called or called["answer"]:
        return bool(called)
    is_asked_for = re.search(table("story")["asks_what_it_is"].replace("@", called["name"]), question_in(story))
    return bool(is_asked_for or (" " not in called["name"] and names_what_is_asked(called["name"], story)))


def is_relabelled(claim: str, story: str, unit: str) -> bool:
    """ "$48 off" is no sale price, and "7 buns per hour" is not 7 a minute."""
    asked = f"{question_in(story)} {unit}".lower()
    return any(
        re.search(label, claim, re.IGNORECASE)
        and not re.search(table("grammar")["any_form_of"].replace("@", fitting), asked)
        for label, fitting in table("story")["relabelling"]
    )


def counts_a_given_thing(claim: str, story: str, unit: str) -> bool:
    """ "42 notebooks" is no price, and "48 weeks" does not say how many there are after 4 weeks."""
    counted = grammar("counted_thing").search(claim.lower())
    if not counted or Fraction(counted[1]) in {1, *numbers_in(story)}:
        return False
    if unit_spelt(counted[2]) and len(re.findall(_NUMBER, claim)) > 1:
        # The words of "2 hours 24 minutes" are part of the answer, and no label on it.
        return False
    if unit in words("maths/units"):
        is_all_of_it = counted[0] == claim.lower().strip(" .?!") and counted[0].endswith("s")
        is_a_thing = re.search(
            table("story")["is_counted" if is_all_of_it else "counts_them"].replace("@", counted[2]), story
        )
        return not labels_in(claim).unit and bool(is_a_thing)
    question = question_in(story)
    is_asked_for = re.search(table("story")["asks_how_many"].replace("@", counted[2]), question)
    return not is_asked_for and bool(re.search(table("story")["gives_how_many"].replace("@", counted[2]), question))


def is_turned_round(text: str, story: str) -> bool:
    """ "The first gets 18 and the second 12", where they share in the ratio 2:3."""
    if counted := re.search(table("story")["two_counts"], story):
        sizes = {counted[2]: counted[1], counted[4]: counted[3]}
    elif ratio := re.search(r"(?<![:0-9])([0-9]+):([0-9]+)(?![:0-9])", story):
        sizes = dict(zip(table("story")["in_order"], ratio.groups(), strict=True))
    else:
        return False
    named, numbers = _named(list(sizes), text.lower()), re.findall(_NUMBER, text)
    if len(named) != 2 or len(numbers) != 2:
        return False
    one, other = (Fraction(sizes[thing]) for thing in sorted(named, key=named.__getitem__))
    return (one - other) * (Fraction(numbers[0]) - Fraction(numbers[1])) < 0


@per_language(16)
def _contrasts(story: str) -> list[tuple[list[str], set[str]]]:
    """The sets of things that bear on this story, each with the one that is asked for."""
    known = table("story")
    question = re.sub(known["setting"], "", question_in(story).lower())
    subjects = known["subjects"] + [known["changes"]] * bool(re.search(known["asks_for_a_change"], question))
    rows = [(things, _first(things, question)) for things in known["contrasts"]]
    rows += [(things, _first(things, question) or _first(things, story.lower())) for things in subjects]
    lists = (grammar("thing_in_a_list").findall(each) for each in re.findall(known["listed_things"], story))
    own = [[thing + table("grammar")["maybe_plural"] for thing in things] for things in lists]
    asks, calls = known["part_of_a_whole"]
    if found := re.search(asks, question_in(story).lower()):
        own.append([found[1], calls.format(part=found[1], whole=found[2])])
    return [row for row in rows if row[1]] + [(things, _first(things, question)) for things in own]


def _first(things: list[str], words: str) -> set[str]:
    named = _named(things, words)
    return {thing for thing, place in named.items() if place == min(named.values())}


def _named(things: list[str], words: str) -> dict[str, int]:
    """Each thing that is named, and where."""
    return {thing: found.start() for thing in things if (found := re.search(rf"\b(?:{thing})\b", words))}


def _respelled(claim: str, story: str) -> str:
    """The story's own words are spelt as they should be, however odd they look."""
    own = set(re.findall("[a-z]+", story.lower()))
    return re.sub("[a-z]{4,}", lambda word: word[0] if word[0] in own else respelled(word[0]), claim.lower())
