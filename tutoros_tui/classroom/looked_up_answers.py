"""Marks down, in each pupil's records, the problems whose answers the class's records show were met elsewhere."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from tutoros_tui.classroom.room import Room
from tutoros_tui.learner.records import OWN_PROBLEMS, Record, corrected, union
from tutoros_tui.learner.seen import asked_as, strikes


def strike_seen(room: Room, records: dict[str, list[Record]], unfinished: Mapping[str, list[Record]]) -> None:
    """Both are by pupil. The new records are saved, and added to `records`."""
    brought = defaultdict(list)
    for pupil, held in records.items():
        for record in (*held, *unfinished[pupil]):
            if record.lesson == OWN_PROBLEMS and record.attempt and not record.attempt.is_untouched:
                brought[asked_as(record)].append(record)
    own_numbers = {task for w in room.register.assignments.values() if w.questions and w.different for task in w.tasks}
    for pupil, held in records.items():
        finished, known = [record for record in corrected(held) if record.attempt], {record.id for record in held}
        done = {(record.sitting, record.place) for record in finished}
        left = [record for record in unfinished[pupil] if (record.sitting, record.place) not in done]
        # A question with one pupil's own numbers can only have reached a classmate from them.
        theirs: Iterator[Record] = (record for record in finished if record.task in own_numbers)
        lent = [other for record in theirs for other in brought.get(asked_as(record), ())]
        if new := [strike for strike in strikes(finished, left, lent) if strike.id not in known]:
            room.progress(pupil, writing=True).merge(new)
            records[pupil] = union(held, new)
