"""What a tree is worth, exactly: numbers, polynomials, units and rounding."""
