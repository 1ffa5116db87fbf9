"""A size that is wanted in terms of π, or as a surd."""

from tutoros_tui.maths.answers.types.measurement import Measurement


class ExactMeasurement(Measurement):
    must_be_exact = True


TYPE = ExactMeasurement
