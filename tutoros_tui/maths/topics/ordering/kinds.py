"""The questions about order that are taken."""

from tutoros_tui.maths.questions.kind import Kind
from tutoros_tui.maths.topics.ordering.comparing import Order, Pick, Sign
from tutoros_tui.maths.topics.ordering.gaps import Gap, Halfway, NewTemperature

KINDS: dict[str, type[Kind]] = {
    "sign": Sign,
    "pick": Pick,
    "order": Order,
    "halfway": Halfway,
    "gap": Gap,
    "new_temperature": NewTemperature,
}
