"""Marking a whole page of working."""
