"""Finds and makes known mistakes. The mistakes themselves are in the topics."""

from tutoros_tui.maths.mistakes.generate import mistaken_lines, wrong_lines
from tutoros_tui.maths.mistakes.rules import mistake_name

__all__ = ["mistake_name", "mistaken_lines", "wrong_lines"]
