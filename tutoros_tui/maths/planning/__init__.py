"""The step a teacher would take next. `maths/plan.py` puts it into words."""
