"""Reflecting, translating, rotating and enlarging a point."""
