"""Finds the answer in a message that holds other things too: working, a remark, or a question of its own."""

import re

from tutoros_tui.kernel.doubts import cue, is_, keywords, plainly
from tutoros_tui.kernel.expecting import is_listed, is_right, wants_maths
from tutoros_tui.kernel.show_me.pages import said
from tutoros_tui.kernel.state import Page
from tutoros_tui.kernel.wording import as_one_clause
from tutoros_tui.language.meaning import Hearing, Intent, Meaning
from tutoros_tui.language.patterns import listened_for
from tutoros_tui.language.understand import understand
from tutoros_tui.maths.syntax.numbers import numbers_in

_PARTS_OF_A_POINT = (("across", "way"), ("up", "then"))


def parted(message: str, meaning: Meaning) -> tuple[str, str]:
    """An answer, and any question about the maths that comes with it: "300 but why up"."""
    beside, text = meaning.beside, plainly(message)
    if not (found := re.search(cue("question_after_an_answer"), text)):
        asks = beside and (beside.intent is Intent.WHY or beside.topic == "idea")
        return message, beside.words if beside and asks else ""
    is_small_talk = beside and beside.intent in (Intent.CHAT, Intent.HARDER, Intent.SKIP)
    return text[: found.start()].strip(" ,.?"), "" if is_small_talk else text[found.end() :]


def verdict_on(message: str, page: Page) -> bool | None:
    """None if the message holds no answer to the page's question."""
    text = plainly(message)
    whole = is_right(as_lessons_put_it(message, page) or message, page.expects)
    if whole or (whole is False and not wants_maths(page.expects)):
        return whole
    if any(is_right(piece, page.expects) for piece in pieces_of(message, page.says)):
        return True
    if is_a_wrong_try(message, page):
        return False
    if (implied := _yes_or_no_in(text, page)) is not None:
        return implied
    opening = re.match(cue("answer_before_a_remark"), text)
    return is_right(opening["answer"], page.expects) if opening and whole is None else whole


def is_a_wrong_try(message: str, page: Page) -> bool:
    """It holds a wrong answer that the frame foresaw, or a number that can be nothing but an answer."""
    shown = numbers_in(f"{page.says} {page.ask} {page.figure} {page.hint * page.missed}")
    tries = [piece for piece in pieces_of(message, page.says) if is_right(piece, page.expects) is False]
    is_new = len(numbers_in(message)) == 1 and not numbers_in(message) <= shown and not is_("asks_why", message)
    return any(is_new or is_listed(piece, page.expects) for piece in tries)


def pieces_of(message: str, shown: str) -> list[str]:
    """Where an answer may stand: at the end of some working, or before a remark. None of a choice or a question."""
    text = plainly(message)
    if is_("offers_a_choice", text) or is_("only_asks", text) or is_("disowns_it", text):
        return []
    found = (re.match(cue(place), text) for place in ("answer_after_working", "answer_before_words"))
    last = re.split(cue("between_clauses"), text.rstrip(".?! "))[-1].strip()
    mentioned = understand(message, Hearing(frozenset(re.findall(r"(?<![a-z])[a-z](?![a-z])", shown)) - {"a"})).about
    # A number from the page may only be talked about.
    is_offered = len(mentioned) == 1 and not is_("asks_why", text) and not is_("names_a_sign", text)
    alone = mentioned if is_offered and not re.search(rf"(?<![\w.]){re.escape(mentioned[0])}(?!\w)", shown) else ()
    pieces = (*(each["answer"] for each in found if each), last, *alone)
    return [piece for piece in dict.fromkeys(pieces) if piece != text]


def _yes_or_no_in(text: str, page: Page) -> bool | None:
    """Asked "Does it fit?", a learner may say "it fits" or "it doesn't fit"."""
    if (no_is_right := is_right(said("no"), page.expects)) is None or is_("only_asks", text):
        return None
    theirs, denies = keywords(text), is_("denies_it", text)
    says_it_back = theirs <= keywords(page.ask) and not numbers_in(text) - numbers_in(page.ask)
    if denies and (says_it_back or no_is_right):
        return no_is_right
    is_plain = says_it_back and any(map(str.isalpha, theirs)) and not as_one_clause(text).denies and "?" not in text
    return not no_is_right if is_plain and is_("affirms_it", text) else None


def as_lessons_put_it(message: str, page: Page) -> str:
    """Empty unless it names an option by its place, gives a point in words, or spells a number its own way."""
    text = plainly(message)
    for pattern, option in zip(listened_for("kernel/doubts")["by_its_place"], _options_in(page), strict=False):
        if re.search(pattern, text):
            return option
    if any(entry.startswith("(") for entry in page.expects.right) and (point := re.search(cue("a_point"), text)):
        across, up = ("-" * is_("negative_ways", point[way] or "") + point[size] for size, way in _PARTS_OF_A_POINT)
        return f"({across}, {up})"
    wants_a_negative = any(entry.startswith(("-", "−")) for entry in page.expects.right)
    if wants_a_negative and (size := re.search(cue("a_negative_in_words"), text)):
        return f"-{size[1] or size[2]}"
    respelt = text
    for pattern, usual in listened_for("kernel/doubts")["respelt"] if "k" not in "".join(page.expects.right) else ():
        respelt = re.sub(pattern, usual, respelt)
    return respelt * (respelt != text)


def _options_in(page: Page) -> list[str]:
    """The two that the question offers, in its order."""
    ask = page.ask.replace("−", "-")
    named = {
        found.start(): entry
        for entry in (*page.expects.right, *page.expects.wrong)
        for found in re.finditer(rf"(?<![\w./-]){re.escape(entry)}(?![\w/]|\.[0-9])", ask)
    }
    return [named[place] for place in sorted(named)] if len(named) == 2 else []
