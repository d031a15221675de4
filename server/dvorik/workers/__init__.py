"""What no person asks for: computer moves and timers that fall due."""
