"""Function notation, and function machines."""
