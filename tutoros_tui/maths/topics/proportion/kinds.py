"""Questions about amounts that are in proportion."""

from tutoros_tui.maths.questions.kind import Kind
from tutoros_tui.maths.topics.proportion.pairs import Direct, Inverse
from tutoros_tui.maths.topics.proportion.varying import Varying

KINDS: dict[str, type[Kind]] = {"direct": Direct, "inverse": Inverse, "in_letters": Varying}
