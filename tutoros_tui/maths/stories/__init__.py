"""What can be known of a story without working it out: its numbers, its likely kinds, and what looks odd in a try."""
