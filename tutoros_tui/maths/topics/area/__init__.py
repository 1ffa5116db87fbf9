"""Perimeter and area of shapes with straight sides."""
