"""Long nardy: a race of fifteen checkers a side, in which nothing is ever hit."""
