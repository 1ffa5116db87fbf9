"""What each digit is worth, and numbers in words."""
