"""A folder that holds TutorOS with a Python of its own: making one, and putting it on a machine."""
