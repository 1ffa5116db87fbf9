"""Whether a reply gives the answer away, whatever its type: a number, an amount, a surd, a point, a list or words."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from tutoros_tui.kernel.claims import claim_of, claims_in, unknowns, value_of
from tutoros_tui.kernel.mentions import in_symbols, maths_in
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.amounts import without_its_unit
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.reals import Real
from tutoros_tui.maths.values.rounding import is_rounded
from tutoros_tui.words import words

Texts = Sequence[str]


def gives_away(symbols: str, answer: str, given: Texts, known: Texts) -> bool:
    """`given` is the problem and the learner's own lines. `known` adds what the move is allowed to bring with it."""
    mentions = maths_in(answer)
    parts = [mention.node for mention in mentions] if mentions and not mentions[0].before.strip() else []
    is_a_list = len(parts) > 1 and not any(isinstance(part, tree.Relation) for part in parts)
    if is_a_list and _lists(symbols, parts, given, known):
        return True
    # An item that the question gave, such as one of the numbers to put in order, is no secret by itself.
    secret = [part for part in parts if not is_a_list or _plain(part) not in map(_plain, _nodes(given))]
    secret = [part for part in secret if not _compares_numbers(part)]
    return any(_states(symbols, _value_in(part), given, known) for part in secret) or _states_words(
        symbols, answer, known
    )


def _states(symbols: str, wanted: Node, given: Texts, known: Texts) -> bool:
    if _was_written(_plain(wanted), given):
        return False
    for node, before, _, after in maths_in(symbols):
        if _is_unmistakable(wanted) and wanted in _sides(node) and not any(wanted in _sides(n) for n in _nodes(known)):
            return True
        if isinstance(line := _plain(node), tree.Relation):
            is_a_sum = not isinstance(tree.unsigned(line.left)[1], tree.Number)
            ends_on_it = line.right == _plain(wanted) and unknowns(line.left) <= unknowns(wanted)
            if is_a_sum and ends_on_it and claim_of(line) not in claims_in(known):
                return True
        elif (
            _offers(before)
            and not _only_names(f"{before}#{after}", line, given)
            and _amounts_to(line, _plain(wanted), given)
        ):
            return True
    return False


def _lists(symbols: str, items: list[Node], given: Texts, known: Texts) -> bool:
    """All of them in a row: in the answer's order, or in any order unless the question gave them so."""
    wanted = [value_of(_plain(item)) for item in items]

    def rows(texts: Texts) -> list[list[object]]:
        values = ([value_of(_plain(node)) for node in _nodes([text])] for text in texts)
        return [row[n : n + len(wanted)] for row in values for n in range(len(row))]

    is_a_reordering = any(Counter(row) == Counter(wanted) for row in rows(given))
    said = (
        row for row in rows([symbols]) if row == wanted or (not is_a_reordering and Counter(row) == Counter(wanted))
    )
    return any(row not in rows(known) for row in said)


def _states_words(symbols: str, answer: str, known: Texts) -> bool:
    """An answer in words may come up in the lesson's own hints, but is never put forward."""
    if not re.search(r"[^\W\d]{3}", answer):
        return False
    expected = answer.lower() in " ".join(known).lower() or " " not in answer
    mentions = re.finditer(rf"\b{re.escape(in_symbols(answer))}\b", symbols, re.IGNORECASE)
    stated = (each for each in mentions if not re.match(words("kernel/guard")["leaves_it_open"], symbols[each.end() :]))
    return any(not expected or _offers(symbols[: mention.start()]) for mention in stated)


def _only_names(place: str, node: Node, given: Texts) -> bool:
    """A number that is on the board already is being asked about or rewritten, or is what a sum does not come to."""
    is_named = any(re.search(frame, place, re.IGNORECASE) for frame in words("kernel/guard")["only_names"])
    return is_named and any(node in tree.pieces(line) for line in _nodes(given))


def _amounts_to(node: Node, wanted: Node, given: Texts) -> bool:
    """The answer in another form, or rounded. A sum still to do, or a piece of the question, is neither."""
    is_a_sum = any(isinstance(piece, tree.Sum | tree.Product) for piece in tree.pieces(node)) and not tree.letters(node)
    if node != wanted and (is_a_sum or isinstance(node, tree.Chain) or (tree.children(node) and node in _nodes(given))):
        return False
    theirs, ours = value_of(node), value_of(wanted)
    if not (isinstance(theirs, Real) and isinstance(ours, Real)):
        return theirs == ours
    return theirs == ours or is_rounded(node, ours) or is_rounded(wanted, theirs)


def _is_unmistakable(value: Node) -> bool:
    """A bare 5 may be anything, but 5√2, 25π, (2, 5) and 12 cm² are not said by chance."""
    kinds = (tree.Applied, tree.Point, tree.Ratio, tree.Measured)
    return tree.PI in tree.letters(value) or any(isinstance(piece, kinds) for piece in tree.pieces(value))


def _was_written(value: Node, given: Texts) -> bool:
    """The learner has put this value forward already, perhaps with the wrong sign between."""
    sides = (tree.children(node) for node in _nodes(given) if isinstance(node, tree.Relation))
    return show(value) in given or any(value in pair and tree.Letter in map(type, pair) for pair in sides)


def _offers(before: str) -> bool:
    said = words("kernel/guard")
    lead_ins, hedges = ("|".join(said[key]) for key in ("answer_is", "before_an_answer"))
    return bool(re.search(rf"\b(?:{lead_ins})\b(?:[ =:“\"]|\b(?:{hedges})\b)*$", before, re.IGNORECASE))


def _compares_numbers(part: Node) -> bool:
    """Neither side of `2/3 > 1/2` is secret. The guard stops the statement as it does any later line."""
    return isinstance(part, tree.Relation) and part.sign != "=" and not unknowns(part)


def _value_in(part: Node) -> Node:
    if not isinstance(part, tree.Relation):
        return part
    return part.right if isinstance(part.left, tree.Letter) else part.left


def _sides(node: Node) -> tuple[Node, ...]:
    return tree.children(node) if isinstance(node, tree.Relation | tree.Chain) else (node,)


def _plain(node: Node) -> Node:
    has_a_unit = any(isinstance(piece, tree.Measured) for piece in tree.pieces(node))
    return (without_its_unit(node) or node) if has_a_unit else node


def _nodes(texts: Iterable[str]) -> list[Node]:
    return [mention.node for text in texts for mention in maths_in(text)]
