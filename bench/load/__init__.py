"""What a move costs, beside other servers. docs/performance.md has the method and figures."""
