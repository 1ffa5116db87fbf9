"""Mistakes with fractions, decimals, percents and ratios."""
