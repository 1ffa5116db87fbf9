"""Finds the answer in a message that holds other things too: working, a remark, or a question of its own."""

import re
from collections.abc import Iterator

from tutoros_tui.kernel.doubts import cue, is_, plainly
from tutoros_tui.kernel.expecting import is_right
from tutoros_tui.kernel.state import Page
from tutoros_tui.language.meaning import Intent, Meaning
from tutoros_tui.language.patterns import listened_for

_PARTS_OF_A_POINT = (("across", "way"), ("up", "then"))


def parted(message: str, meaning: Meaning) -> tuple[str, str]:
    """An answer, and any question about the maths that comes with it: "300 but why up"."""
    beside, text = meaning.beside, plainly(message)
    if not (found := re.search(cue("question_after_an_answer"), text)):
        asks = beside and (beside.intent in (Intent.WHY, Intent.CONFUSED) or beside.topic == "idea")
        return message, beside.words if beside and asks else ""
    is_small_talk = beside and beside.intent in (Intent.CHAT, Intent.HARDER, Intent.SKIP)
    return text[: found.start()].strip(" ,.?"), "" if is_small_talk else text[found.end() :]


def verdict_on(message: str, page: Page) -> bool | None:
    """Working that ends on the right answer is right, whatever it passed through."""
    text = plainly(message)
    ending = None if is_("offers_a_choice", text) else re.match(cue("answer_after_working"), text)
    if ending and is_right(ending["answer"], page.expects):
        return True
    return next(
        (right for way in _ways_to_take(message, page) if (right := is_right(way, page.expects)) is not None), None
    )


def clauses_of(message: str) -> list[str]:
    """The last first, since that is where working ends up."""
    return [clause.strip() for clause in reversed(re.split(cue("between_clauses"), message)) if clause.strip()]


def _ways_to_take(message: str, page: Page) -> Iterator[str]:
    text = plainly(message)
    for pattern, option in zip(listened_for("kernel/doubts")["by_its_place"], _options_in(page), strict=False):
        yield from [option] if re.search(pattern, text) else []
    if any(entry.startswith("(") for entry in page.expects.right) and (point := re.search(cue("a_point"), text)):
        across, up = ("-" * is_("negative_ways", point[way] or "") + point[size] for size, way in _PARTS_OF_A_POINT)
        yield f"({across}, {up})"
    yield message
    if opening := re.match(cue("answer_before_a_remark"), text):
        yield opening["answer"]


def _options_in(page: Page) -> list[str]:
    """The two that the question offers, in its order."""
    ask = page.ask.replace("−", "-")
    named = {
        found.start(): entry
        for entry in (*page.expects.right, *page.expects.wrong)
        for found in re.finditer(rf"(?<![\w./-]){re.escape(entry)}(?![\w/]|\.[0-9])", ask)
    }
    return [named[place] for place in sorted(named)] if len(named) == 2 else []
