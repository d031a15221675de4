"""The processes in which the engines compile and think."""
