"""The slips that can spoil an answer of several parts, such as a pair, a range or a product."""

MISTAKES_IN_LINES = True
