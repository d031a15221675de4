"""What a room is and does, as pure functions. `step.step` is the only way a room changes."""
