"""Reads a question whole, and hands it to the topic that takes it. Start at reading.py."""
