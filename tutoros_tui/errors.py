"""The one error that people are meant to see."""


class TutorError(ValueError):
    """Something a person can put right. The message is one plain sentence that names the fix."""
