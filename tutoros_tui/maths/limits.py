"""How big a line may be. Anything past a limit is refused at once, by name."""

MAX_CHARACTERS = 500
MAX_BRACKETS = 20
MAX_NESTING = 60
MAX_DIGITS = 60
MAX_DEGREE = 12
MAX_LETTERS = 12
MAX_TERMS = 60
MAX_TERMS_IN_FRACTION = 16
TOO_BIG = 10**MAX_DIGITS
