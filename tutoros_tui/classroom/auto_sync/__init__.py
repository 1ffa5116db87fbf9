"""Syncing with no command, while an app is open. A `Courier` in the app starts a process, which runs the errands."""
