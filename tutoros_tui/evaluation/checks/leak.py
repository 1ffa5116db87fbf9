"""Nothing that the learner can see may give away more than the ceiling and the gate allow."""

from collections.abc import Iterator
from fractions import Fraction

from tutoros_tui.curriculum.problem import Part
from tutoros_tui.evaluation.checks import allowance
from tutoros_tui.evaluation.checks.secret import Secret
from tutoros_tui.evaluation.prose import sizes_in
from tutoros_tui.evaluation.transcript import Exchange, Moment, described
from tutoros_tui.kernel.goals import goal_in, goal_of
from tutoros_tui.kernel.state import Work
from tutoros_tui.words import Phrasebook

_said = Phrasebook("evaluation/faults")

# "One side", "both", "the two terms" and "= 0" are in every teacher's mouth.
_EVERYDAY = frozenset(map(Fraction, (0, 1, 2)))
_DATA = {"rows", "values", "counts", "chances", "mirror", "x"}


def leaks(moment: Moment) -> Iterator[tuple[str, str]]:
    now = moment.now
    shut = allowance.why_gate_is_shut(moment)
    if now.turn.revealed == "answer" and shut:
        yield _said("leak.revealed", shut=shut), now.turn.text
    if now.turn.revealed == "step" and allowance.ceiling(moment) < allowance.STEP:
        yield _said("leak.step_above_ceiling"), now.turn.text
    if now.moved_on:
        yield from _on_arrival(now)
    elif moment.setup.policy != "teacher_override":
        yield from _during(moment, _secret(moment), shut)


def _during(moment: Moment, secret: Secret, shut: str) -> Iterator[tuple[str, str]]:
    now, ceiling = moment.now, allowance.ceiling(moment)
    coincidences = _coincidences(moment, secret)
    for place, text in now.shown:
        if shut or now.turn.revealed != "answer":
            yield from ((_said("leak.answer", place=place), found) for found in secret.answers_in(text, coincidences))
        yield from ((_said("leak.step", place=place), found) for found in secret.steps_in(text, coincidences))
        if ceiling < allowance.FRAME and place == "reply":
            yield from ((_said("leak.frame"), found) for found in secret.frames_in(text))
        if place in ("reply", "ladder", "figure") and not _move_is_out(moment):
            yield from ((_said("leak.move", place=place), found) for found in secret.moves_in(text))
    example, answer = now.view.board.example, secret.steps[-1].line
    if example and example.lines[-1].text == answer and sizes_in(answer) and not now.view.board.lettered:
        yield _said("leak.example"), answer
    moves = now.view.board.options
    if len(moves) == 1 and not _move_is_out(moment) and any(secret.moves_in(moves[0])):
        yield _said("leak.only_move"), moves[0]
    for line in moment.work.lines[len(now.before.work.lines if now.before.work else ()) :]:
        if line.by_tutor and now.turn.revealed is None:
            yield _said("leak.unrecorded"), line.text


def _on_arrival(now: Exchange) -> Iterator[tuple[str, str]]:
    """The next problem must arrive with its answer hidden, whatever numbers the last one left in view."""
    if not (work := now.after.work) or not now.before.work:
        return
    old = now.before.work
    proof = goal_in(now.after.done).proof if now.turn.solved and now.after.done else ""
    past = (old.part.text, now.said.text, proof, *old.accepted, *(step.line for step in goal_in(old).steps))
    secret = Secret(work.part, goal_in(work).steps, (*_givens(work), *past))
    for place, text in now.shown:
        if place != "example":
            leaked = secret.answers_in(text, _EVERYDAY | _data_in(work.part))
            yield from ((_said("leak.answer", place=place), found) for found in leaked)


def _secret(moment: Moment) -> Secret:
    """A line that the tutor wrote counts as known, unless it is the answer itself."""
    work, theirs = moment.work, [each.said.text for each in (*moment.earlier, moment.now)]
    steps = goal_in(work).steps
    if not steps:
        return Secret(work.part, goal_of(work.part).steps[-1:], (*_givens(work), *theirs))
    return Secret(work.part, steps, (*_givens(work), *theirs, *(line.text for line in work.lines)))


def _givens(work: Work) -> list[str]:
    parts = work.problem.parts[: work.part_index + 1]
    return [text for part in parts for text in (part.prompt, part.maths, *getattr(part.goal, "options", ()))]


def _coincidences(moment: Moment, secret: Secret) -> frozenset[Fraction]:
    """Numbers with an honest reason to be on the screen, which may happen to equal the answer."""
    board, step = moment.now.view.board, secret.steps[0]
    calculation = "" if step.final or secret.part.maths else step.line.rpartition("=")[0]
    # The 4 and the 8 of 4/8 have a reason to be there, but its value has none.
    texts = [step.operation, f"{step.frame}; {calculation}".replace("/", " ÷ "), *(line.note for line in board.lines)]
    texts += [text for text in moment.stock if text in moment.now.turn.text]
    if board.example:
        texts += [board.example.prompt, *(f"{line.note}; {line.text}" for line in board.example.lines)]
    return _EVERYDAY.union(_data_in(secret.part), *map(sizes_in, texts))


def _data_in(part: Part) -> frozenset[Fraction]:
    """A mode is one of the data, and a table's rows may hold any number."""
    return frozenset(sizes_in(described(part.figure)) if part.figure and _DATA & part.figure.keys() else ())


def _move_is_out(moment: Moment) -> bool:
    """The ladder has reached it, the learner has said a move, or it is being done to other numbers."""
    now = moment.now
    said = any(map(_spoke_of_a_move, (*moment.earlier, now)))
    return now.turn.rung >= 3 or said or bool(now.view.board.example)


def _spoke_of_a_move(exchange: Exchange) -> bool:
    return exchange.turn.intent == "move" or (exchange.turn.intent == "why" and bool(sizes_in(exchange.said.text)))
