"""Number sequences: their terms, their rules and their nth terms."""
