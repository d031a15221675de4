"""Finding rolls that have one clearly best turn. See docs/puzzles.md."""
