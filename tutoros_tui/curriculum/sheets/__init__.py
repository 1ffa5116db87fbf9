"""A teacher's own worksheet: from its file, to its questions and their keys, to a lesson."""
