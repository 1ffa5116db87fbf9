"""The figures. Each module lists its own in `KINDS`, by the name that a lesson uses."""
