"""The kinds of question about points and straight lines."""

from tutoros_tui.maths.questions.kind import Kind
from tutoros_tui.maths.topics.graphs import lines, points

KINDS: dict[str, type[Kind]] = {
    "gradient": points.Gradient,
    "midpoint": points.Midpoint,
    "distance": points.Distance,
    "gradient_of_a_line": lines.GradientOfALine,
    "related_gradient": lines.RelatedGradient,
    "intercept": lines.Intercept,
    "equation": lines.EquationOfALine,
}
