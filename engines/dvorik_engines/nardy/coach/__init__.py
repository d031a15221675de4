"""The coach: weighing a turn, finding what sets it apart from the best, and saying so."""
