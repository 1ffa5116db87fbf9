"""Which of the offered options a message picks. A message that could mean two picks none."""

import re
from string import ascii_lowercase

from tutoros_tui.language.accents import unaccented
from tutoros_tui.language.notation import in_signs
from tutoros_tui.language.patterns import grammar, listed, table, whole_words, without
from tutoros_tui.language.spelling import respelled
from tutoros_tui.language.stems import stem


def named_option(text: str, options: tuple[str, ...]) -> int | None:
    """Picked by its whole text, its letter or its place."""
    said, plain = _plain(text), [_plain(option) for option in options]
    labelled = [f"{letter} {option}" for letter, option in zip(ascii_lowercase, plain, strict=False)]
    for names in (plain, labelled):
        if (option := _spelled_out(said, names)) is not None:
            return option
    claim = re.split(table("phrases")["before_a_reason"], said)[0].strip()
    if (option := _spelled_out(core := _core(claim), plain)) is not None:
        return option
    # An option may itself hold words that would be dropped as filler, as "it moves right" does.
    quoted = [index for index, name in enumerate(plain) if " " in name and f" {name} " in f" {claim} "]
    if len(quoted) == 1 and not _core(claim.replace(plain[quoted[0]], "", 1)):
        return quoted[0]
    # The "yes" of "i think yes" is no filler.
    if not core and (answer := grammar("yes_or_no").fullmatch(claim.rpartition(" ")[2])):
        return _spelled_out(answer[0], plain)
    places = {name: index for index, names in enumerate(table("phrases")["places"]) for name in names}
    places |= dict.fromkeys(table("grammar")["last_place"], len(options) - 1)
    places |= dict.fromkeys(table("grammar")["middle_place"], 1) if len(options) == 3 else {}
    return place if (place := places.get(core)) is not None and place < len(options) else None


def described_option(text: str, options: tuple[str, ...], wholly: bool) -> int | None:
    """Picked by words of its own that no other option has, and denied only if the option denies them too.

    `wholly` allows no other word in the message.
    """
    claim = re.split(table("phrases")["before_a_reason"], _plain(text))[0]
    # "That's right" agrees. It points nowhere.
    claim = grammar("right_or_correct").sub(lambda found: "" if _agrees(claim[: found.start()]) else found[0], claim)
    offered = [_ideas(_plain(option)) for option in options]
    known = {word for ideas in offered for word, _ in ideas}
    if len(unchanging := known & set(table("grammar")["unchanging"])) == 1:
        claim = listed("phrases", "unchanged").sub(min(unchanging), claim)
    said = _ideas(claim)
    if answer := grammar("yes_or_no").match(claim):
        starting = [
            index
            for index, option in enumerate(options)
            if re.match(rf"{answer[0]}\b(?! \w)", unaccented(option.lower()))
        ]
        if len(starting) == 1 and {idea for idea in said if idea[0] in known} <= offered[starting[0]]:
            return starting[0]
    shared = {idea for idea in said if idea[0] in known}
    fitting = [index for index, ideas in enumerate(offered) if shared and shared <= ideas]
    exact = [index for index in fitting if shared == offered[index]]
    picked = exact or fitting
    return picked[0] if len(picked) == 1 and len(said - shared) <= (0 if wholly else len(shared)) else None


def is_about_the_options(text: str, options: tuple[str, ...]) -> bool:
    """ "They cancel out" and "it doesn't stop" are on the way to an option."""
    said = {word for word, _ in _ideas(_plain(text))}
    offered = {word for option in options for word, _ in _ideas(_plain(option))}
    return bool(said & offered or listed("phrases", "option_reasons").search(_plain(text)))


def _core(plain: str) -> str:
    core = without(listed("attempts", "filler", "leads", "offers", "tails"), plain)
    return without(listed("phrases", "option_words"), grammar("option_by_number").sub("#", core))


def _agrees(before: str) -> bool:
    return bool(listed("phrases", "before_right").search(before))


def _spelled_out(said: str, names: list[str]) -> int | None:
    same = [index for index, name in enumerate(names) if said and name.replace(" ", "") == said.replace(" ", "")]
    return same[0] if len(same) == 1 else None


def _plain(text: str) -> str:
    text = respelled(text).lower().translate(str.maketrans("−–×", "--*"))
    if len(said := in_signs(text, frozenset()).maths) == 1 and not re.search(r"[0-9]", text) and said[0][-1].isdigit():
        text = (
            text
            if grammar("one_as_a_pronoun").search(text)
            else in_signs(text, frozenset()).words.replace("#", said[0])
        )
    return " ".join(re.sub(r"(?<![0-9])\.|\.(?![0-9])|[,!?;'\"]|^\(?([a-z])[):]", r"\1 ", text).split())


def _ideas(plain: str) -> set[tuple[str, bool]]:
    """Each word that carries meaning, by its stem, and whether it is denied."""
    ideas, denied = set(), False
    for idea, wordings in table("phrases")["option_ideas"].items():
        plain = whole_words(wordings).sub(idea, plain)
    for word in without(listed("phrases", "option_filler"), plain).split():
        if listed("phrases", "denials").fullmatch(word):
            denied = True
        elif word in table("phrases")["ends_a_denial"]:
            denied = False
        else:
            opposite = re.fullmatch(table("phrases")["opposite"], word)
            ideas.add((stem(opposite[1] if opposite else word), denied != bool(opposite)))
    return ideas
