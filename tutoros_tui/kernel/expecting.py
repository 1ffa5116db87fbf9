"""Hears a reply to a question that lists the replies it expects."""

import re
from collections.abc import Hashable
from difflib import get_close_matches

from tutoros_tui.language.accents import unaccented
from tutoros_tui.language.meaning import Hearing, Intent
from tutoros_tui.language.patterns import listened_for
from tutoros_tui.language.remarks import REQUESTS
from tutoros_tui.language.spelling import is_known, respelled
from tutoros_tui.language.stems import stem
from tutoros_tui.language.understand import understand
from tutoros_tui.locales import per_language
from tutoros_tui.maths.answers.worth import worth, worth_of
from tutoros_tui.maths.step import Expects
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.lists import items_in
from tutoros_tui.maths.syntax.number_words import in_digits
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.values import units
from tutoros_tui.maths.verdict import Refusal

_TOKEN = re.compile(r"[^\W\d_²³]+|[0-9]+(?:[./][0-9]+)?|[-−+×÷<>≤≥≠±=²³√%]")
_SHAPING_SIGN = re.compile(r"([()|^*/])")
_IN_ONE_BRACKET = re.compile(r"^\(([^()]*)\)$")
_A_WORD = re.compile(r"(?!sqrt)\b[^\W\d_²³]{3}|^[^\W\d_²³]{2}$")
_ENDS_IN_LETTERS = re.compile(r"(?P<size>.+?)(?:(?P<gap> +)|(?<=[π)]))(?P<unit>[a-zA-Z](?:/[a-z])?(?:\^?[23]|[²³])?)")
_IN_SPACE = ("length", "area", "volume")
_TYPO_LIKENESS = 0.78
_MOST_READ = 200
_REACH_OF_NOT = 3


def is_right(reply: str, expects: Expects) -> bool | None:
    """None if the reply is no answer to the question, or could be taken either way."""
    if (heard := _as_a_whole(reply, expects)) is not None or not wants_maths(expects):
        return heard
    return _as_a_whole(answer, expects) if (answer := answer_among_remarks(reply, Hearing())) else None


def answer_among_remarks(message: str, hearing: Hearing) -> str:
    """The "30" of a nervous "30 but im not sure". Empty unless it is the only clause with a number."""
    clauses = re.split(listened_for("kernel/expecting")["between_remarks"], unaccented(message[:_MOST_READ].lower()))
    numbered = [clause for clause in clauses if re.search("[0-9]", clause)]
    is_one = len(numbered) == 1 < len(clauses) and understand(numbered[0], hearing).intent is Intent.LINE
    return numbered[0] if is_one else ""


def _as_a_whole(reply: str, expects: Expects) -> bool | None:
    reply = unaccented(reply[:_MOST_READ]).strip().lstrip("¿¡").rstrip(".?!")
    meant = dict.fromkeys(expects.right, True) | dict.fromkeys(expects.wrong, False)
    if (listed := _as_it_is_listed(reply, meant)) is not None:
        return listed
    if re.search(listened_for("kernel/expecting")["unsure"], " ".join(_tokens(respelled(reply)))):
        return None
    in_maths = {entry: right for entry, right in meant.items() if _value(entry) is not None}
    in_words = {_ideas(entry): right for entry, right in meant.items() if entry not in in_maths}
    verdicts = _by_words(reply, in_words) | _by_yes_or_no(reply, in_words)
    if (named := _by_terms(reply, in_maths)) is not None:
        verdicts.add(named)
    elif maths := _maths_in(reply, expects) if in_maths else "":
        same = {right for entry, right in in_maths.items() if _value(entry) == _value(maths)}
        # A wrong entry of the right value, such as 2/4 for 1/2, is wrong only as it is written.
        verdicts |= (
            {True} if True in same else same or ({False} if True in in_maths.values() and not verdicts else set())
        )
    verdicts = verdicts or _by_words(_loosely(reply, in_words), in_words)
    return verdicts.pop() if len(verdicts) == 1 else None


def wants_maths(expects: Expects) -> bool:
    return any(_value(entry) is not None for entry in expects.right)


