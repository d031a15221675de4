"""Shashki, or Russian draughts. See docs/rules/shashki.md."""
