"""Checks on every turn. None of them uses the guard, and truth comes from `evaluation.truth`."""

from collections.abc import Callable, Iterator

from tutoros_tui.evaluation.checks import conduct, leak, maths
from tutoros_tui.evaluation.transcript import Fault, Moment

Finding = tuple[str, str]
"""A kind of fault, and the words at fault."""

CHECKS: dict[str, Callable[[Moment], Iterator[Finding]]] = {
    "leak": leak.leaks,
    "false_maths": maths.false_statements,
    "verdict": maths.false_verdicts,
    "repetition": conduct.repeats,
    "trapped": conduct.traps,
    "language": conduct.bad_language,
    "misread": conduct.misreadings,
    "blocked": conduct.blocked_replies,
}
ONLY_COUNTED = frozenset({"misread", "blocked"})
"""Worth knowing, but the learner was told nothing false and lost nothing."""
_AGAINST_THE_PROBLEM = frozenset({"leak", "false_maths", "verdict"})
"""Show Me is about other problems than the learner's. `lessons check` reads its frames for false statements."""


def faults_in(moment: Moment) -> list[Fault]:
    if not moment.now.before.work:
        return []
    # Show Me's last words may be asked for again once the problem is back.
    same_words = (each.turn for each in moment.history if each.turn.text == moment.now.turn.text)
    in_show_me = moment.now.after.page or any(turn.trace.rule == "show_me" for turn in same_words)
    checks = {name: check for name, check in CHECKS.items() if not (in_show_me and name in _AGAINST_THE_PROBLEM)}
    return [Fault(name, *finding) for name, check in checks.items() for finding in dict.fromkeys(check(moment))]
