"""Trains the learned reader. Only this package needs scikit-learn, and the tutor never imports it."""
