"""The Dvorik server."""
