"""The chance of one event, or of two."""
