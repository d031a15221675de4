"""The shashki coach: judge a move, find what separates it from the best, and say so."""
