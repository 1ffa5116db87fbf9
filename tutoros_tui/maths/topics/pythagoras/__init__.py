"""The sides of right-angled triangles."""
