"""What makes the files in `data/`. Players never import this."""
