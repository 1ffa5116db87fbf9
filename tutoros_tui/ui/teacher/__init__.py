"""The teacher's screens. They show what the classroom package works out, and decide nothing."""
