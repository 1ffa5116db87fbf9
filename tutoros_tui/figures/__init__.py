"""A figure's numbers -> cells for a terminal, and words for speech. Pure."""
