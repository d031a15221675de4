"""What the coaches share: verdicts, reviews and lessons."""
