"""Answers about a word, a sign or a part of the line, taken from the course. They say nothing of what to do."""

import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain

from tutoros_tui.kernel.goals import goal_of
from tutoros_tui.kernel.state import Work
from tutoros_tui.kernel.voice import sentences, split_sentences
from tutoros_tui.kernel.wording import as_one_clause
from tutoros_tui.language.meaning import Meaning
from tutoros_tui.language.terms import terms_in
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.numbers import numbers_in
from tutoros_tui.maths.syntax.printer import is_stacked, show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.verdict import Refusal
from tutoros_tui.words import Phrasebook, words

said = Phrasebook("kernel/explaining")
_LONGEST_QUOTED = 30
_LONGEST_SMALL_WORD = 5


def meaning_asked_for(message: str, meaning: Meaning, work: Work | None = None) -> str:
    """Of the word, sign or piece of maths that a question is about. Empty if it is about none."""
    glossary = words("language/glossary")
    is_about_a_part = meaning.topic in ("part", "word")
    if both := _terms_compared(meaning):
        return both
    parts = (_part(each, work) for each in meaning.about if meaning.topic == "part" or not meaning.term)
    if is_about_a_part and (part := next(filter(None, parts), "")):
        return part
    signs = (key for key, entry in glossary.items() if set(message.rstrip("?").split()) & set(entry.get("signs", ())))
    # In "what is the mean", the last word is the term and not the verb.
    named = re.findall(words("kernel/explaining")["ends_on_a_term"], meaning.words)
    term = next(filter(None, chain(signs, [meaning.term], named) if is_about_a_part else [meaning.term]), "")
    return str(glossary.get(term or _term_half_named(meaning), {}).get("means", ""))


def _terms_compared(meaning: Meaning) -> str:
    """ "How is area different from perimeter?" needs both meanings."""
    terms = terms_in(meaning.words) if re.search(words("kernel/explaining")["compares_terms"], meaning.words) else []
    meanings = (split_sentences(words("language/glossary")[term]["means"])[0] for term in terms)
    return sentences(*meanings) if len(terms) == 2 else ""


def _term_half_named(meaning: Meaning) -> str:
    """ "Improper" is enough for an improper fraction, since no other term has that word."""
    for word in meaning.words.split() if meaning.topic == "word" else ():
        terms = [term for term in words("language/glossary") if word in term.split("-")]
        if len(terms) == 1 and len(word) > _LONGEST_SMALL_WORD and as_one_clause(word).things:
            return terms[0]
    return ""


def last_step(work: Work) -> Step | None:
    """The step that led to the last line, where that is the one the tutor would have taken."""
    if not work.accepted:
        return None
    goal = goal_of(work.part, work.accepted[:-1])
    after = len(goal_of(work.part, work.accepted).steps) if work.accepted[-1] != goal.steps[-1].line else 0
    return goal.steps[0] if goal.knows_answer and after < len(goal.steps) else None


def nearest_to(message: str, reasons: Iterable[str]) -> list[str]:
    """Those that share most with the question come first, and the rest keep their order."""
    asked = as_one_clause(message).words
    return sorted(filter(None, reasons), key=lambda reason: -len(asked & as_one_clause(reason).words))


def how_to_check(work: Work) -> str:
    manner = work.part.manner
    return said(f"check.{'letters' if manner == 'simplify' and goal_of(work.part).letters else manner}")


def _part(mentioned: str, work: Work | None) -> str:
    with suppress(Refusal):
        node = read(mentioned)
        if tree.children(node) or isinstance(node, tree.Mixed):
            return _described(node)
        if isinstance(node, tree.Letter):
            return _letter(mentioned, work.part.prompt if work and not work.part.maths else "")
        if work and work.part.maths:
            return _in_its_place(node, work)
        return _in_the_story(mentioned, work.part.prompt) or _in_the_working(mentioned, work) if work else ""
    return ""


def clause_that_tells(letter: str, story: str) -> str:
    """A story says what its letter counts."""
    clauses = re.split(r"[,.?:](?: |$)", story)
    return next((each for each in clauses if re.search(rf"[^\W\d]{{2}} {re.escape(letter)} [^\W\d]", each)), "")


def _letter(letter: str, story: str) -> str:
    told = clause_that_tells(letter, story)
    return said("parts.letter_in_the_story" if told else "parts.letter", part=letter, clause=told)


def _in_its_place(number: Node, work: Work) -> str:
    """A number means what it does to its neighbours, in the latest line that has it."""
    for line in map(read, reversed((work.part.maths, *work.accepted))):
        for holder in (piece for piece in tree.pieces(line) if number in tree.children(piece)):
            if isinstance(holder, tree.Relation):
                return said("parts.equal_side" if holder.sign == "=" else "parts.side", part=show(number))
            if isinstance(holder, tree.Sum | tree.Minus):
                return said("parts.added" if isinstance(holder, tree.Sum) else "parts.taken", part=show(number))
            return _described(holder)
    return ""


def _in_the_story(number: str, prompt: str) -> str:
    holding = (sentence for sentence in split_sentences(prompt) if numbers_in(number) <= numbers_in(sentence))
    sentence = next(holding, "")
    is_short = 0 < len(re.findall(r"\w+", sentence)) <= _LONGEST_QUOTED
    return said("parts.in_the_story", part=number, sentence=sentence) if is_short else ""


def _in_the_working(number: str, work: Work) -> str:
    """Only a value that they have reached is explained."""
    reached = numbers_in(number) <= numbers_in(" ".join(work.accepted))
    steps = (step for step in goal_of(work.part).steps if reached and step.line.rpartition("= ")[2] == number)
    return next((said("parts.in_the_working", part=number, idea=step.idea) for step in steps if step.question), "")


def _described(node: Node) -> str:
    key, facts = _kind_of(node)
    return said(f"parts.{key}", part=show(node), **facts) if key else ""


def _kind_of(node: Node) -> tuple[str, dict[str, object]]:
    first, *rest = tree.children(node) or (node,)
    match node:
        case tree.Product() if isinstance(first, tree.Number) and (tree.letters(node) or tree.brackets(node)):
            others = tree.multiply(rest)
            return "lots", {
                "number": show(first),
                "rest": show(others).join("()" if tree.terms(others)[1:] else ("", "")),
            }
        case tree.Product():
            return "product" if tree.letters(node) else "times", {}
        case tree.Power(base, exponent):
            key = "power" if (tree.whole(exponent) or 0) > 1 else "other_power"
            return key, {"base": show(base), "count": show(exponent)}
        case tree.Quotient(top, bottom):
            is_plain = is_stacked(node) and tree.whole(top) and tree.whole(bottom)
            return "fraction" if is_plain else "quotient", {"top": show(top), "bottom": show(bottom)}
        case tree.Mixed(whole, top, bottom):
            return "mixed", {"whole": whole, "top": top, "bottom": bottom}
        case tree.Percent():
            return "percent", {"number": show(first)}
        case tree.Negative():
            return "opposite", {"rest": show(first)}
        case tree.Relation() if node.sign == "=":
            return "equation", {}
    kinds: dict[type, str] = {tree.Ratio: "ratio", tree.Sum: "sum"}
    return kinds.get(type(node), ""), {}
