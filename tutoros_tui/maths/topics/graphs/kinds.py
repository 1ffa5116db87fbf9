"""The kinds of question about points and straight lines."""

from tutoros_tui.maths.questions.kind import Kind
from tutoros_tui.maths.topics.graphs import both, lines, points

KINDS: dict[str, type[Kind]] = {
    "gradient": points.Gradient,
    "midpoint": points.Midpoint,
    "distance": points.Distance,
    "gradient_of_a_line": lines.GradientOfALine,
    "related_gradient": lines.RelatedGradient,
    "intercept": lines.Intercept,
    "other_end": points.OtherEnd,
    "rearranged": lines.Rearranged,
    "both": both.GradientAndIntercept,
    "equation": lines.EquationOfALine,
}
