"""Finding endings that have one winning line. See docs/puzzles.md."""
