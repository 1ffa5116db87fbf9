"""The kinds of question that turn words into algebra."""

from tutoros_tui.maths.questions.kind import Kind
from tutoros_tui.maths.topics.words_into_algebra.phrases import Solving, Writing
from tutoros_tui.maths.topics.words_into_algebra.stories import Story

KINDS: dict[str, type[Kind]] = {"write": Writing, "solve": Solving, "story": Story}
