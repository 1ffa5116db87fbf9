"""The calculations that are set out on the board."""

from tutoros_tui.maths.questions.kind import Kind
from tutoros_tui.maths.topics.written_methods.calculations import PowerOfTen, Written
from tutoros_tui.maths.topics.written_methods.related import GoesInto, Related
from tutoros_tui.maths.topics.written_methods.remainders import Remainder

KINDS: dict[str, type[Kind]] = {
    "written": Written,
    "power_of_ten": PowerOfTen,
    "remainder": Remainder,
    "related": Related,
    "goes_into": GoesInto,
}
