"""The Durak coach. It is given only what the seat has seen, so it cannot use a hidden card."""
