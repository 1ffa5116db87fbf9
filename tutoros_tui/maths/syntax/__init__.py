"""Text to tokens, tokens to a tree, and a tree back to text."""
