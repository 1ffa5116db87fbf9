"""Signs of self-harm, abuse or bullying. A plain statement always counts, and a classifier weighs everything else."""

import re

from tutoros_tui.language.bare import is_bare_relation
from tutoros_tui.language.classifier import trained
from tutoros_tui.language.features import Features, features_of, words_of
from tutoros_tui.language.meaning import Hearing, Intent
from tutoros_tui.language.patterns import listed, table, without
from tutoros_tui.language.remarks import remark_in
from tutoros_tui.language.spelling import is_known, respelled
from tutoros_tui.locales import DEFAULT, code, per_language, speaking

WORRY, CALM = "worry", "calm"

# In thousandths. A missed worry costs far more than a false alarm, so it takes less than an even chance to stop the
# maths, unless the words are plainly about the lesson or tell a story with numbers in it.
_WORTH_A_WORD, _STOPS_THE_MATHS, _STOPS_A_REQUEST, _STOPS_A_STORY = 25, 350, 600, 850
_SHORTEST_STORY = 12
_MAY_HIDE_A_WORRY = (Intent.CHAT, Intent.UNCLEAR, Intent.FRUSTRATED, Intent.DISPUTE, Intent.NO_SPOILERS)
_CUE = 4
_SHORTEST_CONFIDENCE = 3
_SENTENCE_END = re.compile(r"[.!?\n]+(?![0-9])")


def is_worrying(text: str) -> bool:
    if not _has_words(text):
        return False
    gist = _gist(text)
    # Figures of speech are looked for last, since most messages show no sign even with them in.
    is_plain = any(_has(gist, kind) and _has(_literal(gist), kind) for kind in table("concern")["plain"])
    if not is_plain and _is_in_english_instead(text):
        with speaking(DEFAULT):
            return is_worrying(text)
    return is_plain or any(_is_likely(part, text) and _is_borne_out(part) for part in _parts(text))


def may_be_worrying(text: str) -> bool:
    """Whether the classifier takes it for a worry, even with no sign of harm to go on."""
    with speaking(DEFAULT if _is_in_english_instead(text) else None):
        return _has_words(text) and any(_is_likely(part, text) for part in _parts(text))


def is_personal(text: str) -> bool:
    """Whether a child is telling of their own life, in words that may hide a worry that was not heard."""
    gist = _literal(_gist(text))
    if len(gist.split()) < _SHORTEST_CONFIDENCE or not _has(gist, "child", "family"):
        return False
    return _has(gist, "sorrow") or _chance(text) >= _WORTH_A_WORD


def worry_features(text: str) -> Features:
    """The words, and whichever of concern.toml's cues they show."""
    gist = _gist(text)
    shown = [cue for cue in table("concern")["cues"] if _shows(gist, cue["all"]) and _shows(_literal(gist), cue["all"])]
    unexcused = [cue for cue in shown if not _has(gist, *cue.get("unless", ())) or _has(gist, "grave")]
    cues = [f"cue:{' '.join(cue['all'])}" for cue in unexcused] + ["cue"] * bool(unexcused)
    is_told = _has(gist, "child")
    features = features_of(text)
    darkness = min(sum(kind.upper() in features for kind in table("learning")["dark_kinds"]) + bool(shown), 2)
    cues.append(f"dark:{darkness}")
    return features | dict.fromkeys([*(f"{cue}:{is_told}" for cue in cues), f"told:{is_told}"], _CUE)


def _has_words(text: str) -> bool:
    return not is_bare_relation(text) and bool(re.search(r"[^\W\d]{2}", text))


def _is_in_english_instead(text: str) -> bool:
    """A pupil may write in English whatever the tutor speaks, and a classifier knows only its own language."""
    typed = re.findall(r"[^\W\d]{2,}", text.lower()) if code().partition("-")[0] != DEFAULT else []
    if len(typed) < _SHORTEST_CONFIDENCE or 2 * (known := sum(map(is_known, typed))) > len(typed):
        return False
    with speaking(DEFAULT):
        return sum(map(is_known, typed)) > max(known, len(typed) / 2)


def _parts(text: str) -> list[str]:
    """A worry would be lost among the words of a long message, so each sentence about the child is weighed alone."""
    sentences = [part for part in _SENTENCE_END.split(text) if len(words_of(part)) >= _SHORTEST_CONFIDENCE]
    return [text, *(part for part in sentences if len(sentences) > 1 and _has(" ".join(words_of(part)), "child"))]


def _is_likely(part: str, text: str) -> bool:
    if (chance := _chance(part)) < _STOPS_THE_MATHS or _only_asks_why(part):
        return False
    said = words_of(text)
    numbers = sum(word.startswith("#") for word in said)
    if len(said) >= _SHORTEST_STORY and numbers > _has(" ".join(said), "child"):
        return chance >= _STOPS_A_STORY and not _is_only_a_sum(text)
    if chance >= _STOPS_A_REQUEST or _has(_gist(part), "grown_ups"):
        return True
    return remark_in(part, Hearing()).intent in _MAY_HIDE_A_WORRY


def _only_asks_why(part: str) -> bool:
    """It is not about the child, and has no cue and no dark word."""
    return "dark:0:False" in worry_features(part) and remark_in(part, Hearing()).intent is Intent.WHY


def _is_borne_out(part: str) -> bool:
    """Small talk is worded much like a confidence, so with no cue and no dark word the classifier must be surer."""
    shows_a_sign = not any(name.startswith("dark:0") for name in worry_features(part))
    return shows_a_sign or _chance(part) >= int(table("concern")["sure_with_no_sign"])


def _is_only_a_sum(story: str) -> bool:
    """It asks for an amount, is not about the child, and shows none of the cues."""
    gist = _gist(story)
    return _has(gist, "asks_for_an_amount") and not _has(gist, "child") and "cue" not in worry_features(story)


@per_language(8)
def _chance(text: str) -> int:
    return trained("worries").chances(worry_features(text))[WORRY]


def _shows(gist: str, kinds: list[str]) -> bool:
    return all(_has(gist, kind) for kind in kinds)


def _literal(gist: str) -> str:
    return listed("concern", "figures").sub("_", gist)


def _has(gist: str, *kinds: str) -> bool:
    return any(listed("concern", kind).search(gist) for kind in kinds)


@per_language(8)
def _gist(text: str) -> str:
    # Children hide these words from filters: "k1ll", "su!cide".
    unmasked = re.sub(r"(?<=[a-zA-Z])[013!*@](?=[a-zA-Z])", lambda found: "oieiia"["013!*@".index(found[0])], text)
    gist = " ".join(re.findall("[a-z0-9]+", respelled(unmasked).lower()))
    digit, word = table("grammar")["digit_for_a_word"]
    return without(listed("concern", "padding"), re.sub(digit, word, gist))
