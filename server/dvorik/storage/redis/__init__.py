"""Redis, the authority on everything: connections, keys, the commit, the embedded server."""