def is_listed(reply: str, expects: Expects) -> bool:
    return _as_written(reply) in map(_as_written, (*expects.right, *expects.wrong))


def is_a_denial(reply: str) -> bool:
    """A "yes" would sound like a contradiction of it."""
    said = listened_for("kernel/expecting")
    return bool(_by_yes_or_no(reply, {(said["no"][0],): True}) == {True} or set(_tokens(reply)) & set(said["not"]))


def _as_it_is_listed(reply: str, meant: dict[str, bool]) -> bool | None:
    """A lone letter is too short to be found among other words, so an opening such as "I think" is taken off."""
    listed = {_as_written(entry): right for entry, right in meant.items()}
    bare = re.sub(listened_for("kernel/expecting")["before_an_item"], "", reply.lower().replace("’", "'"))
    return listed.get(_as_written(reply), listed.get((bare,)) if bare.isalpha() and len(bare) == 1 else None)


def _as_written(text: str) -> tuple[str, ...]:
    """Its tokens, with the signs that tell 10(n + 1) from 10n + 1, and n/2 from n^2."""
    pieces = _SHAPING_SIGN.split(_IN_ONE_BRACKET.sub(r"\1", text.strip()))
    return tuple(token for piece in pieces for token in ((piece,) if _SHAPING_SIGN.match(piece) else _tokens(piece)))


def _by_terms(reply: str, meant: dict[str, bool]) -> bool | None:
    """Asked which terms match, "4x and 8x" names those of 4x − 8x, and "the x ones" names their letter."""
    said, sums = listened_for("kernel/expecting"), {entry: _terms(entry) for entry in meant if len(_terms(entry)) > 1}
    if not sums:
        return None
    if letter := re.fullmatch(said["by_its_letter"], reply.lower()):
        return meant.get(letter["letter"])
    items = [re.sub(said["before_an_item"], "", item.strip()) for item in re.split(said["between_items"], reply)]
    if len(items := list(filter(None, items))) < 2 or not all(map(_terms, items)):
        return None
    named = frozenset().union(*map(_terms, items))
    return any(meant[entry] and named <= terms for entry, terms in sums.items())


def _terms(text: str) -> frozenset[tree.Node]:
    try:
        return frozenset(() if _A_WORD.search(text) else (tree.unsigned(term)[1] for term in tree.terms(read(text))))
    except Refusal:
        return frozenset()


def _maths_in(reply: str, expects: Expects) -> str:
    """With its unit and the words round it taken off."""
    reply = re.sub(listened_for("kernel/expecting")["not_a_number"], r"\1", reply, flags=re.IGNORECASE)
    letters = frozenset(
        letter for entry in expects.right if _value(entry) is not None for letter in entry if letter.isalpha()
    )
    if _value(reply) is not None and set(filter(str.isalpha, reply)) <= letters:
        return reply
    heard = understand(reply, Hearing(letters, wants_quantity=not letters))
    numbers = [token for token in _tokens(in_digits(reply)) if token[0].isdigit() or not token.isalpha()]
    # The "one" of "let me do one" is no reply.
    is_a_request = heard.intent in REQUESTS and heard.topic not in ("idea", "verdict") and not heard.about
    found = heard.maths or heard.if_right or (numbers[0] if len(numbers) == 1 and not (letters or is_a_request) else "")
    is_denied = not set(_tokens(reply)).isdisjoint(listened_for("kernel/expecting")["not"])
    found = _without_a_unit(found, letters)
    return found if _value(found) is not None and not is_denied else ""


def _without_a_unit(maths: str, letters: frozenset[str]) -> str:
    """The m of `2π m` reads as algebra. The h of `πr² h` may be a factor, so there only a length is taken off."""
    found = _ENDS_IN_LETTERS.fullmatch(maths)
    if not found or found["unit"][0] in letters or not (unit := units.unit_spelt(found["unit"])):
        return maths
    could_be_a_factor = not found["gap"] or letters - {tree.PI}
    return maths if could_be_a_factor and units.dimension(unit) not in _IN_SPACE else found["size"]


