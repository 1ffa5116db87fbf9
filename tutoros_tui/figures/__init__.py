"""A figure's numbers -> cells for a terminal, SVG for paper, and words for speech. Pure."""
