"""Evidence -> mastery. Pure: time is an argument."""
