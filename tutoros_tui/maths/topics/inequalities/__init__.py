"""Inequalities with two ends, and the integers that fit one."""
