"""Percents of amounts, changes by a percent, and interest."""
