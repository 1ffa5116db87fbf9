"""Questions on the formulas of science lessons."""

from tutoros_tui.maths.questions.kind import Kind
from tutoros_tui.maths.topics.rates.forces import Accelerating, NetForce, Weight
from tutoros_tui.maths.topics.rates.formulas import Density, Pressure, Speed

KINDS: dict[str, type[Kind]] = {
    "speed": Speed,
    "density": Density,
    "pressure": Pressure,
    "acceleration": Accelerating,
    "weight": Weight,
    "net_force": NetForce,
}
