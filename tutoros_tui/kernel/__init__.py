"""The tutor's mind: state and a message in, new state and a reply out. Pure; start reading at turn.py."""
