"""Work from Redis's queues: computer moves, the coach, timers, and filing finished games."""
