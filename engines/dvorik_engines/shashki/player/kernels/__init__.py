"""The compiled half of the computer player. Every position here is seen by the side to move."""
