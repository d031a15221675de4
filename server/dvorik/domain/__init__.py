"""What Dvorik's things are and do, as pure functions with no I/O."""
