"""Scripted and simulated learners, and checks on what the tutor says to them."""
