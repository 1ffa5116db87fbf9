"""Coaching a question that the tutor has not worked out. Start at coach.py."""
