"""One folder to a topic. docs/extending.md says what a folder may hold."""
