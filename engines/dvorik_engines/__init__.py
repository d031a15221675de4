"""Rules and computer players for shashki, Durak and long nardy. See docs/engines.md."""
