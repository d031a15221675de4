"""Measurements of real processes, too long or too noisy to be tests."""
