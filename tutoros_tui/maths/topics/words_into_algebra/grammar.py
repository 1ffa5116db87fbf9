"""Reads a run of words as algebra, by the rules in the locale's grammar.toml."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import pairwise

from tutoros_tui.locales import per_language
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.items import COMMA, Item
from tutoros_tui.maths.questions.patterns import Blank, Choice, Element, pattern_of
from tutoros_tui.maths.questions.vocabulary import lemma, listed, singular
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.algebra import algebra_of, gap_of, value_of
from tutoros_tui.maths.values.ratios import parts_of
from tutoros_tui.maths.verdict import Refusal
from tutoros_tui.words import words

_GRAMMAR = "topics/words_into_algebra/grammar"
BLANKS = "abcd"
_MOST_WORDS = 26
_SIGNED_STEP = re.compile(r" *([-−+×*÷/]) *([0-9]+(?:\.[0-9]+)?)")
Wording = tuple[str | Blank, ...]


def meaning_of(items: Sequence[Item], sort: str) -> str:
    """Empty unless the words are a phrase of this sort with a letter in it, and mean just one thing."""
    row = _spoken(items, is_steps=sort in ("steps", "puzzle"))
    is_in_order = sort in ("steps", "puzzle") and any(item.word == words(_GRAMMAR)["ordering"] for item in items)
    if row and is_in_order and not any(item.word == wording[0] for wording, _ in _rules("start") for item in row[:1]):
        row[:0] = [Item(str(_rules("start")[0][0][0]))] if row[0].node or row[0].word in _name_words() else []
    if not row or len(row) > _MOST_WORDS or all(item.node for item in row):
        return ""
    with suppress(Refusal):
        found = sorted(_with_its_name(row, _parses(row, sort)), key=lambda node: (len(show(node)), show(node)))
        if len(set(map(_worth, found))) == 1 and tree.letters(found[0]) and tree.children(found[0]):
            return "" if _may_be_the_other_way(found[0], row, sort) else show(found[0])
    return ""


def is_in_the_grammar(item: Item) -> bool:
    return bool(item.node) or any(item.word in some for some in (_vocabulary(), _passed_over(), listed("articles")))


def machine_in(items: Sequence[Item]) -> str:
    """Steps with nothing said of what they start from."""
    opening = [Item(word) if isinstance(word, str) else Item(node=unknown()) for word in _rules("start")[0][0]]
    is_trimmed = all(item.word not in _passed_over() for item in (items[0], items[-1]))
    return meaning_of([*opening, *(part for item in items for part in _signs_as_words(item))], "steps") * is_trimmed


def unknown() -> tree.Letter:
    return tree.Letter(words(_GRAMMAR)["unknown"])


def in_words(node: Node, is_inside: bool = False) -> str:
    said, parts = words(_GRAMMAR)["said"], tree.children(node)
    if not tree.letters(node) or not isinstance(
        node, tree.Sum | tree.Product | tree.Quotient | tree.Power | tree.Relation
    ):
        return show(node)
    first, last = tree.with_children(node, parts[:-1]) if len(parts) > 2 else parts[0], parts[-1]
    if isinstance(node, tree.Sum):
        sign, last = ("−", last.operand) if isinstance(last, tree.Minus) else ("+", last)
        key = f"closed{sign}" if is_inside else sign
    elif isinstance(node, tree.Relation):
        return str(said[node.sign].format(a=in_words(first), b=in_words(last)))
    else:
        key = f"^{show(last)}" if isinstance(node, tree.Power) else "×" if isinstance(node, tree.Product) else "/"
    return str(said[key].format(a=in_words(first, True), b=in_words(last, True))) if key in said else show(node)


def _signs_as_words(item: Item) -> list[Item]:
    """`× 3 + 2` as `multiply 3 add 2`."""
    if not item.typed or _SIGNED_STEP.sub("", item.typed):
        return [item]
    names = words(_GRAMMAR)["signs"]
    return [
        part for sign, size in _SIGNED_STEP.findall(item.typed) for part in (Item(names[sign]), Item(node=read(size)))
    ]


def _spoken(items: Sequence[Item], is_steps: bool) -> list[Item]:
    """The items that matter. Empty if one is no part of the grammar."""
    row = []
    for item, following in zip(items, (*items[1:], Item()), strict=True):
        is_an_article = item.word in listed("articles") and (not item.node or following.word in _after_an_article())
        # A comma that nobody typed only keeps a word like "y" from being multiplied by the number after it.
        is_only_a_gap = item.word == COMMA and not item.typed
        if is_an_article or is_only_a_gap or (is_steps and item.word in _passed_over()):
            continue
        if not (item.word in _vocabulary() or (item.node and _is_a_piece(item, item.node))):
            return []
        row.append(item)
    return row if is_steps else _spread(row)


def _spread(row: list[Item]) -> list[Item]:
    """`sum squares a and b` as `sum square a and square b`. Empty if such a plural stands anywhere else."""
    for place in reversed([place for place, item in enumerate(row) if _is_a_plural_operator(item)]):
        if not place or len(pair := row[place + 1 : place + 4]) < 3:
            return []
        first, joiner, second = pair
        if not (first.node and second.node and (row[place - 1].word, joiner.word) in _around_a_pair()):
            return []
        row.insert(place + 3, row[place])
    return row


def _is_a_plural_operator(item: Item) -> bool:
    is_an_operator = any(len(wording) == 2 and wording[0] == item.word for wording, _ in _rules("factor"))
    return is_an_operator and singular(item.typed.lower()) != item.typed.lower()


def _is_a_piece(item: Item, node: Node) -> bool:
    """Signs in words have been read from left to right, which would hide a second meaning."""
    has_words = any(f" {word} " in f" {item.typed.lower()} " for word in _sign_words())
    return slots.is_plain_number(node) or (slots.is_expression(node) and not has_words and len(tree.terms(node)) == 1)


def _may_be_the_other_way(stated: Node, row: Sequence[Item], sort: str) -> bool:
    """Books take a difference in the order written, but many people mean the larger less the smaller.

    That is in doubt where only the written order brings in a negative: the difference of 4n and 7n.
    """
    has_a_negative = any(isinstance(piece, tree.Negative) for piece in tree.pieces(stated))
    if has_a_negative or all(item.word not in _either_order() for item in row) or not _comes_out_negative(stated):
        return False
    return not all(map(_comes_out_negative, _parses(row, sort, turned=_either_order())))


def _comes_out_negative(node: Node) -> bool:
    """A phrase does if all its terms are, and a sentence if the number that it describes is."""
    if not isinstance(node, tree.Relation):
        return max(parts_of(value_of(node))[0].tops.values(), default=0) < 0
    return len({top > 0 for top in parts_of(gap_of(node))[0].tops.values()}) == 1


def _with_its_name(row: Sequence[Item], readings: Iterable[Node]) -> Iterator[Node]:
    """After "a number y", "itself" and "the number" are y too."""
    typed = {name for item in row if item.node for name in tree.letters(item.node)}
    called = {b.node.name for a, b in pairwise(row) if a.word in _name_words() and isinstance(b.node, tree.Letter)}
    points_back = any(item.word in words(_GRAMMAR)["refers_back"].split() for item in row)
    for node in readings:
        # A letter that this reading took as a word names nothing.
        letters = typed & tree.letters(node)
        refers_back = points_back or bool(called & letters)
        if not (refers_back and letters and unknown().name in tree.letters(node) - letters):
            yield node
        elif len(letters) == 1:
            yield tree.renamed(node, {unknown().name: min(letters)})


def _parses(row: Sequence[Item], sort: str, turned: frozenset[str] = frozenset()) -> set[Node]:
    """A wording that opens with a word in `turned` takes its parts in the opposite order."""

    @cache
    def spanning(name: str, start: int, end: int) -> set[Node]:
        if name not in words(_GRAMMAR)["sorts"]:
            node = row[start].node
            return {node} if node and end == start + 1 and name in _sorts_of(node) else set()
        return {
            filled(maths, parts[::-1] if str(wording[0]) in turned else parts)
            for wording, maths in _rules(name)
            for parts in matching(wording, start, end)
        }

    def matching(wording: Wording, start: int, end: int) -> Iterator[tuple[Node, ...]]:
        if not wording or end - start < len(wording):
            yield from [()] if start == end and not wording else []
        elif isinstance(first := wording[0], str):
            yield from matching(wording[1:], start + 1, end) if row[start].word == first else ()
        else:
            for split in range(start + 1, end - len(wording) + 2):
                for rest in matching(wording[1:], split, end):
                    yield from ((node, *rest) for node in spanning(first.name, start, split))

    return spanning(sort, 0, len(row))


def _sorts_of(node: Node) -> tuple[str, ...]:
    if tree.letters(node):
        return ("letter",) if isinstance(node, tree.Letter) else ("written",)
    return ("number", "fraction") if isinstance(node, tree.Quotient) else ("number",)


def filled(maths: Node, parts: tuple[Node, ...]) -> Node:
    """Written as algebra is: `3n`, and `n + 2 + 3`."""
    if isinstance(maths, tree.Letter):
        return dict(zip(BLANKS, parts, strict=False)).get(maths.name, maths)
    inner = tuple(filled(child, parts) for child in tree.children(maths))
    if isinstance(maths, tree.Product):
        front, back = sorted(inner, key=lambda part: bool(tree.letters(part)))
        sign, size = tree.unsigned(front)
        is_a_sum_to_do = not tree.letters(back) or isinstance(back, tree.Product)
        product = tree.Product((size, back), signed=is_a_sum_to_do)
        return product if sign > 0 else tree.Negative(product)
    return (
        tree.Sum((*tree.terms(inner[0]), *inner[1:]))
        if isinstance(maths, tree.Sum)
        else tree.with_children(maths, inner)
    )


def _worth(node: Node) -> object:
    algebra = algebra_of(tree.letters(node))
    if isinstance(node, tree.Relation):
        return node.sign, _worth(node.left), _worth(node.right)
    return algebra.written(algebra.value(node))


@per_language()
def _rules(sort: str) -> list[tuple[Wording, Node]]:
    rows = words(_GRAMMAR)["sorts"][sort].items()
    return [(wording, read(maths)) for text, maths in rows for wording in _spelt_out((pattern_of(text, {}),))]


def _spelt_out(elements: Sequence[Element]) -> Iterator[Wording]:
    if not elements:
        yield ()
    elif isinstance(first := elements[0], Choice):
        yield from (wording for way in first.ways for wording in _spelt_out((*way, *elements[1:])))
    elif isinstance(first, str | Blank):
        yield from ((first, *rest) for rest in _spelt_out(elements[1:]))


@per_language()
def _vocabulary() -> frozenset[str]:
    wordings = (wording for sort in words(_GRAMMAR)["sorts"] for wording, _ in _rules(sort))
    return frozenset(word for wording in wordings for word in wording if isinstance(word, str))


@per_language()
def _around_a_pair() -> frozenset[Wording]:
    """The `sum` and the `and` of `sum a and b`."""
    return frozenset(wording[::2] for wording, _ in _rules("factor") if len(wording) == 4)


@per_language()
def _name_words() -> frozenset[str]:
    return frozenset(word for wording, _ in _rules("name") for word in wording if isinstance(word, str))


@per_language()
def _passed_over() -> frozenset[str]:
    return frozenset(map(lemma, words(_GRAMMAR)["between_steps"].split()))


@per_language()
def _either_order() -> frozenset[str]:
    return frozenset(map(lemma, words(_GRAMMAR)["either_order"].split()))


@per_language()
def _after_an_article() -> frozenset[str]:
    return frozenset(words(_GRAMMAR)["after_an_article"].split())


@per_language()
def _sign_words() -> frozenset[str]:
    return frozenset(
        phrase.split()[0] for phrases in words("maths/numbers")["sign_words"].values() for phrase in phrases
    )
