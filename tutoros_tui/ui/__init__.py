"""The Textual app. It shows a View and decides nothing."""
