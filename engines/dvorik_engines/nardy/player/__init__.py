"""The computer players, and the analysis that they share with the coach."""
