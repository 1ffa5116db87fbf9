"""The HTTP endpoint: answers a conversation that was held elsewhere."""
