"""What a problem is after. Start at goal.py: every goal answers the same three questions."""
