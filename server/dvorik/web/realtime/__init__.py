"""Sockets: who has which room open on this node, and what passes over each."""
