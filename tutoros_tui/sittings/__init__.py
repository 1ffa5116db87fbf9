"""Opening, saving and resuming lessons, reviews and quizzes. Start at school.py."""
