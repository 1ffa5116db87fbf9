"""Listening and speaking. The libraries run in child processes, so they cannot block, crash or write over the app."""
