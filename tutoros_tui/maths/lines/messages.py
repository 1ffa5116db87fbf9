"""Judges a message: parts it into lines, and tries each in its ordinary readings and spellings."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from tutoros_tui.maths.limits import MAX_CHARACTERS
from tutoros_tui.maths.lines.forms import answer_in
from tutoros_tui.maths.lines.judging import is_true, judge_tree
from tutoros_tui.maths.lines.remarks import with_numbers_in_digits, without_remarks
from tutoros_tui.maths.lines.shorthand import cut_short, doubtful_x, is_move_under_each_side
from tutoros_tui.maths.lines.solutions import EVERY_NUMBER, NO_NUMBER
from tutoros_tui.maths.lines.splitting import (
    answer_in_words,
    interval_as_inequality,
    lines_in,
    parted_at_equals,
    without_leading_equals,
)
from tutoros_tui.maths.lines.task import Task
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.reader import read, readings
from tutoros_tui.maths.syntax.respelling import Spelling, as_typed, guesses
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.verdict import NOT_FOLLOWED, Check, Refusal, Unreadable, Verdict, Written, note
from tutoros_tui.words import words

_STAR_BEFORE_A_LETTER = re.compile(r"(?<!\*)\*(?= *[a-zA-Zπ(])")
_WORD = re.compile(r"[^\W\d]{3}")
_ON_THE_WAY = (Verdict.PROGRESS, Verdict.DETOUR)


def judge(task: Task, before: Node, text: str) -> Check:
    """Judges a message of one or more lines, up to the first that is not true."""
    if len(text) > MAX_CHARACTERS:
        return Check(Verdict.UNREADABLE, note("too_long", limit=MAX_CHARACTERS))
    text = interval_as_inequality(text, task.unknown) if task.unknown else text
    check = _judge_message(task, before, text)
    return _judge_respelled(task, before, text, check) if check.verdict in NOT_FOLLOWED else check


def _judge_respelled(task: Task, before: Node, text: str, check: Check) -> Check:
    """Markup and known remarks are set aside whatever the line then says. A guess at its meaning must come out true."""
    plain = as_typed(text)
    if check.verdict is Verdict.UNREADABLE:
        plain = without_remarks(text, task.letters, counts=task.letters <= {task.unknown})
    if plain.text != text and plain.text.strip():
        check = _placed(_judge_message(task, before, plain.text), plain)
    for guess in _guesses(task, plain) if check.verdict in NOT_FOLLOWED else ():
        second = _judge_message(task, before, guess.text)
        got_further = second.verdict is Verdict.WRONG and len(second.accepted) > len(check.accepted)
        if got_further or second.verdict not in NOT_FOLLOWED:
            return _placed(second, guess)
    return check


def _guesses(task: Task, plain: Spelling) -> Iterator[Spelling]:
    has_a_ratio = tree.Ratio in map(type, tree.pieces(task.start))
    yield from guesses(plain, task.letters, has_a_ratio)
    if task.unknown and plain.text.count("=") > 1:
        yield plain._replace(text=parted_at_equals(plain.text))
    if _WORD.search(plain.text):
        yield with_numbers_in_digits(plain)


def _placed(check: Check, spelling: Spelling) -> Check:
    return replace(check, span=spelling.typed_at(check.span), faulty=spelling.typed_at(check.faulty))


def _judge_message(task: Task, before: Node, text: str) -> Check:
    """Whatever follows the last line that is judged must be read too, and must not be a second answer."""
    check = Check(Verdict.UNREADABLE, note("empty"))
    accepted: tuple[Written, ...] = ()
    spans = iter(lines_in(text))
    for start, end in spans:
        line = read(accepted[-1].line) if accepted else before
        latest = _judge_line(task, line, " " * start + text[start:end])
        if latest.verdict in (Verdict.ASIDE, Verdict.UNCHANGED) and accepted:
            continue
        accepted += latest.accepted
        check = replace(latest, faulty=(start, end)) if latest.verdict is Verdict.WRONG else latest
        if latest.verdict not in (Verdict.PROGRESS, Verdict.DETOUR, Verdict.ASIDE, Verdict.UNCHANGED):
            break
    for start, end in spans if check.verdict in (Verdict.SOLVED, Verdict.WRONG, Verdict.CLOSE) else ():
        later = _judge_line(task, before, " " * start + text[start:end])
        if later.verdict in (Verdict.UNREADABLE, Verdict.UNSUPPORTED):
            return later
        if (check.verdict, later.verdict) == (Verdict.SOLVED, Verdict.WRONG):
            return Check(Verdict.UNREADABLE, note("two_answers"), (start, end))
    return check.after(accepted)


def _judge_line(task: Task, before: Node, text: str) -> Check:
    try:
        if task.unknown and (check := _judge_words(task, text)):
            return check
        lines = (_in_letters_of(task, line) for line in readings(without_leading_equals(text)))
        check = judge_tree(task, before, first := next(lines))
        for other in lines if check.verdict is Verdict.WRONG else ():
            with suppress(Refusal):
                if (second := judge_tree(task, before, other)).verdict is not Verdict.WRONG:
                    return second
        if check.verdict in _ON_THE_WAY and "*" in text and _could_be_an_answer(task, first):
            return _finished_but_for_stars(task, before, text) or check
        return (_doubt(task, before, first, text) or check) if check.verdict is Verdict.WRONG else check
    except Refusal as refusal:
        return Check(refusal.verdict, str(refusal), refusal.span)


def _doubt(task: Task, before: Node, line: Node, text: str) -> Check | None:
    """Why a false line should be asked about, and not marked."""
    rough = "." in text and cut_short(line, partial(is_true, task), tree.pieces(before))
    return rough or doubtful_x(task, text)


def _could_be_an_answer(task: Task, line: Node) -> bool:
    return not task.unknown or not isinstance(line, tree.Relation) or answer_in(task, line) is not None


def _finished_but_for_stars(task: Task, before: Node, text: str) -> Check | None:
    """A star is how times is typed, so `6*t + 15` is as finished as `6t + 15`."""
    if (bare := _STAR_BEFORE_A_LETTER.sub(" ", text)) == text:
        return None
    return check if (check := _judge_line(task, before, bare)).verdict is Verdict.SOLVED else None


def _judge_words(task: Task, text: str) -> Check | None:
    if not (key := answer_in_words(text)):
        return Check(Verdict.ASIDE) if is_move_under_each_side(text) else None
    if task.solutions == (NO_NUMBER if key == "no_solution" else EVERY_NUMBER):
        return Check(Verdict.SOLVED, accepted=(Written(words("maths/notes")[key][0]),))
    return Check(Verdict.WRONG, note("does_not_follow"), (len(text) - len(text.lstrip()), len(text.rstrip())))


def _in_letters_of(task: Task, node: Node) -> Node:
    """A capital is the same letter, unless the problem uses both."""
    if not (strangers := tree.letters(node) - task.letters):
        return node
    for piece in tree.pieces(node):
        if isinstance(piece, tree.Letter) and not {piece.name, piece.name.swapcase()} & task.letters:
            key = "other_letter" if task.letters else "no_letters"
            raise Unreadable(key, piece.span, letter=piece.name, letters=", ".join(sorted(task.letters)))
    return tree.renamed(node, {name: name.swapcase() for name in strangers})
