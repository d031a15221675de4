"""Notifications: what is worth one, in which words, and when it may be sent."""
