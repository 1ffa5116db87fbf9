"""Sine, cosine and tangent in right-angled triangles."""
