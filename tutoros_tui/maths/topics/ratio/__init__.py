"""Ratios: writing them, sharing in them, and map scales."""
