"""A heading's instruction, put to each problem under it. The question reader decides what the two then ask."""

from collections.abc import Iterable, Iterator

from tutoros_tui.locales import per_language
from tutoros_tui.maths.limits import MAX_CHARACTERS
from tutoros_tui.maths.questions.vocabulary import singular
from tutoros_tui.maths.syntax.operators import Role
from tutoros_tui.maths.syntax.span import Span
from tutoros_tui.maths.syntax.tokens import NUMERALS, tokens_in
from tutoros_tui.words import words

_STAND_INS = ("6x + 9", "2x + 1 = 7", "7/4", "x + y = 5, x − y = 1")


def instructs(text: str) -> bool:
    """Whether it starts by telling the reader to do something, or by asking."""
    first = next((word for word in _words_in(text) if word not in _listed("opening")), "")
    return first in _listed("instructing")


def is_an_instruction(heading: str) -> bool:
    """As against a title. Words that introduce problems with a colon count as one, unless all are known to be idle."""
    is_demanding = not _listed("demanding").isdisjoint(_words_in(heading))
    return not _is_idle(heading) and (instructs(heading) or heading.rstrip().endswith(":") or is_demanding)


def is_a_whole_question(text: str) -> bool:
    """`Round 3.46 to 1 decimal place` has maths of its own, and `Round to 1 decimal place` has none."""
    if text.rstrip().endswith(":") or not any(token.role in NUMERALS for token in tokens_in(text[:MAX_CHARACTERS])):
        return False
    if not (is_asking := text.rstrip().endswith("?")) and not any(map(instructs, text.split(". "))):
        return False
    # A list's title is read before the first frame, which does not wait for the engine.
    from tutoros_tui.maths.questions.items import readings_of
    from tutoros_tui.maths.questions.reading import read_question
    from tutoros_tui.maths.questions.wanted import without_instructions

    if read_question(text):
        return True
    items = next(readings_of(text[:MAX_CHARACTERS]))
    rest, _ = without_instructions(items) or (items, {})
    has_maths = any(character.isdecimal() for item in rest for character in item.typed)
    return has_maths and (is_asking or not (_is_idle(text) or _placeholder_in(text)))


def as_one_heading(lines: Iterable[str]) -> str:
    """The instructions among these lines, without the titles."""
    asked = list(filter(is_an_instruction, lines))
    return ". ".join((*(text.rstrip(".:") for text in asked[:-1]), *asked[-1:]))


def asked_under(heading: str, problem: str) -> str:
    """The whole question. If no wording of it is understood, it is the two side by side, so that neither is lost."""
    if not heading:
        return problem
    from tutoros_tui.maths.questions.reading import read_question

    taken = next(filter(read_question, _wordings(heading, problem)), None)
    if not taken and (instructs(problem) or is_a_whole_question(problem)) and _only_names_a_task(heading):
        return problem
    return taken or f"{heading.rstrip(' :.')}: {problem}"


def _wordings(heading: str, problem: str) -> Iterator[str]:
    heading = heading.rstrip(" :.")
    yield f"{heading}: {problem}"
    if place := _placeholder_in(heading):
        yield f"{heading[: place[0]]}{problem}{heading[place[1] :]}"
        heading = f"{heading[: place[0]].rstrip()}{heading[place[1] :]}"
    verb, _, rest = heading.partition(" ")
    yield from (f"{heading} {problem}", f"{verb} {problem} {rest}")
    yield f"{problem.rstrip('.')}. {heading}"


def _only_names_a_task(heading: str) -> bool:
    """`Factorise` gives way to a problem's own `Expand`, and so does `Round these`. `Give answers to 1 dp` does not."""
    if not _listed("about_answers").isdisjoint(_words_in(heading)):
        return False
    if _placeholder_in(heading):
        return True
    from tutoros_tui.maths.questions.reading import read_question

    asked = (read_question(wording) for maths in _STAND_INS for wording in _wordings(heading, maths))
    question = next(filter(None, asked), None)
    return question is not None and question.facts.keys().isdisjoint(("rounding", "unit"))


def _is_idle(heading: str) -> bool:
    """`Show your working`, `Mixed practice`. But `Answers in fractions` sets a form, in words that are idle apart."""
    return _listed("idle").issuperset(_words_in(heading)) and not any(
        phrase in heading.lower() for phrase in words("maths/headings")["never_idle"]
    )


def _placeholder_in(heading: str) -> Span | None:
    tokens = tokens_in(heading[:MAX_CHARACTERS])
    said = [token.text.lower() for token in tokens]
    for phrase in map(str.split, words("maths/headings")["placeholders"]):
        for place in range(len(said)):
            if said[place : place + len(phrase)] == phrase:
                return tokens[place].start, tokens[place + len(phrase) - 1].end
    return None


def _words_in(text: str) -> list[str]:
    said = (
        token.text.lower().replace("’", "'") for token in tokens_in(text[:MAX_CHARACTERS]) if token.role is Role.WORD
    )
    return list(map(singular, said))


@per_language()
def _listed(name: str) -> frozenset[str]:
    return frozenset(map(singular, words("maths/headings")[name].split()))
