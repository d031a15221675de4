"""Mining puzzles from the engine's games against itself. See docs/puzzles.md."""
