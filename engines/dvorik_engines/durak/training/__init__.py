"""Self-play, which makes data/policy.npy."""
