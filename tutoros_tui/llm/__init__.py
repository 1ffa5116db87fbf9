"""The optional language model. It chooses among permitted replies, words them, and reads what the rules could not."""
