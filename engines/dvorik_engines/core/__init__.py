"""What every game is made of, and playing one."""
