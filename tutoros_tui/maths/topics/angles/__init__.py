"""Angle facts, and the angles of polygons."""
