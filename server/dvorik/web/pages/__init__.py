"""The client's files, and links to its pages."""
