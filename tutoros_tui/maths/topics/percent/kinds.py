"""Questions about percents of amounts."""

from tutoros_tui.maths.questions.kind import Kind
from tutoros_tui.maths.topics.percent.changes import ChangeBy, Multiplier, Original, PercentChange
from tutoros_tui.maths.topics.percent.interest import Interest, InterestBackwards
from tutoros_tui.maths.topics.percent.shares import AsPercent, PercentOf, WholeFrom

KINDS: dict[str, type[Kind]] = {
    "percent_of": PercentOf,
    "as_percent": AsPercent,
    "whole_from": WholeFrom,
    "change_by": ChangeBy,
    "original": Original,
    "multiplier": Multiplier,
    "percent_change": PercentChange,
    "interest": Interest,
    "interest_backwards": InterestBackwards,
}
