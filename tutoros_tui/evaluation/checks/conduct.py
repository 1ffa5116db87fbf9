"""How the tutor carries on: no hint twice, no dead end, plain words."""

import re
from collections.abc import Iterator
from itertools import takewhile

from tutoros_tui.evaluation.prose import sentences, word_count
from tutoros_tui.evaluation.transcript import Exchange, Moment
from tutoros_tui.kernel.goals import goal_in
from tutoros_tui.words import Phrasebook, words

_said = Phrasebook("evaluation/faults")
LONGEST_SENTENCE, LONGEST_REPLY = 24, 59
MOST_PLEAS = 20
"""More than every rung and every approach together."""

_HELP = ("hint", "explain", "visualize", "reteach")
_ASKS_AGAIN = ("repeat", "slower", "why", "example")
_PLEAS = ("help", "confused", "frustrated")


def repeats(moment: Moment) -> Iterator[tuple[str, str]]:
    now = moment.now
    if now.moved_on or now.turn.intent in _ASKS_AGAIN:
        return
    # Each page of Show Me is about numbers of its own, so another page or the problem may use the same words.
    heard = [each.turn.text for each in moment.earlier if _page_of(each) == _page_of(now) and not _only_echoes(each)]
    new = set(sentences(now.turn.text)).difference(*map(sentences, heard))
    new_example = now.before.work and moment.work.example not in (None, now.before.work.example)
    if now.turn.move in _HELP and not new and not new_example:
        yield _said("conduct.nothing_new"), now.turn.text
        return
    for step in goal_in(moment.work).steps[:1]:
        for hint in (step.notice, step.idea, step.move, step.why, step.question.hint if step.question else ""):
            only_asks = all(sentence.endswith("?") for sentence in sentences(hint))
            if not only_asks and hint in now.turn.text and any(hint in text for text in heard):
                yield _said("conduct.hint_twice"), hint


def traps(moment: Moment) -> Iterator[tuple[str, str]]:
    now = moment.now
    if now.moved_on:
        return
    run = (*moment.earlier, now)
    if now.said.meant == "skip" and now.turn.intent == "skip":
        yield _said("conduct.skip_ignored"), now.turn.text
    if (
        len(run) > 2
        and len({each.turn.text for each in run[-3:]}) == 1
        and now.turn.intent not in (*_ASKS_AGAIN, "wait", "concern")
    ):
        yield _said("conduct.same_reply"), now.turn.text
    if len(run) > 2 and all(each.said.right and each.said.final for each in run[-3:]):
        yield _said("conduct.answer_refused"), now.said.text
    stalled = list(takewhile(_leads_nowhere, reversed(run)))
    if now.turn.intent in _PLEAS and sum(each.turn.intent in _PLEAS for each in stalled) == MOST_PLEAS:
        yield _said("conduct.no_way_out", count=MOST_PLEAS), now.turn.text


def bad_language(moment: Moment) -> Iterator[tuple[str, str]]:
    now = moment.now
    text = now.turn.text
    if word_count(text) > LONGEST_REPLY:
        yield _said("conduct.long_reply"), text
    for sentence in sentences(text):
        if word_count(sentence) > LONGEST_SENTENCE:
            yield _said("conduct.long_sentence"), sentence
    for banned in re.findall(rf"\b(?:{'|'.join(words('evaluation/prose')['banned'])})\b", text, re.IGNORECASE):
        yield _said("conduct.banned", words=banned.lower()), text
    if re.search(
        r"\{\w*\}|\bNone\b(?! of|,)| [.,](?![\d.])|(?<![-=+−×÷.,:]) \?(?! [-=+−×÷])|(?<!\.)\.\.(?!\.)|  ", text
    ):
        yield _said("conduct.stray_mark"), text
    if not text.strip() and now.turn.move != "wait":
        yield _said("conduct.empty"), ""


def misreadings(moment: Moment) -> Iterator[tuple[str, str]]:
    said, turn = moment.now.said, moment.now.turn
    if said.meant and turn.intent != said.meant and {said.meant, turn.intent} != {"help", "confused"}:
        yield _said("conduct.misread", meant=said.meant, intent=turn.intent), said.text
    elif said.meant == "line" and said.right and turn.verdict in ("unreadable", "unsupported"):
        yield _said("conduct.right_line", verdict=turn.verdict), said.text


def blocked_replies(moment: Moment) -> Iterator[tuple[str, str]]:
    return ((reason, "") for reason in moment.now.turn.trace.blocked)


def _page_of(exchange: Exchange) -> tuple[str, int] | None:
    page = exchange.after.page or (exchange.before.page if exchange.turn.trace.rule == "show_me" else None)
    return (page.kind, page.place) if page else None


def _only_echoes(exchange: Exchange) -> bool:
    return exchange.turn.intent == "repeat" and any(said.text == exchange.turn.text for said in exchange.before.chat)


def _leads_nowhere(exchange: Exchange) -> bool:
    before, after = exchange.before.work, exchange.after.work
    return bool(before and after and before.accepted == after.accepted and not after.flagged)
