"""The questions about place value that are taken."""

from tutoros_tui.maths.questions.kind import Kind
from tutoros_tui.maths.topics.place_value.places import DigitValue, Partition, WhichDigit
from tutoros_tui.maths.topics.place_value.spelling import InFigures, InWords

KINDS: dict[str, type[Kind]] = {
    "digit_value": DigitValue,
    "which_digit": WhichDigit,
    "partition": Partition,
    "in_words": InWords,
    "in_figures": InFigures,
}
