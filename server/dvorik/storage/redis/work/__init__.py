"""What waits for a worker, and what has gone wrong for one."""
