"""Equations with two solutions: quadratics, and those with an absolute value."""
