"""Volume and surface area."""
