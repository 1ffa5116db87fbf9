"""JSON on disk: atomic saves, a format version in every file, and nothing ever overwritten by mistake."""