def _by_yes_or_no(reply: str, meant: dict[tuple[str, ...], bool]) -> set[bool]:
    said = listened_for("kernel/expecting")
    listed = {answer: meant[(said[answer][0],)] for answer in ("yes", "no") if (said[answer][0],) in meant}
    spelt = re.sub(said["before_a_conclusion"], "", " ".join(_tokens(respelled(reply))))
    opens = [
        way for way in ("yes", "no") if re.match(rf"(?:{said['filler']} )*(?:{'|'.join(said[way])})(?: |$)", spelt)
    ]
    if not (listed and opens):
        return set()
    return {listed[opens[-1]] if opens[-1] in listed else not next(iter(listed.values()))}


def _by_words(reply: str, meant: dict[tuple[str, ...], bool]) -> set[bool]:
    """An entry is heard if all of its words are. One that is part of a longer entry gives way to it."""
    said = listened_for("kernel/expecting")
    no_is_right = meant.get((said["no"][0],), False)
    meant = {entry: right for entry, right in meant.items() if entry not in ((said["yes"][0],), (said["no"][0],))}
    vocabulary = sorted({word for entry in meant for word in entry})
    spellings = sorted({*vocabulary, *(word for group in said["alike"] if group[0] in vocabulary for word in group)})
    heard = _ideas(" ".join(_as_listed(word, spellings) for word in _tokens(reply)))
    needed = {entry: set(entry) - set(said["passed_over"]) or set(entry) for entry in meant}
    found = [entry for entry in meant if entry and needed[entry] <= set(heard)]
    verdicts = set()
    for entry in (entry for entry in found if not any(needed[entry] < needed[other] for other in found)):
        start = min(map(heard.index, needed[entry]))
        if set(heard[max(0, start - _REACH_OF_NOT) : start]).isdisjoint(set(said["not"]) - set(entry)):
            verdicts.add(meant[entry])
        elif meant[entry] or no_is_right:
            verdicts.add(not meant[entry])
    return verdicts


def _loosely(reply: str, meant: dict[tuple[str, ...], bool]) -> str:
    """Where "negative" is expected, "left" will do, though the two are not alike in any other question."""
    loose = listened_for("kernel/expecting")["loosely"]
    usual = {word: row[0] for row in loose if (row[0],) in meant for word in row[1:]}
    return " ".join(usual.get(word, word) for word in _tokens(respelled(reply)))


def _as_listed(word: str, vocabulary: list[str]) -> str:
    """A real word is never taken for a typo of another, so that “thirty” is not “thirds”."""
    if word in vocabulary or not word.isalpha():
        return word
    if same := [other for other in vocabulary if stem(other) == stem(word)]:
        return same[0]
    if (spelt := respelled(word)) in vocabulary:
        return spelt
    near = get_close_matches(word, vocabulary, 1, _TYPO_LIKENESS) if len(word) > 3 and not is_known(word) else []
    return near[0] if near else word


def _ideas(text: str) -> tuple[str, ...]:
    """Its words, with each number in digits and one word for those that mean the same."""
    usual = {word: group[0] for group in listened_for("kernel/expecting")["alike"] for word in group}
    return tuple(usual.get(word, word) for word in _tokens(in_digits(text)))


def _tokens(text: str) -> tuple[str, ...]:
    plain = re.sub(r"(?<=[a-z])-(?=[a-z]{2})", " ", re.sub("['’]", "", unaccented(text.lower())))
    return tuple(_TOKEN.findall(plain.replace("-", "−")))


@per_language(512)
def _value(text: str) -> Hashable:
    """None for anything but maths. An equation is its two sides, so that `x = 5` is not `3x = 15`."""
    try:
        if _A_WORD.search(text) or not text:
            return None
        line, *others = items_in(text)
        if others or not isinstance(line, tree.Relation) or line.sign != "=" or not tree.letters(line):
            return worth(text)
        sides = frozenset(worth_of(side) for side in tree.children(line) if not isinstance(side, tree.Letter))
        return next(iter(sides)) if len(sides) == 1 else sides
    except Refusal:
        return None
