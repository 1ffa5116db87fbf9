"""What a model may say. Its worst failures hold no digits, so nothing is allowed that cannot be vouched for.

A sentence that teaches or asks something in particular is kept, give or take a listed synonym or lead-in. A
sentence that only invites the learner to go on may be replaced, and one may be added, from a small list of words
in which no verdict, praise, operation, number or claim about the speaker can be made.
"""

import re

from tutoros_tui.kernel.situation import Draft
from tutoros_tui.kernel.voice import split_sentences
from tutoros_tui.llm.wording import any_of, vouched
from tutoros_tui.locales import per_language
from tutoros_tui.words import Phrasebook

_reason = Phrasebook("llm/reasons")
_LONGEST = 600
_LONGEST_INVITATION = 14


def breach(draft: Draft, wording: str) -> str | None:
    """Why `wording` may not stand for the draft's own."""
    if len(wording) > _LONGEST:
        return _reason("too_long")
    if set(re.sub(r"[a-zA-Zà-öø-ÿÀ-ÖØ-Þ ,.¿?'’]", "", wording)) - set(draft.wording):
        return _reason("new_number")
    ours, theirs = split_sentences(draft.wording), split_sentences(wording)
    kept = [_gist(sentence) for sentence in ours if not _may_be_replaced(sentence, draft)]
    given = [_gist(sentence) for sentence in ours]
    if any(_gist(sentence) not in given and not _invites(sentence, draft) for sentence in theirs):
        return _reason("new_words")
    if [gist for gist in map(_gist, theirs) if gist in kept] != kept:
        return _reason("drops_words")
    if not theirs or len(theirs) > len(ours) + 1 or len(set(map(_gist, theirs))) < len(theirs):
        return _reason("sentences")
    return None if _asks_the_same(ours, theirs, kept) else _reason("other_question")


def oversteps(text: str) -> bool:
    """Whether a model's own words judge the learner, speak for the tutor, or hold a link or markup."""
    return not text.isprintable() or any(re.search(each, text, re.IGNORECASE) for each in vouched("oversteps"))


def _asks_the_same(ours: list[str], theirs: list[str], kept: list[str]) -> bool:
    same_ending = _gist(ours[-1]) == _gist(theirs[-1]) or (_gist(ours[-1]) not in kept and theirs[-1].endswith("?"))
    return same_ending and "".join(theirs).count("?") <= max(1, "".join(ours).count("?"))


def _may_be_replaced(sentence: str, draft: Draft) -> bool:
    """An open question, an offer or a hint is what the learner's next message will be read against."""
    work = draft.state.work
    asked = work.help.question.ask if work and work.help.question else ""
    binding = (draft.offer and sentence.endswith("?")) or any(sentence in text for text in (asked, *_hints(draft)))
    return not binding and _invites(sentence, draft)


def _hints(draft: Draft) -> tuple[str, ...]:
    return (*draft.state.work.said, draft.state.work.help.still_needed) if draft.state.work else ()


def _invites(sentence: str, draft: Draft) -> bool:
    gist = _gist(sentence)
    if gist in map(_gist, vouched("kindnesses")):
        return True
    opens = re.match(any_of(vouched("questions" if gist.endswith("?") else "invitations")), gist)
    if not opens or not re.fullmatch(r"(?:[a-zà-ÿ']+ )*[a-zà-ÿ']{2,}[.?]", gist):
        return False
    used = gist[:-1].split()
    return len(used) <= _LONGEST_INVITATION and set(used) <= _open_words() - _telling_words(draft)


def _telling_words(draft: Draft) -> set[str]:
    """In a choice, even a plain word can point at one option."""
    options = getattr(draft.state.work.part.goal, "options", ()) if draft.state.work else ()
    used = re.findall("[a-zà-ÿ']+", " ".join((*options, vouched("ordinals"))).lower()) if options else []
    return set(used) - set(vouched("glue").split())


def _gist(sentence: str) -> str:
    """Equal for two sentences that differ only in ways known to change nothing."""
    gist = re.sub(r"^[A-Z](?=[a-zà-ÿ' ])", lambda first: first[0].lower(), sentence.replace("’", "'").lstrip("¿"))
    gist = re.sub(rf"^{any_of(vouched('lead_ins'))},? ", "", gist)
    gist = re.sub(rf",? {any_of(vouched('tails'))}(?=[.?]$)", "", gist)
    return _synonyms()[0].sub(lambda found: _synonyms()[1][found[0]], gist)


@per_language()
def _synonyms() -> tuple[re.Pattern[str], dict[str, str]]:
    usual = {phrase: group[0] for group in vouched("synonyms") for phrase in group}
    return re.compile(any_of(list(usual))), usual


@per_language()
def _open_words() -> frozenset[str]:
    return frozenset(f"{vouched('glue')} {vouched('open')}".split())
