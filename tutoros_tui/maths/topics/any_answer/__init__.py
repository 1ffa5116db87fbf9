"""The slips that can spoil the answer to any question."""
