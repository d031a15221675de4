"""Self-play, which makes data/instinct.npy."""
