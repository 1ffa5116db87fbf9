"""Speed, density, force, weight and pressure."""
