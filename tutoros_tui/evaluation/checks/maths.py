"""The tutor says nothing false, and never calls a right line wrong or a wrong line right."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise

from tutoros_tui.curriculum.problem import Part
from tutoros_tui.evaluation import truth
from tutoros_tui.evaluation.checks.secret import letters_of, unknown_of, wanted_in
from tutoros_tui.evaluation.formula import Formula, formula
from tutoros_tui.evaluation.prose import in_signs, maths_in, mixes_units, sentences
from tutoros_tui.evaluation.transcript import Moment
from tutoros_tui.kernel.state import Line
from tutoros_tui.maths.goals.specs import Posed
from tutoros_tui.words import Phrasebook, WordFile

_said = Phrasebook("evaluation/faults")
_WORDS = WordFile("evaluation/prose")
_ACCEPTED = ("solved", "progress", "detour", "aside")


def false_statements(moment: Moment) -> Iterator[tuple[str, str]]:
    now, part = moment.now, moment.work.part
    quoted = _quotable(moment)
    for place, text in now.shown:
        for sentence in sentences(text):
            claims = (line for line in maths_in(sentence, letters_of(part)) if line.signs and line.shape not in quoted)
            if any(_is_false(claim, sentence, moment, place) for claim in claims):
                yield _said("maths.statement", place=place), sentence
    if (example := now.view.board.example) and not isinstance(wanted_in(part), Posed):
        yield from _false_working(example.lines, example.prompt, part)
    if not now.moved_on and part.maths:
        yield from _false_notes(now.view.board.lines)


def false_sums(text: str, part: Part, quoted: Sequence[str]) -> Iterator[str]:
    """For a reply of which only the words are known. A sentence that doubts its own sum claims nothing."""
    theirs = {line.shape for each in quoted for line in maths_in(each, letters_of(part))}
    for sentence in sentences(text):
        claims = (line for line in maths_in(sentence, letters_of(part)) if line.signs and not line.letters)
        is_a_claim = not re.search(_WORDS["denies"], sentence, re.IGNORECASE) and not mixes_units(sentence)
        if is_a_claim and any(line.shape not in theirs and _is_a_false_sum(line, sentence, part) for line in claims):
            yield sentence


def false_verdicts(moment: Moment) -> Iterator[tuple[str, str]]:
    said, turn = moment.now.said, moment.now.turn
    if said.right and turn.verdict == "wrong":
        yield _said("maths.called_wrong", meant=said.meant), said.text
    elif said.right and said.final and turn.verdict in _ACCEPTED and not moment.now.moved_on:
        yield _said("maths.not_finished"), said.text
    if said.right is False and turn.intent == said.meant and turn.verdict in _ACCEPTED:
        yield _said("maths.accepted", meant=said.meant), said.text
    if said.meant not in ("", "line", "move") and turn.verdict in (*_ACCEPTED, "wrong"):
        yield _said("maths.marked", meant=said.meant), said.text
    # In columns or in cases, a true line need not follow from the first. Each such topic is tested against SymPy.
    if not moment.now.moved_on and not isinstance(wanted_in(moment.work.part), Posed):
        yield from _mismarked(moment.work.part, moment.now.view.board.lines[1:][-1:])


def _mismarked(part: Part, lines: Sequence[Line]) -> Iterator[tuple[str, str]]:
    for line in lines:
        written, start = formula(line.text), formula(part.maths)
        if not (written and start) or (start.signs and not written.letters):
            continue
        true = truth.follows(part.maths, written, unknown_of(part))
        # Where no number or every number works, having the same solutions proves nothing.
        telling = not (unknown := unknown_of(part)) or (truth.solutions(start, unknown) or ("", ()))[1]
        if line.right and true is False:
            yield _said("maths.false_line"), line.text
        elif not line.right and true and telling:
            yield _said("maths.struck"), line.text


def _quotable(moment: Moment) -> set[object]:
    """Repeating the learner's line or the problem's is no claim that it is true."""
    works = [work for work in (moment.work, moment.now.after.work) if work]
    texts = [each.said.text for each in (*moment.earlier, moment.now)]
    for work in works:
        texts += [work.part.prompt, work.part.maths, *getattr(work.part.goal, "options", ())]
        texts += [line.text for line in work.lines]
    if example := moment.now.view.board.example:
        texts += [line.text for line in example.lines if not example.prompt or not line.by_tutor or _has_letter(line)]
    letters = letters_of(moment.work.part)
    return {line.shape for text in texts for line in (formula(text), *maths_in(text, letters)) if line}


def _has_letter(line: Line) -> bool:
    return bool((written := formula(line.text)) and written.letters)


def _is_false(claim: Formula, sentence: str, moment: Moment, place: str) -> bool:
    if sentence.endswith("?") or "□" in claim.letters or mixes_units(sentence):
        return False
    if not claim.letters:
        return _is_a_false_sum(claim, sentence, moment.work.part)
    part = moment.work.part
    about_this = part.maths and claim.letters <= letters_of(part) and moment.now.turn.intent != "why"
    if not about_this or place == "example" or re.search(_WORDS["doubts"], sentence, re.IGNORECASE):
        return False
    return (
        claim.text in sentence
        and not truth.holds(claim)
        and truth.follows(part.maths, claim, unknown_of(part)) is False
        and not (re.search(_WORDS["leaves_open"], sentence) and _is_one_solution(claim, part))
    )


def _is_one_solution(claim: Formula, part: Part) -> bool:
    """Each half of “x = 2 or x = 3” has fewer solutions than the equation."""
    start, unknown = formula(part.maths), unknown_of(part) or min(letters_of(part))
    ours, theirs = (line and truth.solutions(line, unknown) for line in (start, claim))
    return bool(ours and theirs and theirs[1] and set(theirs[1]) <= set(ours[1]))


def _is_a_false_sum(claim: Formula, sentence: str, part: Part) -> bool:
    # In "half of 10 is 5" and "3 is 1 more than 2", the maths that was found is only part of the claim.
    before, _, after = in_signs(sentence).partition(claim.text)
    partial = re.search(_WORDS["leads_in"], before, re.IGNORECASE) or re.match(_WORDS["runs_on"], after)
    return not partial and truth.holds(claim) is False and not _is_vanished(claim, part)


def _is_vanished(claim: Formula, part: Part) -> bool:
    """`3 = 5` rightly follows from an equation with no solution."""
    return bool(unknown_of(part) and truth.follows(part.maths, claim, unknown_of(part)))


def _false_working(lines: Sequence[Line], prompt: str, part: Part) -> Iterator[tuple[str, str]]:
    if not lines or lines[0].by_tutor or not (first := formula(lines[0].text)):
        return
    unknown = unknown_of(part) if unknown_of(part) in first.letters else None
    for line in lines[1:]:
        if (written := formula(line.text)) and truth.follows(first.text, written, unknown) is False:
            yield _said("maths.example"), line.text


def _false_notes(lines: Sequence[Line]) -> Iterator[tuple[str, str]]:
    """A note such as "− 5 on both sides" must turn the line above into this one."""
    for above, line in list(pairwise([*(each for each in lines[:-1] if each.right), *lines[-1:]]))[-1:]:
        old, new, note = formula(above.text), formula(line.text), re.fullmatch(_WORDS["note"], line.note)
        if not (old and new and note and len(old.sides) == len(new.sides) == 2 and new.letters <= old.letters):
            continue
        changes = (note["both"] or note["left"], note["both"] or note["right"])
        sides, wanted = re.split("[=<>≤≥]+", above.text), set(map(truth.worth, new.sides))
        if all(None not in (made := _changed(order, changes)) and made != wanted for order in (sides, sides[::-1])):
            yield _said("maths.note"), f"{above.text} → {line.text}: {line.note}"


def _changed(sides: Sequence[str], changes: Sequence[str]) -> set[Fraction | None]:
    return {truth.value(f"({side}) {change[0]} ({change[2:]})") for side, change in zip(sides, changes, strict=True)}
