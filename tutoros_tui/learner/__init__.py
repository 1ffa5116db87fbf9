"""Records -> mastery, review dates and what to do next. Pure: time is an argument."""
