"""Questions about ratios."""

from tutoros_tui.maths.questions.kind import Kind
from tutoros_tui.maths.topics.ratio.building import EquivalentRatio, Joined, PartToRest
from tutoros_tui.maths.topics.ratio.sharing import ShareAsFraction, Sharing
from tutoros_tui.maths.topics.ratio.writing import MapScale, Writing

KINDS: dict[str, type[Kind]] = {
    "write": Writing,
    "share": Sharing,
    "fraction": ShareAsFraction,
    "map_scale": MapScale,
    "joined": Joined,
    "part_to_rest": PartToRest,
    "equivalent": EquivalentRatio,
}
