"""Sockets: who has which room and topics open on this node, and what passes over each."""
