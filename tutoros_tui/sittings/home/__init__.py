"""What the screens round a sitting show, for the app and for plain mode alike."""
