"""What a message means. Pure: it reads words, and leaves all judging to the maths."""
