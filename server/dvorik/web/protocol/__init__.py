"""The shapes of what clients send and are sent."""
