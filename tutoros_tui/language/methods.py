"""A method told in the words of the classroom. It names no exact move, so the learner is asked to show it."""

from tutoros_tui.language.meaning import Hearing, Intent, Meaning, SaidMove
from tutoros_tui.language.patterns import listed, made_of, without
from tutoros_tui.language.story import beyond_the_story


def method_in(gist: str, hearing: Hearing) -> Meaning | None:
    core = without(listed("attempts", "filler"), gist)
    if hearing.letters or hearing.options or not (listed("methods", "sayings").search(core) or _is_one(core, hearing)):
        return None
    return Meaning(Intent.MOVE, move=SaidMove("work_out" if hearing.wants_quantity else "across"))


def _is_one(core: str, hearing: Hearing) -> bool:
    """Every word must belong to a method or to the story: "find the lcm" does, and "find my pen" does not."""
    verb, _, rest = without(listed("methods", "leads"), core).partition(" ")
    if not (rest and listed("methods", "verbs").fullmatch(verb)):
        return False
    unknown = beyond_the_story(without(listed("methods", "verbs", "things"), rest), hearing.story)
    return made_of(listed("attempts", "move_words"), unknown)
