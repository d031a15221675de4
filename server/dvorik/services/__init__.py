"""One module for each thing that a person does. Only here do the stores meet."""
