"""Standard form, which is also called scientific notation."""
